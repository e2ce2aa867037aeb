extension Entry {
  /// The gravest fault of a translation in its plurals or its arguments. An error means a crash, wrong text or a failed
  /// build.
  /// - Parameters:
  ///   - call: Nil unless code is seen to hand the text to a formatter.
  ///   - locale: The entry's language, in which a plural may do without `other`.
  package func fault(base: Entry, call: FormatCall? = nil, locale: LocaleName? = nil) -> Finding? {
    if let cause = PluralStructure.fault(in: message, base: base.message, rules: locale?.pluralRules) {
      var finding = Finding(.pluralStructure, .error, cause, at: location, key: key)
      (finding.text, finding.baseText) = (message.summary, base.message.summary)
      return finding
    }
    if base.isInCatalog, let cause = CatalogValidator.buildError(in: message, source: base.message) {
      return CatalogValidator.finding(cause, about: self)
    }
    return base.hasOnlyName ? nil : argumentFault(base: base, by: ArgumentCheck(base: base, call: call))
  }

  /// The finding of one of the three format rules. A text has at most one, so one cause never makes two.
  package func argumentFault(base: Entry, by check: ArgumentCheck) -> Finding? {
    // An empty form lacks its arguments too, and `empty-value` reports it.
    guard let verdict = check.verdict(on: message), verdict.isCertain || !verdict.text.trimmed.isEmpty else {
      return nil
    }
    var baseText = base.message.summary
    if case .wrongType(let position, _, let passed) = verdict.fault, !baseText.contains(passed) {
      baseText = check.baseText(at: position) ?? baseText
    }
    var finding = verdict.finding(about: self, comparedWith: baseText)
    finding.baseText = baseText
    finding.fix = check.repairing(message).map { .edit(.setMessage(key, $0)) }
    return finding
  }
}
