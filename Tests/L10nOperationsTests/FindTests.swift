import Testing

@testable import L10nKit
@testable import L10nOperations

struct FindTests {
  private let files = [
    english: """
    ducks = "%d ducks"; delete = "Delete %@"; all = "Delete all"; street = "Street"; sale = "20% off";
    long = "Ducks must not be fed bread, as it harms them"; from = "%1$@ from %2$@"; next = "→";
    """,
    german: """
    ducks = "%d Enten"; delete = "„%@“ löschen"; all = "Alle löschen …"; street = "Straße"; from = "Von %2$@: %1$@";
    """,
    "ja.lproj/Localizable.strings": #"ducks = "アヒル%d羽";"#, "ar.lproj/Localizable.strings": #"ducks = "%d بطة";"#,
    "a.swift": "\n\nString(format: NSLocalizedString(\"ducks\", comment: \"\"), 12)",
  ]

  private func found(_ text: String, in files: [String: String]) throws -> [String] {
    try Find(text: text).run(Request(files)).map { "\($0.locale) \($0.key.text)" }
  }

  @Test(arguments: [
    ("12 Enten", "de ducks"), ("1.234 Enten", "de ducks"), ("アヒル 3 羽", "ja ducks"), ("١٢ بطة", "ar ducks"),
    (#""Mein Teich" loschen"#, "de delete"), ("Alle löschen...", "de all"), ("Delete all", "en all"),
    ("STRASSE", "de street"), ("20% off", "en sale"), ("Von Ann: Hallo", "de from"), ("→", "en next"),
    ("Ducks must not be fed br…", "en long"), ("sale", "en sale"), ("%d Enten", "de ducks"),
    ("Von %2$@: %1$@", "de from"),
  ])
  func textOnAScreenLeadsToItsKey(text: String, match: String) throws {
    #expect(try found(text, in: files) == [match])
  }

  @Test(arguments: ["viele Enten hier", "Goose", ""])
  func otherTextLeadsNowhere(text: String) throws {
    #expect(try found(text, in: files) == [])
  }

  @Test func aMatchHasItsCallSites() throws {
    let locations = try Find(text: "12 Enten").run(Request(files)).flatMap(\.locations)
    #expect(locations.map(\.path) == ["/p/a.swift"])
    #expect(locations.map(\.position?.line) == [3])
  }

  @Test(
    arguments: [
      ("Text(.pondTitle)", [2]), ("R.string.localizable.pond_title()", [2]), ("show(.pondTitle)", []),
      (
        #"extension LocalizedStringKey { static let pond: LocalizedStringKey = "pond_title" }"# + "\nText(.pond)",
        [2, 3]
      ),
      ("enum Key: String { case pond_title }\nNSLocalizedString(Key.pond_title.rawValue, comment: \"\")", [3]),
    ] as [(String, [Int])])
  func aSymbolOrAConstantIsACallSite(code: String, lines: [Int]) throws {
    let entry =
      #"{"extractionState": "manual", "localizations": {"en": {"stringUnit": {"state": "translated", "value": "Pond"}}}}"#
    let catalog = #"{"sourceLanguage": "en", "version": "1.0", "strings": {"pond_title": \#(entry)}}"#
    let project = try Request(["Localizable.xcstrings": catalog, "a.swift": "import SwiftUI\n" + code])
    #expect(try Find(text: "Pond").run(project).flatMap(\.locations).compactMap(\.position?.line) == lines)
  }

  @Test func eachFormOfAPluralIsSearched() throws {
    let plural = CatalogSamples.varied("plural", ["one": "Eine Ente", "other": "%lld Enten"])
    let catalog = ["Localizable.xcstrings": CatalogSamples.text(["n %lld": ["localizations": ["de": plural]]])]
    #expect(try found("eine Ente", in: catalog) == ["de n %lld"])
    #expect(try found("7 Enten", in: catalog) == ["de n %lld"])
  }
}
