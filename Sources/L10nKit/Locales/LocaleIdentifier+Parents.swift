extension LocaleIdentifier {
  /// The locales that this one inherits from on a device, nearest first: `es-419` and `es` for `es-MX`.
  package var parents: [LocaleIdentifier] { Array(lineage.dropFirst()) }

  /// The locale under its fullest name, and then its parents.
  var lineage: [LocaleIdentifier] { Array(sequence(first: fullyNamed, next: \.parent)) }

  /// `zh-Hant-TW` for `zh-TW`; for most locales, the same.
  var fullyNamed: LocaleIdentifier {
    guard region != nil, script == nil else { return self }
    return AppleLocaleData.fullNames[bcp47].flatMap(LocaleIdentifier.init) ?? self
  }

  private var parent: LocaleIdentifier? {
    if variant != nil { return LocaleIdentifier(language: language, script: script, region: region).fullyNamed }
    if let name = AppleLocaleData.parent(of: self) ?? CLDR.parents[bcp47] { return LocaleIdentifier(name) }
    if region != nil { return LocaleIdentifier(language: language, script: script) }
    guard let script else { return nil }
    // Readers of one script cannot be given another. Nastaliq is only a style of the Arabic one.
    let bare = LocaleIdentifier(language: language)
    return script == bare.likelyScript ?? script || script == "Aran" ? bare : nil
  }
}
