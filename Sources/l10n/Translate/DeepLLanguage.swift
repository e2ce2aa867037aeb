import L10nKit

/// DeepL's codes for a locale. A source language is named without its variant.
struct DeepLLanguage {
  /// As DeepL's documentation lists them.
  private static let languages: Set<Substring> = Set(
    """
    ace af an ar as ay az ba be bg bho bn br bs ca ceb ckb cs cy da de el en eo es et eu fa fi fr ga gl gn gom gu ha he \
    hi hr ht hu hy id ig is it ja jv ka kk kmr ko ky la lb lmo ln lt lv mai mg mi mk ml mn mr ms mt my nb ne nl oc om pa \
    pag pam pl prs ps pt qu ro ru sa scn sk sl sq sr st su sv sw ta te tg th tk tl tn tr ts tt uk ur uz vi wo xh yi yue \
    zh zu
    """.split(separator: " "))
  private static let renamed: [String: String] = ["fil": "tl", "kok": "gom", "ku": "kmr", "no": "nb"]
  /// The variants of each language, the most specific first. A locale takes the first that it falls back on.
  private static let variants: [(locale: LocaleName, code: String)] = [
    ("de-CH", "DE-CH"), ("en-GB", "EN-GB"), ("en-001", "EN-GB"), ("en", "EN-US"), ("es-419", "ES-419"),
    ("fr-CA", "FR-CA"),
    ("pt-PT", "PT-PT"), ("pt", "PT-BR"),
  ]

  let source: String
  let target: String

  /// Nil for a language that DeepL lacks, or writes in another script, as with `sr-Latn`.
  init?(_ locale: LocaleName) {
    guard let identifier = locale.identifier else { return nil }
    let language = Self.renamed[identifier.language] ?? identifier.language
    guard Self.languages.contains(language[...]) else { return nil }
    source = language.uppercased()
    guard language != "zh" else {
      target = identifier.likelyScript == "Hant" ? "ZH-HANT" : "ZH-HANS"
      return
    }
    guard identifier.likelyScript == LocaleIdentifier(identifier.language)?.likelyScript else { return nil }
    target = Self.variants.first { ([locale] + locale.parents).includes($0.locale) }?.code ?? source
  }
}
