import Testing

@testable import L10nKit

struct FormatStringTests {
  @Test(arguments: [
    ("%@ of %lld", ["%@", "%lld"]), ("100% done", ["% d"]), ("5%", []), ("%2$#@n@ %%", ["%2$#@n@", "%%"]),
    ("%-05.2f %*d", ["%-05.2f", "%*d"]), ("%arg %1$(count)lld", ["%arg", "%1$(count)lld"]), ("%y", []),
  ])
  func specifiersAreFound(text: String, expected: [String]) {
    let format = FormatString(text)
    #expect(format.specifiers.map(format.spelling) == expected)
  }

  @Test(arguments: [("%@", "%@"), ("%@ is %d%%", "%1$@ is %2$d%%"), ("%2$@ %1$@", "%2$@ %1$@")])
  func twoOrMoreSpecifiersGetPositions(text: String, expected: String) {
    #expect(FormatString(text).withPositions == expected)
  }

  @Test func specifiersAreNotLetters() {
    #expect(!FormatString("%lld / %#@total@").hasLetters)
    #expect(FormatString("%lld羽").hasLetters)
  }
}
