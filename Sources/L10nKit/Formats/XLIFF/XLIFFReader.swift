/// Reads XLIFF 1.2 as Xcode and translation services write it, and hands version 2 on.
enum XLIFFReader {
  /// What a unit takes from the elements around it, unless it says otherwise.
  struct Inherited {
    var keepsSpace: Bool = false
    var isTranslatable: Bool = true
    /// Whether a group holds the forms of one plural, as Crowdin and Weblate write it.
    var isPlural: Bool = false
    var pluralName: String?

    func inside(_ element: XMLTree.Element) -> Inherited {
      var inner = self
      if let space = element["space"] { inner.keepsSpace = space == "preserve" }
      if let translate = element["translate"] { inner.isTranslatable = translate != "no" }
      if element.name == "group", element["restype"] == "x-gettext-plurals" {
        (inner.isPlural, inner.pluralName) = (true, element["resname"])
      }
      return inner
    }
  }

  static func files(in source: SourceText) throws -> [ExchangeFile] {
    let root = try XMLTree(source).root
    let location = Location(source, offset: root.range.lowerBound)
    guard root.name == "xliff" else {
      throw L10nError(Phrase("this is not XLIFF: its root element is %@", .quoted(root.name)), at: location)
    }
    if root["version"]?.hasPrefix("2.") == true { return try XLIFF2Reader.files(in: root, of: source) }
    if let version = root["version"], !version.hasPrefix("1") {
      throw L10nError(Phrase("this is XLIFF %@; have it saved as XLIFF 1.2 or 2.0", .quoted(version)), at: location)
    }
    var budget = ExpansionBudget()
    return try root.children(named: "file").map { element in
      var file = ExchangeFile(
        original: element["original"], sourceLanguage: element["source-language"],
        targetLanguage: element["target-language"].flatMap { $0.isEmpty ? nil : $0 },
        location: Location(source, offset: element.range.lowerBound))
      try visitUnits(named: "trans-unit", below: element, Inherited().inside(root)) { element, inherited in
        if file.targetLanguage == nil, let language = element.child(named: "target")?["lang"], !language.isEmpty {
          file.targetLanguage = language
        }
        file.units.append(try unit(element, inherited, in: source, within: &budget))
      }
      return file
    }
  }

  /// Visits the units in any depth of groups.
  static func visitUnits(
    named name: String, below element: XMLTree.Element, _ outer: Inherited,
    _ visit: (XMLTree.Element, Inherited) throws -> Void
  ) rethrows {
    let inherited = outer.inside(element)
    guard element.name != name else { return try visit(element, inherited) }
    for child in element.children where child.name == name || child.name == "group" || child.name == "body" {
      try visitUnits(named: name, below: child, inherited, visit)
    }
  }

  private static func unit(
    _ element: XMLTree.Element, _ inherited: Inherited, in source: SourceText, within budget: inout ExpansionBudget
  ) throws -> ExchangeFile.Unit {
    let target = element.child(named: "target")
    let location = Location(source, offset: (target ?? element).range.lowerBound)
    var inline = XLIFFInlineReader(keepsSpace: inherited.keepsSpace)
    var unit = ExchangeFile.Unit(id: element["id"] ?? "", resourceName: element["resname"], location: location)
    unit.source = element.child(named: "source").map { inline.text(of: $0) }
    unit.note = element.child(named: "note")?.text
    if inherited.isPlural {
      (unit.pluralForm, unit.resourceName) = (pluralForm(of: element), unit.resourceName ?? inherited.pluralName)
    }
    guard let target else { return unit }
    unit.target = inline.text(of: target)
    try budget.spend(bytes: inline.repeatedBytes + (unit.resourceName?.utf8.count ?? 0), at: location)
    let (state, qualifier) = (target["state"], target["state-qualifier"])
    unit.state = element["approved"] == "yes" ? .translated : Self.state(state, qualifier: qualifier)
    // Our export and Xcode's say `new` or `needs-review-l10n`, so any other word is the translator's.
    unit.isDraft = unit.state?.isDone == false && state != "new" && state != "needs-review-l10n"
    if let verdict = [qualifier, state].lazy.compactMap(\.self).first(where: isRejection) {
      unit.rejection = reason(for: verdict, notes: element.children(named: "note"))
    }
    let segments = target.children.filter { $0["mtype"] == "seg" }
    let given = Set(segments.filter { !XLIFFInlineReader.isBlank($0) }.map { $0["mid"] })
    let wanted = element.child(named: "seg-source")?.children.filter {
      $0["mtype"] == "seg" && !XLIFFInlineReader.isBlank($0)
    }
    let isWhole = segments.isEmpty || (wanted ?? segments).allSatisfy { given.contains($0["mid"]) }
    unit.withdrawTarget(isTranslatable: inherited.isTranslatable, isWhole: isWhole)
    return unit
  }

  /// The forms are `12[0]`, `12[1]` and so on, and a context may give each one's category.
  private static func pluralForm(of element: XMLTree.Element) -> String? {
    let parts = (element["id"] ?? "").split { $0 == "[" || $0 == "]" }
    let context = element.children(named: "context-group").flatMap(\.children).first {
      $0["context-type"] == "x-plural-form"
    }
    let category = context?.text.split { !$0.isLetter }.last?.lowercased()
    return category.flatMap(PluralCategory.init)?.rawValue ?? (parts.count > 1 ? parts.last.map(String.init) : nil)
  }

  static func isRejection(_ state: String) -> Bool { state.contains("rejected") }

  /// The first note is the developer's comment, so only a later one can be the reviewer's.
  static func reason(for verdict: String, notes: [XMLTree.Element]) -> String {
    notes.dropFirst().last?.text.trimmed ?? (verdict.hasPrefix("rejected-") ? String(verdict.dropFirst(9)) : "")
  }

  private static func state(_ name: String?, qualifier: String?) -> Message.State? {
    switch name {
    case "translated": qualifier == "leveraged-mt" || qualifier == "mt-suggestion" ? .machineTranslated : .translated
    case "final", "signed-off": .translated
    case "new", "needs-translation": .new
    case .some(let state) where state.hasPrefix("needs-"): .needsReview
    default: nil
    }
  }
}

extension ExchangeFile.Unit {
  /// Drops a target that is no translation, with a warning if someone has typed into it.
  mutating func withdrawTarget(isTranslatable: Bool, isWhole: Bool) {
    guard !isTranslatable || !isWhole else { return }
    let text = target?.resolved()
    target = nil
    guard text?.trimmed.isEmpty != true, text != source?.resolved() else { return }
    let reason = isTranslatable ? Phrase("a segment of it is not translated") : Phrase("it is marked translate=\"no\"")
    fault = heldBack(.untranslated, .warning, because: reason)
  }
}
