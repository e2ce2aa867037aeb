/// Reads XLIFF 2.0 and 2.1, in which a unit is a run of segments and its `name` holds the key.
enum XLIFF2Reader {
  static func files(in root: XMLTree.Element, of source: SourceText) throws -> [ExchangeFile] {
    var budget = ExpansionBudget()
    return try root.children(named: "file").map { element in
      var file = ExchangeFile(
        original: element["original"], sourceLanguage: root["srcLang"], targetLanguage: root["trgLang"],
        location: Location(source, offset: element.range.lowerBound))
      try XLIFFReader.visitUnits(named: "unit", below: element, XLIFFReader.Inherited().inside(root)) {
        file.units.append(try unit($0, $1, in: source, within: &budget))
      }
      return file
    }
  }

  private static func unit(
    _ element: XMLTree.Element, _ inherited: XLIFFReader.Inherited, in source: SourceText,
    within budget: inout ExpansionBudget
  ) throws -> ExchangeFile.Unit {
    let parts = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
    let segments = parts.filter { $0.name == "segment" }
    let location = Location(source, offset: (segments.first?.child(named: "target") ?? element).range.lowerBound)
    let notes = element.child(named: "notes")?.children ?? []
    var inline = XLIFFInlineReader(keepsSpace: inherited.keepsSpace, originalData: element.child(named: "originalData"))
    var unit = ExchangeFile.Unit(
      id: element["id"] ?? "", resourceName: element["name"], note: notes.first?.text, location: location)
    let spans = parts.enumerated().map { (span: String($0), element: $1) }
    unit.source = inline.text(of: spans.compactMap { span, part in part.child(named: "source").map { (span, $0) } })
    func isBlank(_ segment: XMLTree.Element, _ side: String) -> Bool {
      segment.child(named: side).map(XLIFFInlineReader.isBlank) ?? true
    }
    guard
      segments.count == 1
        ? segments[0].child(named: "target") != nil : segments.contains(where: { !isBlank($0, "target") })
    else { return unit }
    // What lies between segments is, as a rule, only in the source.
    let targets = parts.indices.compactMap { index -> (order: Int, span: String, element: XMLTree.Element)? in
      guard let element = parts[index].child(named: "target") ?? parts[index].child(named: "source") else { return nil }
      return (element["order"].flatMap { Int($0) } ?? index + 1, spans[index].span, element)
    }
    unit.target = inline.text(of: targets.sorted { $0.order < $1.order }.map { ($0.span, $0.element) })
    try budget.spend(bytes: inline.repeatedBytes, at: location)
    let states = segments.map { $0["state"] }
    unit.isDraft = states.contains("initial")
    unit.state = unit.isDraft ? .new : states.contains(nil) ? nil : .translated
    unit.rejection = segments.compactMap { $0["subState"] }.first(where: XLIFFReader.isRejection).map {
      XLIFFReader.reason(for: $0, notes: notes)
    }
    let isWhole = segments.count == 1 || segments.allSatisfy { !isBlank($0, "target") || isBlank($0, "source") }
    unit.withdrawTarget(isTranslatable: inherited.isTranslatable, isWhole: isWhole)
    return unit
  }
}
