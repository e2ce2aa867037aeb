import L10nKit

/// What one pass over a text shows of its characters beyond ASCII.
struct Letters {
  struct Signs: OptionSet {
    let rawValue: UInt16

    /// A simplified character that Japanese does not have either.
    static var chineseOnly: Signs { Signs(rawValue: 1 << 6) }
    static var simplified: Signs { Signs(rawValue: 1 << 7) }
    static var traditional: Signs { Signs(rawValue: 1 << 8) }
    /// A control character or U+FFFD.
    static var damaged: Signs { Signs(rawValue: 1 << 9) }
    /// What the first byte of a UTF-8 sequence looks like in an old encoding.
    fileprivate static var lead: Signs { Signs(rawValue: 1 << 10) }
    /// For one character, what a later byte looks like there. For a text, that such a one follows a `lead`.
    static var misdecoded: Signs { Signs(rawValue: 1 << 11) }
    static var digit: Signs { Signs(rawValue: 1 << 12) }
  }

  /// For each character below U+10000, its script's bit counted from 1, and its signs.
  private struct Properties: @unchecked Sendable {
    let table: UnsafePointer<UInt16>

    init() {
      let table = UnsafeMutablePointer<UInt16>.allocate(capacity: 0x10000)
      table.initialize(repeating: 0, count: 0x10000)
      var script: UInt16 = 0
      for field in ScriptData.letters.fields {
        let bounds = field.utf8.split(separator: .hyphen).compactMap { Int(Substring($0), radix: 16) }
        guard bounds.count == 2 else {
          script += 1
          continue
        }
        (table + bounds[0]).update(repeating: script, count: bounds[1] - bounds[0] + 1)
      }
      func mark(_ values: some Sequence<UInt32>, as signs: Signs) {
        for value in values where value >= 0x80 { table[Int(value)] |= signs.rawValue }
      }
      mark(ScriptData.simplifiedOnly.unicodeScalars.lazy.map(\.value), as: [.simplified, .chineseOnly])
      for scalar in ScriptData.alsoJapanese.unicodeScalars { table[Int(scalar.value)] &= ~Signs.chineseOnly.rawValue }
      mark(ScriptData.traditionalOnly.unicodeScalars.lazy.map(\.value), as: .traditional)
      for zero in ScriptData.zeros.fields.compactMap({ UInt32($0, radix: 16) }) { mark(zero..<zero + 10, as: .digit) }
      mark([0xFFFD] + Array(0x80..<0xA0), as: .damaged)
      // Windows-1252 shows "ä" as "Ã¤", Mac OS Roman as "√§", and Windows-1251 shows "п" as "Рї".
      mark(Array(0xC2...0xF0) + "√¬‚ƒ≈РС".unicodeScalars.map(\.value), as: .lead)
      mark(
        Array(0xA0...0xBF) + "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸÄÅÇÑÖÜß∂∫≠≥≤ЂЃѓЉЊЌЋЏђљњќћџЎЈҐЁЄЇѕ".unicodeScalars.map(\.value),
        as: .misdecoded)
      self.table = UnsafePointer(table)
    }
  }

  private static let properties: Properties = Properties()
  private static var scriptBits: UInt16 { 0x3F }

  private(set) var scripts: ScriptSet = []
  private(set) var signs: Signs = []

  /// For a text in ASCII.
  init() {}

  init(_ text: UnsafeBufferPointer<UInt8>) {
    guard var next = text.baseAddress else { return }
    let (table, end) = (Self.properties.table, next + text.count)
    var (bits, all, pairs, previous): (UInt64, UInt16, UInt16, UInt16) = (0, 0, 0, 0)
    while next < end {
      let lead = Int(next.pointee)
      var own: UInt16 = 0
      if lead < 0xC0 {
        next += 1
        previous = 0
        continue
      } else if lead < 0xE0, end - next >= 2 {
        own = table[(lead & 0x1F) &<< 6 | Int(next[1] & 0x3F)]
        next += 2
      } else if lead < 0xF0, end - next >= 3 {
        own = table[(lead & 0x0F) &<< 12 | Int(next[1] & 0x3F) &<< 6 | Int(next[2] & 0x3F)]
        next += 3
      } else {
        next += 1
      }
      bits |= 1 &<< UInt64(own & Self.scriptBits)
      all |= own
      pairs |= previous &<< 1 & own
      previous = own
    }
    scripts = ScriptSet(rawValue: bits >> 1)
    signs = Signs(rawValue: all).intersection([.chineseOnly, .simplified, .traditional, .damaged, .digit])
      .union(Signs(rawValue: pairs).intersection(.misdecoded))
  }

  init(_ text: String) { self = text.withBytes { Letters($0) } }

  /// Empty for what is no letter.
  static func script(of scalar: Unicode.Scalar) -> ScriptSet {
    ScriptSet(rawValue: (1 << UInt64(property(of: scalar) & scriptBits)) >> 1)
  }

  static func signs(of scalar: Unicode.Scalar) -> Signs { Signs(rawValue: property(of: scalar) & ~scriptBits) }

  private static func property(of scalar: Unicode.Scalar) -> UInt16 {
    scalar.value < 0x10000 ? properties.table[Int(scalar.value)] : 0
  }
}
