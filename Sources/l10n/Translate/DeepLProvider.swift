import L10nKit
import L10nOperations

/// DeepL's `/v2/translate`.
struct DeepLProvider: Provider {
  /// DeepL takes 50 texts and 128 KiB. Tags and escapes need room too.
  let limits: TranslationBatch.Limits = TranslationBatch.Limits(texts: 50, bytes: 30_000)
  let takesReasons: Bool = false
  private let curl: Curl
  private let formality: String?

  init(url: String?, key: String?, settings: ProviderSettings) throws {
    curl = try Curl(
      url: Self.endpoint(url: url, key: key), authorization: key.map { "DeepL-Auth-Key " + $0 },
      timeoutInSeconds: settings.timeoutInSeconds)
    // Without `prefer_`, a language that has no formal address is an error.
    formality = settings.formality.map { "prefer_" + $0 }
  }

  static func endpoint(url: String?, key: String?) -> String {
    let host = url ?? (key?.hasSuffix(":fx") == true ? "https://api-free.deepl.com" : "https://api.deepl.com")
    return host.ending(inPath: ["v2", "translate"])
  }

  func refusal(from source: LocaleName, to target: LocaleName) -> Phrase? {
    if let unknown = [source, target].first(where: { DeepLLanguage($0) == nil }) {
      return Phrase("DeepL does not translate %@", .locale(unknown))
    }
    // Between variants of one language, DeepL bills a text and returns it unchanged.
    guard DeepLLanguage(source)?.source == DeepLLanguage(target)?.source else { return nil }
    return Phrase(
      "%@ and %@ are one language to DeepL; a language model can adapt the texts", .locale(source), .locale(target))
  }

  func translate(_ batches: [TranslationBatch], until isCancelled: @escaping () -> Bool) -> [Reply] {
    zip(batches, curl.post(batches.map(request), until: isCancelled)).map { batch, response in
      response.flatMap { translations(in: $0, of: batch) }
    }
  }

  private func request(for batch: TranslationBatch) -> JSONValue {
    let units = batch.units
    // A request has one context, which is not billed. A request for each comment would take fifty times as many.
    let context = units.flatMap { unit in
      [unit.comment, unit.rejection?.reason.description].compactMap(\.self).map { "\(unit.form.text): \($0)" }
    }
    return JSONValue(present: [
      "text": JSONValue(units.map { TaggedText($0, in: batch).xml }),
      "source_lang": JSONValue(DeepLLanguage(batch.source)?.source),
      "target_lang": JSONValue(DeepLLanguage(batch.target)?.target),
      "context": context.isEmpty ? .none : JSONValue(context.joined(separator: "\n")),
      "formality": formality.map { JSONValue($0) }, "preserve_formatting": true, "tag_handling": "xml",
      "tag_handling_version": "v2", "ignore_tags": JSONValue([TaggedText.tagName]),
    ])
  }

  /// Only their order says which text is which, so an answer with too few or too many is of no use.
  func translations(in answer: Bytes, of batch: TranslationBatch) -> Reply {
    guard let translations = JSONValue(answer: answer)?["translations"]?.elements, translations.count == batch.textCount
    else {
      return .failure(ProviderFailure(.unusable, Phrase("the answer is not JSON with one translation for each text")))
    }
    var texts: [String: String] = [:]
    for (unit, translation) in zip(batch.units, translations) {
      texts[unit.id] = translation["text"]?.string.flatMap(TaggedText(unit, in: batch).restoring)
    }
    return .success(texts)
  }
}
