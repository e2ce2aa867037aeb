/// Where in a tuple a text is, so that `(title: "Pond", icon: "drop")` does not pass for the name of an image.
struct TupleField: Hashable, Sendable {
  let position: Int
  /// Those of all places, or an entry's key.
  let labels: [Symbol]
  /// Whether arrays in an array stand for the tuples: `[["Pond", "drop"]]`.
  var isColumn: Bool = false
  /// Whether a dictionary with literal keys stands for the tuple: `["title": "Pond", "icon": "drop"]`.
  var isEntry: Bool = false

  /// Stands for a place that is not known.
  static let any: TupleField = TupleField(position: 0, labels: [])

  /// A dictionary is a collection of such tuples.
  static let key: TupleField = TupleField(position: 0, labels: ["key", "value"])

  static func entry(_ key: String) -> TupleField { TupleField(position: 0, labels: [Symbol(key)], isEntry: true) }

  /// The place that `.0` or `.title` reads.
  func position(readBy member: Node) -> Int? {
    if isEntry {
      let key = member.kind == .index || member.name == "objectForKey" ? member.soleValue?.text : nil
      return key.map { Symbol($0) == labels.first ? position : position + 1 }
    }
    if self == .key, member.kind == .index || member.name == "values" { return 1 }
    if self == .key, member.name == "keys" { return 0 }
    guard member.kind == .member, self != .any else { return nil }
    return member.name == .unnamed ? member.tupleIndex : labels.firstIndex(of: member.name)
  }

  /// With the labels of a type such as `[(title: String, icon: String)]`, which its values may leave out.
  func labelled(by type: Node?) -> TupleField {
    let names = type?.subtree.last { $0.kind == .tupleType && $0.parameters.count > 1 }?.parameters.map(\.name)
    guard let names, names.count == labels.count, self != .key, labels.allSatisfy({ $0 == .unnamed }) else {
      return self
    }
    return TupleField(position: position, labels: names)
  }

  /// The place that a variable takes in `let (title, icon) = row` or in `{ title, icon in … }`.
  func position(boundTo variable: Node) -> Int? {
    guard !isEntry else { return nil }
    let pattern = variable.receivingCall.flatMap { $0.kind == .tuple ? $0.arguments.compactMap(\.value) : nil }
    let names = pattern ?? (variable.parent?.kind == .closure ? variable.parent.map { Array($0.parameters) } : nil)
    return names?.count == labels.count ? names?.firstIndex(of: variable) : nil
  }
}
