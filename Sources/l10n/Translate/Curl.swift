import Foundation
import L10nKit
import L10nProject

/// Posts JSON to one address through `curl`. Linking a networking library would slow the start of every command.
struct Curl: Sendable {
  /// Before version 8.2, curl reads no longer line of its configuration.
  private static let longestLine: Int = 100_000
  /// What curl prints after each response.
  private static let separator: StaticString = "\u{1}l10n: end of response\u{1}"
  /// The exit code for a response with an error's status.
  private static let httpError: Int32 = 22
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
    let flags = ["globoff", "include", "no-buffer", "fail-with-body", "suppress-connect-headers"]
    let values =
      [
        ("url", url), ("user-agent", "l10n/" + Program.version), ("write-out", Self.separator.description),
        ("connect-timeout", "30"), ("max-time", String(timeoutInSeconds)),
      ] + headers.map { ("header", $0) } + (isLocal ? [("noproxy", "*")] : [])
    let lines = flags + values.map(Self.option)
    options = lines.joined(separator: "\n") + "\n"
    self.timeoutInSeconds = timeoutInSeconds
  }

  /// Sends requests in turn, up to the first that fails. One process for them all saves its start, which takes longer
  /// than a local server's answer, and keeps the connection.
  /// - Returns: The body or the failure of each that was sent.
  func post(_ requests: [JSONValue], until isCancelled: @escaping () -> Bool) -> [Result<Bytes, ProviderFailure>] {
    let bodies = requests.map { Self.option("data-raw", $0.text(.compact)) }.prefix { $0.utf8.count < Self.longestLine }
    guard !bodies.isEmpty else {
      return [.failure(ProviderFailure(.tooLarge, Phrase("the request is larger than 100 kB")))]
    }
    let result: Subprocess.Result
    do {
      // `--disable` keeps out a .curlrc, which could turn on redirects or a trace with the key in it.
      result = try Subprocess.run(
        ["curl", "--disable", "--silent", "--show-error", "--fail-early", "--config", "-"],
        environment: Self.environment, input: Bytes(bodies.map { options + $0 + "\n" }.joined(separator: "next\n")),
        outputLimit: ProviderSettings.answerLimitInBytes, until: isCancelled)
    } catch {
      return [.failure(ProviderFailure(.fatal, L10nError(error).causes[0].message))]
    }
    // A killed curl takes the separator after its last whole response with it.
    let isUnterminated =
      result.status >= 128 && !result.output.isEmpty
      && !result.output.has(Self.separator, at: result.output.count - Self.separator.utf8CodeUnitCount)
    var responses = Self.responses(
      in: isUnterminated ? Bytes(Array(result.output) + Self.separator.description.utf8) : result.output, at: Date())
    guard ![0, Self.httpError].contains(result.status) || responses.isEmpty else { return responses }
    // A transfer that failed has its separator too, unless curl was killed in it.
    if result.status < 128 { _ = responses.popLast() }
    guard result.output.count <= ProviderSettings.answerLimitInBytes else {
      return responses + [.failure(.endlessAnswer)]
    }
    return responses + [.failure(failure(status: result.status, message: result.errors.string))]
  }

  static func responses(in output: Bytes, at now: Date) -> [Result<Bytes, ProviderFailure>] {
    var (responses, start) = ([Result<Bytes, ProviderFailure>](), 0)
    while let end = output.offset(of: separator, from: start) {
      let response = HTTPResponse(output.slice(start..<end))
      responses.append(
        response.map { response in response.failure(at: now).map { .failure($0) } ?? .success(response.body) }
          ?? .failure(ProviderFailure(.unusable, Phrase("the answer is not HTTP"))))
      start = end + separator.utf8CodeUnitCount
    }
    return responses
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
