import Testing

@testable import L10nKit

struct MessageShapeTests {
  private static func plural(_ one: String, _ other: String) -> Message {
    Message(
      .variants(
        .plural, [.init(name: "one", message: .init(text: one)), .init(name: "other", message: .init(text: other))]))
  }

  private static func text(_ text: String, _ variables: (name: String, position: Int?, forms: Message)...) -> Message {
    Message(.text(text), substitutions: variables.map { .init(name: $0, position: $1, specifier: "d", message: $2) })
  }

  private static let byDevice: Message = Message(
    .variants(
      .device, [.init(name: "mac", message: .init(text: "%#@n@")), .init(name: "other", message: .init(text: "x"))]),
    substitutions: text("", ("n", 1, plural("a", "%arg"))).substitutions)

  @Test(arguments: [
    (Message(text: "%1$(count)lld (a)"), ["%1$lld (a)"]),
    (plural("a duck", "%lld ducks"), ["%#@value@", "a duck", "%lld ducks"]),
    (plural("%@ has one", "%@ has %d"), ["%2$#@value@", "%1$@ has one", "%1$@ has %2$d"]),
    (text("%#@n@ by %@", ("n", 1, plural("one", "%arg"))), ["%1$#@n@ by %2$@", "one", "%1$d"]),
    (text("%#@a@", ("a", 2, plural("%1$@", "%arg 100% sure"))), ["%2$#@a@", "%1$@", "%2$d 100% sure"]),
    (text("%@ %#@n@", ("n", nil, plural("%d", "%d of %@"))), ["%@ %#@n@", "%d", "%d of %@"]),
    (byDevice, ["%1$#@n@", "a", "%1$d", "x"]),
  ])
  func compilingSpellsOutWhatTheRuntimeNeeds(message: Message, expected: [String]) {
    #expect(message.compiled.forms.map(\.text) == expected)
    #expect(message.compiled.compiled.hasSameText(as: message.compiled))
    #expect(message.compiled.catalogShaped.behaves(like: message))
  }

  @Test(arguments: [
    (text("%#@n@", ("n", nil, plural("one", "%d"))), ["plural.one=one", "plural.other=%d"]),
    (
      text("%#@n@", ("n", nil, plural("a", "b"))),
      ["=%#@n@", "substitutions.n.plural.one=a", "substitutions.n.plural.other=b"]
    ),
    (
      text("%@: %#@n@", ("n", nil, plural("%02d", "%d of %@"))),
      ["=%@: %#@n@", "substitutions.n.plural.one=%2$02d", "substitutions.n.plural.other=%arg of %3$@"]
    ),
  ])
  func onlyALoneCountedVariableBecomesADirectPlural(message: Message, expected: [String]) {
    #expect(message.catalogShaped.spelledForms == expected)
    #expect(message.catalogShaped.behaves(like: message))
  }

  @Test func nestedAndCyclicVariablesHavePositions() {
    let message = Self.text("%@ %#@a@", ("a", nil, Self.plural("%d %#@b@", "x")), ("b", nil, Self.plural("%#@a@", "y")))
    #expect(message.substitutionPositions == ["a": 2, "b": 3])
    #expect(message.catalogShaped.behaves(like: message))
  }

  @Test func anotherTypeOrPositionBehavesDifferently() {
    let message = Self.text("%#@n@", ("n", nil, Self.plural("a", "b")))
    #expect(!message.behaves(like: Self.plural("a", "b")))
    #expect(!message.behaves(like: Self.text("%#@n@", ("n", 2, Self.plural("a", "b")))))
  }

  @Test(arguments: [
    ("plural.few", ["plural.one=1", "plural.few=x", "plural.other=2"]),
    ("plural.one", ["plural.one=x", "plural.other=2"]),
    ("device.mac", ["device.mac=x", "device.other.plural.one=1", "device.other.plural.other=2"]),
  ])
  func aFormIsSetInItsPlace(spelling: String, expected: [String]) throws {
    let path = try #require(FormPath(spelling: spelling))
    #expect(Self.plural("1", "2").setting(text: "x", at: path).spelledForms == expected)
  }

  @Test(arguments: ["plural.zero", "device.mac", "substitutions.n.plural.one"])
  func removingUndoesSetting(spelling: String) throws {
    let (path, message) = (try #require(FormPath(spelling: spelling)), Self.plural("1", "2"))
    #expect(message.setting(text: "x", at: path).removing(at: path)?.spelledForms == message.spelledForms)
  }
}
