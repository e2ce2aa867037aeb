import L10nKit

/// Reads a chat completion, in any of the shapes that servers give it.
struct ChatAnswer {
  /// English takes about four characters for a token, and JSON and other languages fewer.
  private static let mostCharactersInToken: Int = 6
  /// No server allows less, so a lower count is no count.
  private static let smallestContext: Int = 128
  /// Each brace in a model's thoughts may start the answer, and costs an attempt to parse.
  private static let mostAttempts: Int = 1000

  private let json: JSONValue?

  init(_ body: Bytes) {
    json = JSONValue(answer: body)
  }

  /// - Parameter promptLength: In characters.
  func translations(ids: [String], promptLength: Int) -> Reply {
    let choice = json?["choices"]?.elements?.first
    let ending = choice?["finish_reason"]?.string
    let refusal = choice?["message"]?["refusal"]?.string.flatMap { $0.isEmpty ? nil : $0 }
    if let refusal = refusal ?? (ending == "content_filter" ? ending : nil) {
      return .failure(ProviderFailure(.unusable, Phrase("the model refused (%@)", .remark(refusal))))
    }
    guard ending != "length", ending != "model_length" else {
      return .failure(ProviderFailure(.tooLarge, Phrase("the answer was cut off at the model's limit")))
    }
    let texts = Self.texts(in: Self.content(of: choice?["message"]), ids: ids)
    // A model that saw only a part of the prompt knows only some of the ids.
    let answered = texts.map { texts in ids.count { texts[$0]?.isEmpty == false } }
    guard !isCut(promptLength, mayHalve: ids.count > PluralCategory.allCases.count),
      ids.count < 4 || answered.map({ 2 * $0 > ids.count }) != false
    else {
      let reason = Phrase("the server seems to have cut the prompt short; give it a larger context")
      return .failure(ProviderFailure(.tooLarge, reason))
    }
    return texts.map(Reply.success)
      ?? .failure(ProviderFailure(.unusable, Phrase("the answer holds no whole JSON object")))
  }

  /// Ollama cuts a long prompt without an error. Then it counts too few tokens, or just as many as its context holds.
  /// That may be chance, so it counts only where asking again can settle it.
  private func isCut(_ promptLength: Int, mayHalve: Bool) -> Bool {
    guard let tokens = json?["usage"]?["prompt_tokens"]?.integer, (Self.smallestContext..<promptLength).contains(tokens)
    else {
      return json?["truncated"]?.bool == true
    }
    let fillsContext = (tokens...tokens + 2).contains { $0.nonzeroBitCount == 1 && $0 >= 512 }
    return (fillsContext && mayHalve) || promptLength > tokens * Self.mostCharactersInToken
  }

  /// Mistral's reasoning models give a list of thoughts and texts.
  private static func content(of message: JSONValue?) -> String {
    let parts = message?["content"]?.elements?.filter { $0["type"]?.string?.hasSuffix("text") != false }
    return parts?.compactMap { $0.string ?? $0["text"]?.string }.joined() ?? message?["content"]?.string ?? ""
  }

  /// The last object with any of the ids. Where no schema is enforced, thoughts, a draft or a code fence may come first.
  private static func texts(in content: String, ids: [String]) -> [String: String]? {
    let source = SourceText(path: "", bytes: Bytes(content))
    var (found, offset) = ([String: String]?.none, 0)
    for _ in 0..<mostAttempts {
      guard let start = source.bytes.offset(of: .openBrace, from: offset) else { break }
      var scanner = JSONScanner(source, at: start)
      let texts = (try? JSONValue(from: &scanner))?.texts
      let isAnswer = texts.map { texts in ids.contains { texts[$0] != nil } } ?? false
      if isAnswer { found = texts }
      offset = isAnswer ? scanner.offset : start + 1
    }
    return found ?? JSONValue(answer: source.bytes)?.texts
  }
}
