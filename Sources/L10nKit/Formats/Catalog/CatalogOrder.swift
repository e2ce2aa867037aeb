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
      if let decided = Self.precedesInASCII(left, right) { return decided }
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

  /// Each ASCII character's place in Unicode's default collation, from 1, with one place for both cases of a letter
  /// and one for all digits. Controls have none.
  private static let ranks: [UInt8] = {
    var ranks = [UInt8](repeating: 0, count: 256)
    let order = "\t\n _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0abcdefghijklmnopqrstuvwxyz"
    for (place, byte) in order.utf8.enumerated() { ranks[Int(byte)] = UInt8(place + 1) }
    return (UInt8.min...UInt8.max).map { ranks[Int($0.isDigit ? UInt8(ascii: "0") : $0.lowercased)] }
  }()

  /// Nearly all names first differ in ASCII. Deciding that here is quick, and the same on every system, whereas
  /// Foundation's collator is other code on a Mac than on Linux.
  private static func precedesInASCII(_ left: String, _ right: String) -> Bool? {
    let ranks = ranks
    return left.withBytes { left in right.withBytes { precedes(left, $0, by: ranks) } }
  }

  private static func precedes(
    _ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>, by ranks: [UInt8]
  ) -> Bool? {
    var (index, byCase): (Int, Bool?) = (0, nil)
    while index < left.count, index < right.count {
      let (first, second) = (left[index], right[index])
      let (rank, otherRank) = (ranks[Int(first)], ranks[Int(second)])
      guard rank != 0, otherRank != 0 else { return nil }
      guard rank == otherRank else { return rank < otherRank }
      guard first.isDigit else {
        if first != second, byCase == nil { byCase = first.isLowercase }
        index += 1
        continue
      }
      let (number, other) = (left[index...].prefix(while: \.isDigit), right[index...].prefix(while: \.isDigit))
      guard number.elementsEqual(other) else {
        let (value, otherValue) = (number.drop { $0 == UInt8(ascii: "0") }, other.drop { $0 == UInt8(ascii: "0") })
        guard value.count == otherValue.count else { return value.count < otherValue.count }
        return value.elementsEqual(otherValue) ? nil : value.lexicographicallyPrecedes(otherValue)
      }
      index += number.count
    }
    guard left.count != right.count else { return byCase }
    return ranks[Int(index < left.count ? left[index] : right[index])] == 0 ? nil : left.count < right.count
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
      let index = members.lastIndex(named: name)
      guard newValue.map({ _ in true }) ?? (index != nil) else { return }
      // Without this second reference, the members change in place.
      self = [:]
      switch (newValue, index) {
      case (.none, .none): break
      case (.none, .some): members.removeAll { $0.name.hasSameBytes(as: name) }
      case (.some(let value), .some(let index)): members[index].value = value
      case (.some(let value), .none):
        // Most members come in order.
        let isLast = members.last.map { CatalogOrder.xcode.precedes($0.name, name) } ?? true
        let index = isLast ? members.count : CatalogOrder.xcode.insertionIndex(of: name, in: members)
        members.insert(Member(name, value), at: index)
      }
      self = JSONValue(members: members)
    }
  }
}
