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
    [source, target].first { DeepLLanguage($0) == nil }.map { Phrase("DeepL does not translate %@", .locale($0)) }
  }

  func translate(_ batch: TranslationBatch, until isCancelled: @escaping () -> Bool) throws(ProviderFailure) -> [String:
    String]
  {
    let units = batch.units
    let tagged = units.map { TaggedText($0, terms: batch.glossary.matches(in: $0.form.text, for: batch.target)) }
    // A request has one context, which is not billed. A request for each comment would take fifty times as many.
    let context = units.compactMap { unit in unit.comment.map { "\(unit.form.text): \($0)" } }.uniqued()
    let request = JSONValue(present: [
      "text": JSONValue(tagged.map(\.xml)), "source_lang": JSONValue(DeepLLanguage(batch.source)?.source),
      "target_lang": JSONValue(DeepLLanguage(batch.target)?.target),
      "context": context.isEmpty ? .none : JSONValue(context.joined(separator: "\n")),
      "formality": formality.map { JSONValue($0) }, "preserve_formatting": true, "tag_handling": "xml",
      "tag_handling_version": "v2", "ignore_tags": JSONValue([TaggedText.tagName]),
    ])
    let texts = try Self.texts(in: curl.post(request, until: isCancelled), count: units.count)
    return Dictionary(
      units.indices.compactMap { index in tagged[index].restoring(texts[index]).map { (units[index].id, $0) } }
    ) { $1 }
  }

  /// Only their order says which text is which, so an answer with too few or too many is of no use.
  static func texts(in answer: Bytes, count: Int) throws(ProviderFailure) -> [String] {
    guard let translations = JSONValue(answer: answer)?["translations"]?.elements, translations.count == count else {
      throw ProviderFailure(.unusable, Phrase("the answer is not JSON with one translation for each text"))
    }
    return translations.map { $0["text"]?.string ?? "" }
  }
}

extension String {
  /// The address with as much of a path as it still lacks, since people give a host, a base or the whole address.
  func ending(inPath path: [String]) -> String {
    let address = prefix { $0 != "?" }
    let base = String(address.reversed().drop { $0 == "/" }.reversed())
    let present = (1...path.count).last { base.hasSuffix("/" + path.prefix($0).joined(separator: "/")) } ?? 0
    return ([base] + path.dropFirst(present)).joined(separator: "/") + dropFirst(address.count)
  }
}
