import Foundation
import L10nKit
import L10nProject

/// Posts JSON to one address through `curl`. Linking a networking library would slow the start of every command.
struct Curl: Sendable {
  /// Before version 8.2, curl reads no longer line of its configuration.
  private static let longestLine: Int = 100_000
  private static let environment: [String: String] = ProcessInfo.processInfo.environment

  private let options: String
  private let timeoutInSeconds: Int

  /// - Parameter authorization: The header's value. Like everything else it reaches curl through a pipe, as other
  ///   users can read a process's arguments.
  init(url: String, authorization: String?, timeoutInSeconds: Int) throws {
    guard let parts = URLComponents(string: url), ["http", "https"].contains(parts.scheme?.lowercased()),
      let host = parts.host, !host.isEmpty
    else { throw L10nError(Phrase("the address has to start with https:// or http:// and a host")) }
    guard authorization?.utf8.allSatisfy({ $0 >= .space && $0 < 0x7F }) != false else {
      throw L10nError(Phrase("the key holds a line break or a character that is not ASCII; copy it again"))
    }
    let headers =
      ["Content-Type: application/json", "Expect:"] + [authorization.map { "Authorization: " + $0 }].compactMap(\.self)
    let isLocal = ["localhost", "127.0.0.1", "::1", "[::1]"].contains(host)
    // There is no `location`, so no redirect is followed.
    let lines =
      ["globoff", "include", "suppress-connect-headers", "connect-timeout = 30", "max-time = \(timeoutInSeconds)"]
      + [Self.option("url", url), Self.option("user-agent", "l10n/" + Program.version)]
      + headers.map { Self.option("header", $0) } + (isLocal ? [Self.option("noproxy", "*")] : [])
    options = lines.joined(separator: "\n") + "\n"
    self.timeoutInSeconds = timeoutInSeconds
  }

  /// The body of a successful response.
  func post(_ json: JSONValue, until isCancelled: @escaping () -> Bool) throws(ProviderFailure) -> Bytes {
    let body = Self.option("data-raw", json.text(.compact))
    guard body.utf8.count < Self.longestLine else {
      throw ProviderFailure(.tooLarge, Phrase("the request is larger than 100 kB"))
    }
    let result: Subprocess.Result
    do {
      // `--disable` keeps out a .curlrc, which could turn on redirects or a trace with the key in it.
      result = try Subprocess.run(
        ["curl", "--disable", "--silent", "--show-error", "--config", "-"], environment: Self.environment,
        input: Bytes(options + body + "\n"), outputLimit: ProviderSettings.answerLimitInBytes, until: isCancelled)
    } catch {
      throw ProviderFailure(.fatal, L10nError(error).causes[0].message)
    }
    guard result.status == 0 else { throw failure(status: result.status, message: result.errors.string) }
    guard let response = HTTPResponse(result.output) else {
      throw ProviderFailure(.unusable, Phrase("the answer is not HTTP"))
    }
    if let failure = response.failure(at: Date()) { throw failure }
    return response.body
  }

  /// - Parameter status: One of the exit codes in curl's manual.
  private func failure(status: Int32, message: String) -> ProviderFailure {
    let reason = Phrase(
      "the request failed: %@", .remark(message.split(separator: "\n").first.map(String.init) ?? "curl"))
    return switch status {
    case 28:
      message.contains("Operation timed out") ? .timeOut(after: timeoutInSeconds) : ProviderFailure(.fatal, reason)
    // The connection broke before an answer.
    case 16, 52, 55, 56, 92: ProviderFailure(.temporary(wait: nil), reason)
    // The answer was cut off, or curl was stopped.
    case 18, 128...: ProviderFailure(.unusable, reason)
    default: ProviderFailure(.fatal, reason)
    }
  }

  /// A line of curl's configuration. The value holds no line break.
  private static func option(_ name: String, _ value: String) -> String {
    var line = Array("\(name) = \"".utf8)
    for byte in value.utf8 {
      if byte == .quote || byte == .backslash { line.append(.backslash) }
      line.append(byte)
    }
    return String(decoding: line + [.quote], as: UTF8.self)
  }
}
