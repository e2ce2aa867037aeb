/// What code is seen to hand to the formatter with a text.
package struct FormatCall: Sendable {
  /// The type of each argument that every call is known to pass, or nil where that is not certain. An integer's width
  /// is never known.
  package var arguments: [FormatString.ArgumentType?]

  package init(arguments: [FormatString.ArgumentType?] = []) {
    self.arguments = arguments
  }

  /// Whether reading an argument of one type as the other crashes or prints garbage.
  package static func conflicts(_ passed: FormatString.ArgumentType, with read: FormatString.ArgumentType) -> Bool {
    passed != read && !(passed.isInteger && read.isInteger) && !(passed == .object && read == .pointer)
  }

  /// The arguments that `stated` does not show, or shows as another type. A translation may read them as they are.
  func reads(beyond stated: [ArgumentReads.Read]) -> [ArgumentReads.Read] {
    zip(1...ArgumentReads.lastPosition, arguments).flatMap { position, type -> [ArgumentReads.Read] in
      let known = stated.filter { $0.position == position }
      let isNews =
        known.isEmpty
        || known.contains { read in
          type.flatMap { passed in read.type.map { Self.conflicts(passed, with: $0) } } == true
        }
      guard isNews else { return [] }
      let types = type?.isInteger == true ? [.integer(isWide: true), .integer(isWide: false)] : [type]
      return types.map { type in
        ArgumentReads.Read(
          position: position, type: type, spelling: type == .object ? "%@" : type == .floatingPoint ? "%f" : "%lld",
          name: nil,
          isVariable: false, isDoubtful: false, isPercentSign: false, text: "")
      }
    }
  }
}
