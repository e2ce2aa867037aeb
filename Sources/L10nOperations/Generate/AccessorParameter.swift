import L10nKit

/// One argument that an accessor hands to the formatter.
struct AccessorParameter: Hashable, Sendable {
  enum Kind: Sendable {
    case string, anything, integer, double, float, character, cString, utf16String, pointer
    /// The text reads a later argument and not this one.
    case skipped

    /// Whether the formatter follows the argument into memory, and so crashes on anything else.
    fileprivate var isReference: Bool { [.string, .anything, .cString, .utf16String].contains(self) }
  }

  var kind: Kind
  var label: String?

  /// What a message reads over all of its forms. A percent sign in prose, as in "100% done", reads nothing.
  static func list(for message: Message) -> [AccessorParameter] {
    let arguments = ArgumentReads(message)
    var reads = Dictionary(grouping: arguments.reads.filter { $0.position > 0 }, by: \.position)
    let count = arguments.reads.filter(isMeant).map(\.position).max() ?? 0
    guard count > 0 else { return message.plurals.isEmpty ? [] : [AccessorParameter(kind: .integer)] }
    var labels: Set<String> = []
    return (1...count).map { position in
      let own = reads.removeValue(forKey: position) ?? []
      let typed = own.first { $0.type != nil && !$0.isDoubtful } ?? own.first
      let label = own.lazy.filter { !$0.isVariable || $0.spelling != $0.text }.compactMap(\.name).first
        .map(SwiftName.member)
      return AccessorParameter(
        kind: typed.map(kind(of:)) ?? .skipped,
        label: label.flatMap { !$0.isEmpty && labels.insert($0).inserted ? $0 : nil })
    }
  }

  /// Whether a message reads one argument both as a reference and as something else, so that any value may crash.
  static func conflict(in message: Message) -> Bool {
    guard message.mayHaveFormatDefect else { return false }
    let reads = ArgumentReads(message).reads.filter { $0.position > 0 && !$0.isDoubtful }
    return Dictionary(grouping: reads, by: \.position).values.contains { reads in
      let kinds = Set(reads.filter { $0.type != nil }.map(kind(of:)))
      return kinds.count > 1 && kinds.contains(where: \.isReference)
    }
  }

  /// Whether each reference that a text reads is passed as one.
  static func areSafe(_ passed: [AccessorParameter], for read: [AccessorParameter]) -> Bool {
    read.indices.allSatisfy { index in
      !read[index].kind.isReference
        || (index < passed.count
          && (passed[index].kind == .anything ? .string : passed[index].kind) == read[index].kind)
    }
  }

  /// `%10d` could be the escape of a URL, and outside one is a width.
  private static func isMeant(_ read: ArgumentReads.Read) -> Bool {
    guard read.isDoubtful else { return true }
    return read.spelling.utf8.dropFirst().dropLast().allSatisfy(\.isDigit) && read.spelling.utf8.count > 3
      && read.spelling.utf8.last?.isLowercase == true && Bytes(read.text).offset(of: "://") == nil
  }

  private static func kind(of read: ArgumentReads.Read) -> Kind {
    switch read.type {
    case .object: .string
    case .integer, nil: read.spelling.hasSuffix("c") ? .character : .integer
    case .floatingPoint: .double
    case .cString: .cString
    case .utf16String: .utf16String
    case .pointer: .pointer
    }
  }
}
