import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// How pieces, choices and counts become entries.
struct WrapSentenceTests {
  private static let head = "import SwiftUI\nfunc f(n: Int, year: Int, depth: Double, name: String, isOn: Bool) {\n"
  private static let catalog = "Localizable.xcstrings"

  private func wrapping(_ line: String, tables: [String: String] = [catalog: CatalogSamples.text([:])]) throws
    -> Request
  {
    let before = try Request(tables.merging(["a.swift": Self.head + line + "\n}"]) { $1 })
    return before.applying(try Wrap().run(before).changes)
  }

  private func line(of project: Request) throws -> String {
    String(try project.text("a.swift").dropFirst(Self.head.count).dropLast(2))
  }

  private func forms(of key: Key, in project: Request, locale: LocaleName = "en") throws -> [String] {
    let contents = project.tables.contents(of: try #require(project.layout.tables.first))
    return contents.localization(locale)?.table[key]?.message.catalogShaped.forms.map(\.text) ?? []
  }

  @Test(arguments: [
    (#""The pond is " + "closed.""#, #"String(localized: "The pond is closed.")"#),
    (#""Fed by " + name + " today""#, #"String(localized: "Fed by \(name) today")"#),
    (#"name + (isOn ? ", selected" : "")"#, #"isOn ? String(localized: "\(name), selected") : "\(name)""#),
    (#""Dug in \(year)""#, #"String(localized: "Dug in \(String(describing: year))")"#),
    (#""Meet at \(Int(roomNum))""#, #"String(localized: "Meet at \(String(describing: Int(roomNum)))")"#),
    (#""Depth of \(depth)""#, #"String(localized: "Depth of \(String(describing: depth))")"#),
    (
      #""Turn it \(isOn ? "off" : "on")""#,
      #"isOn ? String(localized: "Turn it off") : String(localized: "Turn it on")"#
    ),
    (
      #"n == 1 ? "Delete Row" : "Delete Rows""#,
      #"n == 1 ? String(localized: "Delete Row") : String(localized: "Delete Rows")"#
    ),
    (
      #"String(format: "Ate %d of them", n)"#,
      #"String(format: String(localized: "Ate %d of them"), locale: .current, n)"#
    ),
    (#"String(format: "Dug in %d", year)"#, #"String(format: String(localized: "Dug in %d"), year)"#),
  ])
  func aSentenceIsWrappedWhole(text: String, wrapped: String) throws {
    #expect(try line(of: wrapping("label.text = " + text)) == "label.text = " + wrapped)
  }

  @Test(arguments: [
    (#"label.text = n == 1 ? "1 duck" : "\(n) ducks""#, #"label.text = String(localized: "\(n) ducks")"#),
    (#"label.text = "\(n) duck" + (n != 1 ? "s" : "")"#, #"label.text = String(localized: "\(n) ducks")"#),
    (#"label.text = "\(n) \(n == 1 ? "duck" : "ducks")""#, #"label.text = String(localized: "\(n) ducks")"#),
    (
      "  let s = n == 1 ? \"\" : \"s\"\n" + #"label.text = "\(n) duck\(s)""#,
      #"label.text = String(localized: "\(n) ducks")"#
    ),
    (#"Text("\(n) duck\(n == 1 ? "" : "s")")"#, #"Text("\(n) ducks")"#),
    (#"Text("\(n) \(n == 1 ? "duck" : "ducks")")"#, #"Text("\(n) ducks")"#),
    (#"Text("\(pond.size) duck\(pond.size == 1 ? "" : "s")")"#, #"Text("\(Int(pond.size)) ducks")"#),
    (
      #"label.text = String(format: "%lld duck%@", n, n == 1 ? "" : "s")"#,
      #"label.text = String.localizedStringWithFormat(String(localized: "%lld ducks"), n)"#
    ),
    (
      #"let t = String(format: String(localized: "%lld duck%@"), n, n == 1 ? "" : "s")"#,
      #"let t = String.localizedStringWithFormat(String(localized: "%lld ducks"), n)"#
    ),
    (#"Text(n == 1 ? "1 duck" : "\(n) ducks")"#, #"Text("\(n) ducks")"#),
    (
      #"let t = n == 1 ? String(localized: "1 duck") : String(localized: "\(n) ducks")"#,
      #"let t = String(localized: "\(n) ducks")"#
    ),
  ])
  func aChoiceByACountBecomesOnePlural(code: String, wrapped: String) throws {
    let project = try wrapping(code)
    #expect(try line(of: project) == wrapped)
    #expect(try forms(of: "%lld ducks", in: project) == ["%lld duck", "%lld ducks"])
  }

  @Test func aNumberThatChoosesAPluralCountsWhateverItsName() throws {
    let code =
      "  let flockNumber: Int = n\n  let s = flockNumber == 1 ? \"\" : \"s\"\n"
      + #"label.text = "\(flockNumber) duck\(s)""#
    #expect(try forms(of: "%lld ducks", in: wrapping(code)) == ["%lld duck", "%lld ducks"])
  }

  @Test func zeroKeepsTheSingularThatItHad() throws {
    let project = try wrapping(#"label.text = n > 1 ? "\(n) ducks" : "At most one duck""#)
    #expect(try forms(of: "%lld ducks", in: project) == ["At most one duck", "At most one duck", "%lld ducks"])
  }

  @Test func theTranslationsOfTwoLookupsBecomeTheFormsOfOne() throws {
    let project = try wrapping(
      #"let t = n == 1 ? NSLocalizedString("one", comment: "") : String(format: NSLocalizedString("many", comment: ""), n)"#,
      tables: [english: #"one = "1 duck"; many = "%d ducks";"#, german: #"one = "1 Ente"; many = "%d Enten";"#])
    #expect(
      try line(of: project) == #"let t = String(format: NSLocalizedString("many", comment: ""), locale: .current, n)"#)
    #expect(
      try forms(of: "many", in: project).suffix(2).map { $0.replacing("%arg", with: "%d") } == ["%d duck", "%d ducks"])
    #expect(
      try forms(of: "many", in: project, locale: "de").suffix(2).map { $0.replacing("%arg", with: "%d") } == [
        "%d Ente", "%d Enten",
      ])
  }

  private static let pair =
    #"let t = n == 1 ? String(format: NSLocalizedString("one", comment: ""), name) : String(format: NSLocalizedString("many", comment: ""), n, name)"#
  private static let pairTexts = #"one = "The duck of %@"; many = "%d ducks of %@";"#

  @Test(arguments: [
    ("ru", #"one = "Утка %@"; many = "%d уток %@";"#), ("de", #"one = "%@s Ente"; many = "%@ hat %d Enten";"#),
    ("ja", #"one = "%@のアヒル"; many = "%d羽の%@のアヒル";"#),
  ])
  func twoLookupsStayWhereOneEntryWouldChangeATranslation(locale: String, texts: String) throws {
    let tables = [english: Self.pairTexts, "\(locale).lproj/Localizable.strings": texts]
    #expect(try line(of: wrapping(Self.pair, tables: tables)) == Self.pair)
  }

  @Test func aSingularKeepsItsTranslationWhereThePluralHasNone() throws {
    let project = try wrapping(Self.pair, tables: [english: Self.pairTexts, german: #"one = "Die Ente von %@";"#])
    #expect(try forms(of: "many", in: project, locale: "de").suffix(2) == ["Die Ente von %2$@", "%1$d ducks of %2$@"])
  }

  @Test func aCatalogKeepsTheTextOfAKeyThatIsNoText() throws {
    let table = CatalogSamples.text(["pond_name": ["localizations": ["en": CatalogSamples.unit("Pond")]]])
    let code = #"label.text = String(localized: "pond_name"); label.text = "Deep lake""#
    #expect(try wrapping(code, tables: [Self.catalog: table]).text(Self.catalog).contains(#""manual""#))
  }

  @Test func aTextStaysWhereAGeneratedTranslationWouldShowItsKey() throws {
    let code = #"label.text = NSLocalizedString("pond_name", comment: ""); label.text = "Deep lake""#
    let tables = [english: "pond_name = Pond;", german: "/* Generated file, do not edit. */\n\npond_name = Teich;"]
    #expect(try line(of: wrapping(code, tables: tables)) == code)
  }

  @Test func aLiteralThatIsTheKeyOfAnotherTextStays() throws {
    let code = #"label.text = NSLocalizedString("LOG_OUT", comment: ""); label.text = "LOGIN""#
    #expect(try line(of: wrapping(code, tables: [english: #"LOG_OUT = "Log out"; LOGIN = "Log in";"#])) == code)
  }

  @Test func otherLanguagesGetAStubForAKeyThatIsNoText() throws {
    let project = try wrapping(
      #"label.text = NSLocalizedString("pond_name", comment: ""); label.text = "Deep lake""#,
      tables: [english: "pond_name = Pond;", german: "pond_name = Teich;"])
    #expect(try project.texts(german) == ["pond_name": "Teich", "deep_lake": "Deep lake"])
  }
}
