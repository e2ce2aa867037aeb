import L10nKit

/// What the body of a response says about a failure. Each server has a shape and words of its own.
struct ServiceError {
  private static let lengthWords: [String] = [
    "context_length", "context length", "context_size", "context size", "context window", "prompt is too long",
    "too many tokens", "maximum number of tokens", "maximum model length",
  ]
  private static let schemaWords: [String] = ["response_format", "response format", "json_schema", "structured output"]
  private static let secondsByUnit: [Substring: Double] = [
    "ms": 0.001, "s": 1, "sec": 1, "second": 1, "seconds": 1, "m": 60, "minute": 60, "minutes": 60, "h": 3600,
  ]

  /// Whether the body has an `error`, which makes it a failure whatever its status.
  let isStated: Bool
  let message: String?
  private let fields: JSONValue?
  /// The message and the codes, in lower case.
  private let words: String

  init(in body: Bytes) {
    let json = JSONValue(answer: body)
    // Gemini puts its error into a list.
    let top = json?.elements?.first ?? json
    let error = [top?["error"], top?["choices"]?.elements?.first?["error"]].compactMap(\.self).first {
      $0.members?.isEmpty == false || $0.string?.isEmpty == false
    }
    let fields = error?.members == nil ? top : error
    isStated = error != nil
    message = error?.string ?? ["message", "Message", "detail"].lazy.compactMap { fields?[$0]?.string }.first
    words = [message, fields?["code"]?.string, fields?["type"]?.string, fields?["param"]?.string].compactMap(\.self)
      .joined(separator: " ").lowercased()
    self.fields = fields
  }

  /// The HTTP status that the error gives for itself.
  var status: Int? {
    let number = fields?["code"].flatMap { $0.integer ?? $0.string.flatMap { Int($0) } }
    return number.flatMap { (400..<600).contains($0) ? $0 : nil }
  }

  var isAboutQuota: Bool { words.contains("insufficient_quota") }
  var isAboutKey: Bool { words.contains("api key") || words.contains("api_key") }
  var isAboutLength: Bool { Self.lengthWords.contains { words.contains($0) } }
  var isAboutSchema: Bool { Self.schemaWords.contains { words.contains($0) } }

  /// The seconds to wait, from `"retryDelay": "45s"`, `"retry_after": 45` or "Please try again in 1m30s".
  var wait: Double? {
    let delay = fields?["details"]?.elements?.lazy.compactMap { $0["retryDelay"]?.string }.first
    let sentence = ["try again in ", "retry in ", "retry after "].lazy.compactMap {
      words.split(separator: $0, omittingEmptySubsequences: false).dropFirst().first
    }.first
    let number = fields?["retry_after"] ?? fields?["metadata"]?["retry_after_seconds"]
    if case .number(let spelling) = number?.content, let seconds = Double(spelling), seconds >= 0 { return seconds }
    return (delay?[...] ?? sentence).flatMap { Self.seconds(in: $0.prefix(30)) }
  }

  private static func seconds(in duration: Substring) -> Double? {
    let digits = duration.prefix { $0.isNumber || $0 == "." }
    let rest = duration.dropFirst(digits.count).drop { $0 == " " }
    let unit = rest.prefix(while: \.isLetter)
    guard let number = Double(digits), let factor = secondsByUnit[unit] else { return nil }
    return number * factor + (seconds(in: rest.dropFirst(unit.count)) ?? 0)
  }
}
