import Testing

@testable import L10nKit
@testable import L10nOperations

struct PseudoStyleTests {
  @Test(arguments: [
    ("Feed %1$lld ducks at %2$@", "Ƒééđ %1$lld đûçķš åţ %2$@"), ("%#@ducks@ and %arg", "%#@ducks@ åñđ %arg"),
    (#"<a href="%@">Go</a>&nbsp;on"#, #"<a href="%@">Ĝö</a>&nbsp;öñ"#), ("a < b", "å < ƀ"),
    ("**See** [it](app://x/y)", "**Šéé** [îţ](app://x/y)"), ("^[a](inflect: true)", "^[å](inflect: true)"),
    ("Open ${applicationName} $(NAME) {who}", "Öþéñ ${applicationName} $(NAME) {who}"),
    ("at https://example.com/a now", "åţ https://example.com/a ñöŵ"), ("Café 日本", "Çåƒé 日本"),
  ])
  func accentsTouchOnlyProse(text: String, disguised: String) {
    #expect(PseudoStyle.accents.apply(to: text) == disguised)
  }

  @Test func longTextGrowsInsideItsEdges() {
    #expect(PseudoStyle.long.apply(to: "\nDone %@ ") == "\n⟦Đöñé %@ öñé ţŵö⟧ ")
    let paragraph = String(repeating: "word ", count: 40)
    #expect(PseudoStyle.long.apply(to: paragraph).count >= paragraph.count * 7 / 5)
  }

  @Test func wordsRunFromTheRight() {
    #expect(PseudoStyle.rtl.apply(to: "%d it's") == "%d \u{200F}\u{202E}it's\u{202C}\u{200F}")
  }

  @Test(arguments: PseudoStyle.allCases) func keepsSpecifiersAndTextWithoutWords(style: PseudoStyle) {
    for text in ["", " ", "%#@n@", "%@: %lld", "<b>%@</b>"] { #expect(style.apply(to: text) == text) }
    let format = FormatString(style.apply(to: "Up %.1f%%at %(n)lld, 100%"))
    #expect(format.specifiers.map(format.spelling) == ["%.1f", "%%", "%(n)lld"])
  }
}
