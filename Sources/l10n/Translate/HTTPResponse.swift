import Foundation
import L10nKit

/// A response as `curl --include` prints it, and what its status means for a run.
struct HTTPResponse {
  let status: Int
  /// By their names in lower case.
  let headers: [String: String]
  let body: Bytes

  init?(_ output: Bytes) {
    var (status, headers, offset) = (100, [String: String](), 0)
    // Interim responses come first, each with its own headers.
    while status / 100 == 1 {
      var lines: [String] = []
      while let end = output.offset(of: .newline, from: offset) {
        let line = output.string(in: offset..<end).trimmed
        offset = end + 1
        if line.isEmpty { break }
        lines.append(line)
      }
      guard let words = lines.first?.split(separator: " "), words.count > 1, words[0].hasPrefix("HTTP/"),
        let code = Int(words[1])
      else { return nil }
      let fields = lines.map { $0.split(separator: ":", maxSplits: 1) }.filter { $0.count == 2 }
      status = code
      headers = Dictionary(fields.map { ($0[0].lowercased(), String($0[1]).trimmed) }) { $1 }
    }
    self.status = status
    self.headers = headers
    body = output.slice(offset..<output.count)
  }

  /// Nil for a success.
  func failure(at now: Date) -> ProviderFailure? {
    let error = ServiceError(in: body)
    guard self.status / 100 != 2 || error.isStated else { return nil }
    // OpenRouter has sent its 200 by the time that the model behind it fails.
    let status = self.status / 100 == 2 ? error.status ?? 500 : self.status
    let detail = Phrase.Argument.remark(["HTTP \(status)", error.message].compactMap(\.self).joined(separator: ": "))
    let refusal = Phrase("the service did not take the request (%@)", detail)
    if status == 456 || status == 402 || error.isAboutQuota {
      return ProviderFailure(.fatal, Phrase("the quota of the account is spent (%@)", detail))
    }
    if status == 413 || (status != 429 && error.isAboutLength) { return ProviderFailure(.tooLarge, refusal) }
    if status != 429, error.isAboutSchema { return ProviderFailure(.refused, refusal) }
    switch status {
    // Gemini answers a wrong key with 400.
    case 401, 403,
      400 where error.isAboutKey:
      return ProviderFailure(.fatal, Phrase("the service refused the key (%@)", detail))
    case 404, 405: return ProviderFailure(.fatal, Phrase("the service knows no such address or model (%@)", detail))
    case 300..<400:
      return ProviderFailure(
        .fatal, Phrase("the address redirects (%@), and the key is not sent on; name the final one with --url", detail))
    default:
      let mayRetry =
        headers["x-should-retry"].flatMap { Bool($0) } ?? (status >= 500 || [408, 409, 429].contains(status))
      return ProviderFailure(mayRetry ? .temporary(wait: wait(from: now) ?? error.wait) : .refused, refusal)
    }
  }

  /// The seconds that a header asks for, as a number or as a date.
  private func wait(from now: Date) -> Double? {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
    let seconds =
      headers["retry-after-ms"].flatMap { Double($0) }.map { $0 / 1000 }
      ?? headers["retry-after"].flatMap { Double($0) ?? formatter.date(from: $0)?.timeIntervalSince(now) }
    return seconds.flatMap { $0.isFinite ? max($0, 0) : nil }
  }
}

extension JSONValue {
  /// What a service or a command answered, or nil if that is no JSON.
  init?(answer: Bytes) {
    guard let value = try? JSONValue(parsing: SourceText(path: "", bytes: answer)) else { return nil }
    self = value
  }

  /// The members of an object that are texts.
  var texts: [String: String]? {
    members.map { Dictionary($0.compactMap { member in member.value.string.map { (member.name, $0) } }) { $1 } }
  }

  /// An object with those of the members that have a value.
  init(present members: KeyValuePairs<String, JSONValue?>) {
    self.init(members: members.compactMap { name, value in value.map { Member(name, $0) } })
  }
}
