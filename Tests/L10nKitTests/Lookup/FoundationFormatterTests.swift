import Foundation
import Testing

@testable import L10nKit

/// Compares the formatter with `String(format:)`, which is CoreFoundation's, on generated formats.
struct FoundationFormatterTests {
  private typealias Value = any CVarArg & CustomStringConvertible

  private func difference(_ format: String, _ values: [Value]) -> String? {
    let ours = try? MessageFormatter(arguments: values.map { FormatArgument($0) })
      .format(compiled: Message(text: format), in: .english, at: nil)
    let foundations = String(format: format, arguments: values.map { $0 })
    return ours == foundations ? nil : "[\(format)] gives [\(ours ?? "an error")], not [\(foundations)]"
  }

  /// CoreFoundation hands a number's specifier to C's `printf`, whose result for modifiers out of order is undefined.
  private func isDefinedInC(_ format: String) -> Bool {
    let bytes = Bytes(format)
    return !bytes.indices.filter { bytes[$0] == .percent }.contains { start in
      let specifier = SpecifierParser.specifier(in: bytes, at: start, isStrict: true)
      return specifier.isStray && specifier.kind != .percent
    }
  }

  /// No piece can end a specifier that reads an address or a fraction, so every format is safe to run on integers.
  @Test func anyTextOfPercentSignsAndModifiersPrintsAlike() {
    let pieces = [
      "%", "%", "%", "%", "d", "d", "i", "u", "x", "X", "o", " ", " ", "-", "+", "0", "5 ", ".", "l", "'", "(", ")",
      "v",
      "k", "ü", "!", ",", "\n",
    ]
    var random = SeededGenerator(seed: 1)
    let formats = (0..<5000).map { _ in random.text(from: pieces, limit: 9) }.filter(isDefinedInC)
    let differences = formats.compactMap { difference($0, Array(11...20)) }
    #expect(formats.count > 4500)
    #expect(differences.prefix(20) == [])
  }

  @Test func specifiersOfEveryTypeAndOrderPrintAlike() {
    let kinds: [(conversions: [String], values: [Value])] = [
      (["@"], ["Ann", "鴨", ""]), (["d", "i", "u", "x", "X", "o"], [Int32(0), Int32(7), Int32(-42), Int32.max]),
      (["ld", "lld", "qd", "zd", "llu", "lx"], [0, -1, Int.max]), (["f", "lf", "e", "g", "G"], [0.0, 2.675, -1e21]),
    ]
    var random = SeededGenerator(seed: 2)
    let differences = (0..<3000).compactMap { _ in
      let chosen = (0..<random.pick([1, 2, 3, 4])).map { _ in random.pick(kinds) }
      let isNumbered = Bool.random(using: &random)
      let parts = chosen.enumerated().map { index, kind in
        let options = random.pick(["", "", "-", "+", " ", "0"]) + random.pick(["", "", "7", ".2", "9.1"])
        let specifier = "%" + (isNumbered ? "\(index + 1)$" : "") + options + random.pick(kind.conversions)
        return specifier + random.pick(["", " ", "%%", "ü.", "1"])
      }
      let format = (isNumbered ? parts.shuffled(using: &random) : parts).joined()
      return difference(format, chosen.map { random.pick($0.values) })
    }
    #expect(differences.prefix(20) == [])
  }

  @Test(arguments: [
    "%d% %@", "%d%", "%d% von %@", "%d %% %@", "%2$@: %1$d%", "%'d", "%(count)d", "%d%'si %@", "%d%. %@",
  ])
  func theSlipsOfTranslatorsAreNotRepaired(format: String) {
    #expect(difference(format, [5, "Ann"]) == nil)
  }
}
