/// Reads XLIFF 2.0 and 2.1, in which a unit is a run of segments and its `name` holds the key.
enum XLIFF2Reader {
  static func files(in root: XMLTree.Element, of source: SourceText) -> [ExchangeFile] {
    root.children(named: "file").map { element in
      let units = XLIFFReader.units(named: "unit", below: element, keepsSpace: root["space"] == "preserve")
      return ExchangeFile(
        original: element["original"], sourceLanguage: root["srcLang"], targetLanguage: root["trgLang"],
        units: units.map { unit($0.element, keepsSpace: $0.keepsSpace, in: source) },
        location: Location(source, offset: element.range.lowerBound))
    }
  }

  private static func unit(_ element: XMLTree.Element, keepsSpace: Bool, in source: SourceText) -> ExchangeFile.Unit {
    let parts = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
    let segments = parts.filter { $0.name == "segment" }
    var inline = XLIFFInlineReader(originalData: element.child(named: "originalData"))
    var unit = ExchangeFile.Unit(id: element["id"] ?? "", resourceName: element["name"])
    unit.source = inline.text(of: parts.compactMap { $0.child(named: "source") }, keepsSpace: keepsSpace)
    unit.note = element.child(named: "notes")?.child(named: "note")?.text
    unit.location = Location(source, offset: (segments.first?.child(named: "target") ?? element).range.lowerBound)
    // Half a translation is none. What lies between segments is, as a rule, only in the source.
    guard element["translate"] != "no", !segments.isEmpty, segments.allSatisfy({ $0.child(named: "target") != nil })
    else { return unit }
    let targets = parts.compactMap { $0.child(named: "target") ?? $0.child(named: "source") }.enumerated()
      .map { (order: $1["order"].flatMap { Int($0) } ?? $0 + 1, element: $1) }.sorted { $0.order < $1.order }
    unit.target = inline.text(of: targets.map(\.element), keepsSpace: keepsSpace)
    let states = segments.map { $0["state"] }
    unit.isDraft = states.contains("initial")
    unit.state = unit.isDraft ? .new : states.contains(nil) ? nil : .translated
    return unit
  }
}
