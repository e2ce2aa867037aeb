extension Table {
  /// What is noted of an entry as it is read, so that a rule looks only at the few that may concern it. A trait of the
  /// text holds if it holds for any form.
  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt32

    package init(rawValue: UInt32) { self.rawValue = rawValue }

    package static var percent: Traits { Traits(rawValue: 1 << 0) }
    package static var numberSign: Traits { Traits(rawValue: 1 << 1) }
    /// `<`, `]`, `{` or a newline.
    package static var markup: Traits { Traits(rawValue: 1 << 2) }
    /// `\` or `;`, which are left of an escape or an entity that was written twice.
    package static var escape: Traits { Traits(rawValue: 1 << 3) }
    /// An ASCII digit.
    package static var digit: Traits { Traits(rawValue: 1 << 4) }
    /// An ASCII letter.
    package static var letter: Traits { Traits(rawValue: 1 << 5) }
    package static var nonASCII: Traits { Traits(rawValue: 1 << 6) }
    package static var space: Traits { Traits(rawValue: 1 << 7) }
    /// `*`, `_`, `~` or a backtick.
    package static var emphasis: Traits { Traits(rawValue: 1 << 8) }
    package static var caret: Traits { Traits(rawValue: 1 << 9) }
    package static var brace: Traits { Traits(rawValue: 1 << 10) }
    package static var dollar: Traits { Traits(rawValue: 1 << 11) }
    /// Anything but whitespace.
    package static var visible: Traits { Traits(rawValue: 1 << 12) }
    /// A control character other than a tab or a line end.
    package static var control: Traits { Traits(rawValue: 1 << 13) }
    package static var questionMark: Traits { Traits(rawValue: 1 << 14) }
    /// The traits above, which single bytes decide.
    static var ofBytes: Traits { Traits(rawValue: 1 << 15 - 1) }

    /// More than a plain text.
    package static var varied: Traits { Traits(rawValue: 1 << 16) }
    /// It varies, or may use a variable such as `%#@count@`.
    package static var variable: Traits { Traits(rawValue: 1 << 17) }
    package static var empty: Traits { Traits(rawValue: 1 << 18) }
    /// Its state is not done.
    package static var unfinished: Traits { Traits(rawValue: 1 << 19) }
    package static var stale: Traits { Traits(rawValue: 1 << 20) }
    package static var implicit: Traits { Traits(rawValue: 1 << 21) }
    package static var untranslatable: Traits { Traits(rawValue: 1 << 22) }
    package static var comment: Traits { Traits(rawValue: 1 << 23) }

    // The standard library's versions go through generic code, which a debug build does not specialize.
    package init(arrayLiteral traits: Traits...) { rawValue = traits.reduce(0) { $0 | $1.rawValue } }
    package func contains(_ other: Traits) -> Bool { rawValue & other.rawValue == other.rawValue }
    package func isDisjoint(with other: Traits) -> Bool { rawValue & other.rawValue == 0 }
    package func union(_ other: Traits) -> Traits { Traits(rawValue: rawValue | other.rawValue) }
    package mutating func formUnion(_ other: Traits) { self = union(other) }
  }
}

extension Table.Traits {
  /// The traits of each byte. Like a `ByteSet`'s, the table is never freed.
  private nonisolated(unsafe) static let byByte: UnsafePointer<UInt32> = {
    let signs: [(Self, String)] = [
      (.percent, "%"), (.numberSign, "#"), (.markup, "<]{\n"), (.escape, "\\;"), (.space, " "), (.emphasis, "*_~`"),
      (.caret, "^"), (.brace, "{"), (.dollar, "$"), (.questionMark, "?"),
    ]
    let table = UnsafeMutablePointer<UInt32>.allocate(capacity: 256)
    for byte in UInt8.min...UInt8.max {
      let kind: Self = byte >= 0x80 ? .nonASCII : byte.isLetter ? .letter : byte.isDigit ? .digit : []
      table[Int(byte)] = byte.isWhitespace ? 0 : kind.union(.visible).rawValue
    }
    for byte in Array(0..<UInt8.space) + [0x7F] where ![.tab, .newline, .carriageReturn].contains(byte) {
      table[Int(byte)] |= Self.control.rawValue
    }
    for (trait, bytes) in signs {
      for byte in bytes.utf8 { table[Int(byte)] |= trait.rawValue }
    }
    return UnsafePointer(table)
  }()

  init(ofText text: UnsafeBufferPointer<UInt8>) {
    var (bits, index): (UInt32, Int) = (0, 0)
    if let start = text.baseAddress {
      let (table, count) = (Self.byByte, text.count)
      while index < count {
        bits |= (table + Int((start + index).pointee)).pointee
        index &+= 1
      }
    }
    self.init(rawValue: bits)
    if !contains(.visible) { formUnion(.empty) }
    if contains(.percent), contains(.numberSign) { formUnion(.variable) }
  }

  init(of entry: Entry) {
    var traits: Self = entry.message.isPlain ? Self(rawValue: 0) : .varied.union(.variable)
    _ = entry.message.hasText { text in
      traits.formUnion(text.withBytes { Self(ofText: $0) })
      return false
    }
    if !entry.message.isDone { traits.formUnion(.unfinished) }
    if entry.lifecycle == .stale { traits.formUnion(.stale) }
    if entry.isImplicit { traits.formUnion(.implicit) }
    if !entry.shouldTranslate { traits.formUnion(.untranslatable) }
    if entry.hasComment { traits.formUnion(.comment) }
    self = traits
  }
}
