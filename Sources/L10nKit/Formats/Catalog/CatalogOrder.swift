import Foundation

/// The order of the names in a catalog's objects.
package enum CatalogOrder {
  /// As the Finder sorts: `a2` before `a10`, with case and accents only breaking ties.
  case xcode
  /// As some scripts leave a catalog.
  case codePoint

  private static let rootLocale: Locale = Locale(identifier: "en_US")

  /// The order that `names` have: Xcode's, unless they are sorted only the other way.
  package init(of names: [String]) {
    self = Self.codePoint.holds(for: names) && !Self.xcode.holds(for: names) ? .codePoint : .xcode
  }

  package func precedes(_ left: String, _ right: String) -> Bool {
    if self == .xcode {
      if let decided = Self.precedesByLetter(left, right) { return decided }
      let order = left.compare(
        right, options: [.numeric, .caseInsensitive, .widthInsensitive], locale: Self.rootLocale)
      let tieBroken = order == .orderedSame ? left.compare(right, options: .numeric, locale: Self.rootLocale) : order
      if tieBroken != .orderedSame { return tieBroken == .orderedAscending }
    }
    return left.utf8.lexicographicallyPrecedes(right.utf8)
  }

  /// Where `name` belongs among members that are in this order.
  package func insertionIndex(of name: String, in members: [JSONValue.Member]) -> Int {
    members.partitionPoint { precedes(name, $0.name) }
  }

  private func holds(for names: [String]) -> Bool {
    !zip(names, names.dropFirst()).contains { precedes($1, $0) }
  }

  /// Most names first differ in a plain letter, which decides without the cost of a collator.
  private static func precedesByLetter(_ left: String, _ right: String) -> Bool? {
    for (first, second) in zip(left.utf8, right.utf8) {
      guard first < 0x80, second < 0x80 else { return nil }
      guard first.lowercased != second.lowercased else { continue }
      return first.isLetter && second.isLetter ? first.lowercased < second.lowercased : nil
    }
    return nil
  }
}

extension JSONValue {
  /// The value with every object sorted as Xcode sorts it.
  var inCatalogOrder: JSONValue {
    if let elements { return JSONValue(elements.map(\.inCatalogOrder)) }
    guard let members else { return self }
    let sorted = members.sorted { CatalogOrder.xcode.precedes($0.name, $1.name) }
    return JSONValue(members: sorted.map { Member($0.name, $0.value.inCatalogOrder) })
  }

  /// An object's member. Setting a new one puts it in Xcode's order, and setting none removes it.
  package subscript(field name: String) -> JSONValue? {
    get { self[name] }
    set {
      var members = members ?? []
      let index = members.lastIndex { $0.name.hasSameBytes(as: name) }
      guard newValue.map({ _ in true }) ?? (index != nil) else { return }
      // Without this second reference, the members change in place.
      self = [:]
      switch (newValue, index) {
      case (.none, .none): break
      case (.none, .some): members.removeAll { $0.name.hasSameBytes(as: name) }
      case (.some(let value), .some(let index)): members[index].value = value
      case (.some(let value), .none):
        members.insert(Member(name, value), at: CatalogOrder.xcode.insertionIndex(of: name, in: members))
      }
      self = JSONValue(members: members)
    }
  }
}
