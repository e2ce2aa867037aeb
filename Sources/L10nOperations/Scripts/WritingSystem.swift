import L10nKit
import L10nProject

/// The scripts in which a locale's texts are expected.
struct WritingSystem: Sendable {
  private static let alternatives: [Substring: [Substring]] = ScriptData.languages.records
  /// The code and the scripts that are usual for a locale, and all that it may have if its name leaves that open.
  private static let choices: Cache<LocaleName, (code: String, usual: ScriptSet, all: ScriptSet?)> = Cache()
  private static let sampleSize: Int = 64

  /// Empty if CLDR does not know.
  let scripts: ScriptSet
  /// For a language that writes Han characters, the sign of those that belong to another variety.
  let otherVariety: Letters.Signs
  /// Whether the language is written in Latin letters. Names and loanwords are in every language.
  let isLatin: Bool
  /// Whether it may be, as Serbian may, whichever script most of the locale's texts have.
  private(set) var allowsLatin: Bool = false

  /// - Parameter written: Some of the locale's texts, of which the first few are read. Where a name such as `sr` leaves
  ///   the script open, they show which one the translators chose.
  init(of locale: LocaleName, written: some Sequence<String> = [String]()) {
    let (usual, own, all) = Self.choices.value(for: locale) {
      let (identifier, usual) = (locale.identifier, locale.identifier?.likelyScript ?? "")
      let own = ScriptSet(code: usual)
      let codes = identifier.flatMap { $0.script == nil ? Self.alternatives[Substring($0.language)] : nil }
      return (usual, own, codes?.reduce(own) { $0.union(ScriptSet(code: $1)) })
    }
    var scripts = own
    if let all {
      let sample = written.prefix(Self.sampleSize).map { Letters($0).scripts }
      let isMostlyLatin = 2 * sample.count { $0.isSubset(of: .latin) } > sample.count
      scripts = isMostlyLatin || scripts == .latin ? all : all.subtracting(.latin)
      // Only its romanization is in Latin letters, and no app is.
      if locale.identifier?.language == "zh" { scripts.remove(.latin) } else { allowsLatin = all.contains(.latin) }
    }
    self.scripts = scripts
    isLatin = scripts.contains(.latin)
    otherVariety =
      usual == "Hans" ? .traditional : usual == "Hant" ? .simplified : scripts.contains(.han) ? .chineseOnly : []
  }

  /// Whether readers of the one cannot be expected to read the other.
  func differs(from other: WritingSystem) -> Bool {
    !scripts.isEmpty && !other.scripts.isEmpty && scripts.isDisjoint(with: other.scripts)
  }
}

extension WritingSystem {
  /// Goes by the texts that the locale does not share with the base.
  init(of locale: LocaleName, in contents: TableContents) {
    guard let translation = contents.translation(locale) else {
      self.init(of: locale)
      return
    }
    let (base, own) = (contents.base, translation.table)
    let written = contents.pairs(of: translation).lazy.filter {
      !own.hasSameText(at: $0.translation, as: base, at: $0.base)
    }
    self.init(of: locale, written: written.map { own.text(at: $0.translation).string })
  }
}
