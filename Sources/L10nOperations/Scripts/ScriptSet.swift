import L10nKit

/// Some of the scripts that languages are written in.
struct ScriptSet: OptionSet, Hashable, Sendable {
  /// The ISO 15924 code of each bit.
  static let codes: [Substring] = ScriptData.letters.fields.filter { !$0.contains("-") }
  static let latin: ScriptSet = ScriptSet(code: "Latn")
  static let greek: ScriptSet = ScriptSet(code: "Grek")
  static let han: ScriptSet = ScriptSet(code: "Hani")
  private static let aliases: [Substring: [Substring]] = ScriptData.aliases.records

  let rawValue: UInt64

  init(rawValue: UInt64) { self.rawValue = rawValue }

  /// Empty for a script that no locale of CLDR is written in.
  init(code: some StringProtocol) {
    let code = Substring(code)
    let bits = (Self.aliases[code] ?? [code]).compactMap { Self.codes.firstIndex(of: $0) }
    rawValue = bits.reduce(0) { $0 | 1 << UInt64($1) }
  }
}

extension String {
  /// The parts between spaces and line ends, in generated data and word lists.
  var fields: [Substring] { utf8.split(whereSeparator: \.isWhitespace).map(Substring.init) }

  /// Fields of the form `name:one,two`.
  var records: [Substring: [Substring]] {
    let parts = fields.map { $0.split { $0 == ":" || $0 == "," } }
    return Dictionary(parts.compactMap { record in record.first.map { ($0, Array(record.dropFirst())) } }) { $1 }
  }
}
