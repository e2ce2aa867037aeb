import Testing

@testable import L10nKit

/// `repeatsSpecifiers` spares most translations the full check, so it must never pass one that the check would report.
struct RepeatedSpecifierTests {
  @Test(arguments: [("%@ has %d", "%2$d hat %1$@", true), ("%@ has %d", "%d hat %@", false), ("%d%%", "%d %", false)])
  func orderAndNumberingDoNotCount(base: String, translation: String, repeats: Bool) {
    #expect(Message(text: translation).repeatsSpecifiers(of: Message(text: base)) == repeats)
  }

  @Test func whatItPassesTheFullCheckPassesToo() {
    var random = SeededGenerator(seed: 1)
    func text() -> Message {
      Message(text: random.text(from: ["%d ", "%1$d ", "%2$@ ", "%@ ", "%% ", "a ", "% "], limit: 2))
    }
    func message(_ shape: Int) -> Message {
      let names = random.pick([["other"], ["one", "other"], ["zero", "one", "other"]])
      let plural = Message(.variants(.plural, names.map { .init(name: $0, message: text()) }))
      guard shape > 1 else { return shape == 0 ? text() : plural }
      return Message(
        .text(shape == 2 ? "%#@n@" : "%@ %#@n@"), substitutions: [.init(name: "n", specifier: "d", message: plural)])
    }
    var passed = 0
    for round in 0..<20_000 {
      let (base, translation) = (message(round % 4), message(round % 4))
      let check = ArgumentCheck(base: Entry(key: "k", message: base), call: FormatCall())
      guard translation.repeatsSpecifiers(of: base), check.verdict(on: base) == nil else { continue }
      passed += 1
      #expect(check.verdict(on: translation) == nil, "\(translation.forms.map(\.text)) for \(base.forms.map(\.text))")
    }
    #expect(passed > 500)
  }
}
