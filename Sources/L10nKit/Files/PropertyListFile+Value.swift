import Foundation

extension PropertyListFile {
  /// Any value of a property list.
  public enum Value: Hashable, Sendable {
    case string(String)
    case integer(Int)
    /// An integer above `Int.max`.
    case unsignedInteger(UInt64)
    case real(Double)
    case boolean(Bool)
    case date(Date)
    case data(Data)
    case array([Value])
    case dictionary([String: Value])

    /// The text, if this is a string.
    public var string: String? {
      if case .string(let text) = self { text } else { nil }
    }

    /// A dictionary's value for a key; nil removes it. Any other value gives nil and stays as it is.
    public subscript(key: String) -> Value? {
      get { if case .dictionary(let values) = self { values[key] } else { nil } }
      set {
        guard case .dictionary(var values) = self else { return }
        // With no second reference to it, the dictionary is changed in place.
        self = .dictionary([:])
        values[key] = newValue
        self = .dictionary(values)
      }
    }

    /// An array's element; nil removes it. Beyond the array's end, or on any other value, it gives nil and changes
    /// nothing.
    public subscript(index: Int) -> Value? {
      get { if case .array(let values) = self, values.indices.contains(index) { values[index] } else { nil } }
      set {
        guard case .array(var values) = self, values.indices.contains(index) else { return }
        self = .array([])
        values.replaceSubrange(index...index, with: newValue.map { [$0] } ?? [])
        self = .array(values)
      }
    }
  }
}

extension PropertyListFile.Value {
  init(_ list: PropertyList) {
    self =
      switch list.value {
      case .string(let text): .string(text)
      case .integer(let number): .integer(Int(clamping: number))
      case .largeInteger(let number): .unsignedInteger(number)
      case .real(let number): .real(number)
      case .boolean(let flag): .boolean(flag)
      case .date(let seconds): .date(Date(timeIntervalSinceReferenceDate: seconds))
      case .data(let bytes): .data(Data(bytes))
      case .array(let items): .array(items.map(Self.init))
      case .dictionary(let members): .dictionary(Dictionary(members.map { ($0.key, Self($0.value)) }) { $1 })
      }
  }

  var fitsOpenStep: Bool {
    switch self {
    case .string, .data: true
    case .array(let values): values.allSatisfy(\.fitsOpenStep)
    case .dictionary(let values): values.values.allSatisfy(\.fitsOpenStep)
    case .integer, .unsignedInteger, .real, .boolean, .date: false
    }
  }

  /// This value with the order of keys and the places in the source that `old` has, for `PropertyListSplicer`.
  func list(replacing old: PropertyList?) -> PropertyList {
    let value: PropertyList.Value =
      switch self {
      case .string(let text): .string(text)
      case .integer(let number): .integer(Int64(number))
      case .unsignedInteger(let number): Int64(exactly: number).map { .integer($0) } ?? .largeInteger(number)
      case .real(let number): .real(number)
      case .boolean(let flag): .boolean(flag)
      case .date(let date): .date(date.timeIntervalSinceReferenceDate)
      case .data(let data): .data([UInt8](data))
      case .array(let values): .array(Self.items(values, replacing: old?.array ?? []))
      case .dictionary(let values): .dictionary(Self.members(values, replacing: old?.members ?? []))
      }
    return PropertyList(value, range: old?.range ?? 0..<0)
  }

  /// Equal elements at the end are paired from there, so that adding or removing one does not rewrite those after it.
  private static func items(_ values: [Self], replacing old: [PropertyList]) -> [PropertyList] {
    let tail = zip(values.reversed(), old.reversed()).prefix { $0 == Self($1) }.count { _ in true }
    return values.enumerated().map { index, value in
      guard index < values.count - tail else { return value.list(replacing: old[index + old.count - values.count]) }
      return value.list(replacing: index < old.count - tail ? old[index] : nil)
    }
  }

  /// Of members with one key only the last was read, and the others stay as they are. New keys follow in sorted order.
  private static func members(_ values: [String: Self], replacing old: [PropertyList.Member]) -> [PropertyList.Member] {
    let lastIndices = Dictionary(old.enumerated().map { ($1.key, $0) }) { $1 }
    let kept = old.enumerated().compactMap { index, member -> PropertyList.Member? in
      guard let value = values[member.key] else { return nil }
      var member = member
      if lastIndices[member.key] == index { member.value = value.list(replacing: member.value) }
      return member
    }
    let added = values.filter { lastIndices[$0.key] == nil }.sorted { $0.key < $1.key }
    return kept + added.map { PropertyList.Member(key: $0.key, value: $0.value.list(replacing: nil)) }
  }
}
