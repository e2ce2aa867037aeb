import Testing

@testable import L10nKit

struct EarlierArgumentsTests {
  @Test(arguments: [
    ("%1$@ fed %2$d duck", "%1$@ fed %2$d ducks", ["%1$@ fed %2$#@value@", "%2$d duck", "%2$d ducks"]),
    ("%1$@ has a duck", "%1$@ got %2$d ducks", ["%1$@%2$#@value@", " has a duck", " got %2$d ducks"]),
    ("A duck for %1$@.", "%2$d ducks for %1$@.", ["%2$#@value@%1$@.", "A duck for ", "%2$d ducks for "]),
    ("%d duck of %@", "%d ducks of %@", ["%d duck of %@", "%d ducks of %@"]),
    ("The duck of %1$@", "%1$@ has %2$d ducks", nil),
  ])
  func theFormatKeyNamesEachArgumentBeforeTheCount(one: String, other: String, texts: [String]?) {
    let forms = [("one", one), ("other", other)].map { Message.Variant(name: $0, message: Message(text: $1)) }
    #expect(Message(.variants(.plural, forms)).namingEarlierArguments?.forms.map(\.text) == texts)
  }
}
