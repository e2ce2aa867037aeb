import L10nKit

/// A value in a catalog, parsed only as deep as a merge looks: most entries are told equal by their bytes.
struct CatalogPart {
  /// What a value is to a catalog. A name means something only in its place, since a key may be "comment" too.
  enum Role {
    case root, entries, entry, nodes, node, axes, unit, other

    func role(of name: String) -> Role {
      switch (self, name) {
      case (.root, "strings"): .entries
      case (.entries, _): .entry
      case (.entry, "localizations"), (.node, "substitutions"), (.axes, _): .nodes
      case (.nodes, _): .node
      case (.node, "variations"): .axes
      case (.node, "stringUnit"), (.node, "stringSet"): .unit
      default: .other
      }
    }
  }

  /// Containers within it are placeholders that know their range.
  let value: JSONValue
  let source: SourceText

  init(_ value: JSONValue, in source: SourceText) {
    // The file was read whole before, so this cannot fail.
    self.value = (try? value.expanded(in: source, levels: 1)) ?? value
    self.source = source
  }

  init(rootOf source: SourceText) throws {
    var scanner = JSONScanner(source)
    self.init(try JSONValue(from: &scanner, levels: 1), in: source)
  }

  subscript(name: String) -> CatalogPart? { value[name].map { CatalogPart($0, in: source) } }

  var parts: [Key: CatalogPart] {
    Dictionary((value.members ?? []).map { (Key($0.name), CatalogPart($0.value, in: source)) }) { $1 }
  }

  /// The whole value with no tie to its file, so that it is written in the layout of another.
  var detached: JSONValue {
    if let elements = value.elements { return JSONValue(elements.map { CatalogPart($0, in: source).detached }) }
    guard let members = value.members else { return JSONValue(content: value.content) }
    return JSONValue(members: members.map { JSONValue.Member($0.name, CatalogPart($0.value, in: source).detached) })
  }

  /// The text and state of a `stringUnit` or `stringSet`.
  var unit: MergedText {
    let text = (self["value"] ?? self["values"])?.detached.text(.compact) ?? ""
    return MergedText(text: Key(text), state: Message.State(catalogName: value["state"]?.string ?? ""))
  }

  /// How a node holds its text: as a unit, a set, or by which axes.
  var shape: [String] {
    ["stringUnit", "stringSet"].filter { value[$0] != nil } + (self["variations"]?.value.members ?? []).map(\.name)
  }

  func texts(as role: Role, at path: [Key] = []) -> [[Key]] {
    guard role != .unit else { return unit.state == .new ? [] : [path + [unit.text]] }
    return role == .other ? [] : parts.flatMap { $1.texts(as: role.role(of: $0.text), at: path + [$0]) }
  }
}

extension CatalogPart: Equatable {
  /// Spelling and the order of members do not count.
  static func == (left: CatalogPart, right: CatalogPart) -> Bool {
    if let first = left.value.range, let second = right.value.range,
      left.source.bytes.slice(first) == right.source.bytes.slice(second)
    {
      return true
    }
    if left.value.members != nil, right.value.members != nil { return left.parts == right.parts }
    return left.detached.text(.compact).hasSameBytes(as: right.detached.text(.compact))
  }
}
