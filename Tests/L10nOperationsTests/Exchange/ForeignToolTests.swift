import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Files as Xcode and translation services spell them.
struct ForeignToolTests {
  private func substituted(_ name: String) throws -> Request {
    let forms: JSONValue = [
      "plural": ["one": CatalogSamples.unit("%arg duck"), "other": CatalogSamples.unit("%arg ducks")]
    ]
    let variable: JSONValue = ["argNum": 2, "formatSpecifier": "lld", "variations": forms]
    return try ExchangeSamples.catalog([
      "en": [
        "stringUnit": ["state": "translated", "value": JSONValue("%1$@ has %#@\(name)@")],
        "substitutions": JSONValue(members: [.init(name, variable)]),
      ]
    ])
  }

  @Test func aSubstitutionIsExportedAsXcodeSpellsIt() throws {
    #expect(
      try substituted("n").exportedUnits("de") == [
        "k: %1$@ has %2$#@n@", "k|==|substitutions.n.plural.one: %2$lld duck",
        "k|==|substitutions.n.plural.other: %2$lld ducks",
      ])
  }

  @Test(arguments: [("%2$#@n@", "%2$lld"), ("%#@n@", "%arg")])
  func xcodesSpellingAndTheCatalogsOwnImportAlike(variable: String, number: String) throws {
    let project = try substituted("n")
    let outcome = try project.importing(
      ("k", "%1$@ has " + variable, "%1$@ hat " + variable),
      ("k|==|substitutions.n.plural.other", number + " ducks", number + " Enten"), into: ExchangeSamples.catalogName)
    #expect(
      try project.forms(of: "k", in: "de", after: outcome) == [
        "=%1$@ hat %#@n@", "substitutions.n.plural.other=%arg Enten",
      ])
  }

  @Test func aUnitWithNothingToTranslateSaysSo() throws {
    let data = try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals]).exporting("de")
    let units = try ExchangeFormat.read(path: "/a", data: data, languages: LanguageLabels(base: "en")).flatMap(\.units)
    #expect(units.map { $0.note?.hasPrefix("Nothing to translate") == true } == [true, false, false])
  }

  @Test func aDraftNeedsReview() throws {
    let project = try Request([english: "k = Pond;"])
    let outcome = try project.importing(("k", "Pond", "Teich?"), state: "needs-translation")
    #expect(try project.applying(outcome.changes).text(german).contains("l10n:review"))
  }

  @Test(arguments: [("One\nTwo", ["=Eins\nZwei"]), ("One, two", [])])
  func aSpelledOutLineBreakIsMendedOrHeldBack(source: String, forms: [String]) throws {
    let project = try Request([english: "k = \"\(source)\";"])
    let outcome = try project.importing(("k", source, #"Eins\nZwei"#))
    #expect(try project.forms(of: "k", in: "de", after: outcome) == forms)
    #expect(outcome.findings.isEmpty == !forms.isEmpty)
  }

  @Test(arguments: [
    "source,target\nk,Teich\n", "source,target\nPond,Teich\n", "Key,Value\nk,Teich\n",
    "location,source,target,id,fuzzy,context\n,Pond,Teich,,False,k\n",
  ])
  func otherToolsHeadingsAreUnderstood(sheet: String) throws {
    let project = try Request([english: "k = Pond;"])
    #expect(try project.forms(of: "k", in: "de", after: project.importing(Bytes(sheet), locale: "de")) == ["=Teich"])
  }

  @Test(arguments: ["global", "", "de.strings", "/main/App/de.lproj/Localizable.strings", "main/App/" + english])
  func aServicesOriginalFindsTheTable(original: String) throws {
    let project = try Request(["App/" + english: #""pond.title" = "Pond";"#])
    let outcome = try project.importing(("pond.title", "pond.title", "Teich"), into: original)
    #expect(outcome.paths == ["App/" + german])
  }

  @Test(arguments: [
    "n.one,%d Ente\nn.other,%d Enten", "n[0],%d Ente\nn[1],%d Enten", "n##{one},%d Ente\nn##{other},%d Enten",
    #"n,"{""one"":""%d Ente"",""other"":""%d Enten""}""#, "n,%d Ente\u{1E}\u{1E}%d Enten",
    #"n,"{count, plural, one {# Ente} other {{count} Enten}}""#,
  ])
  func everySpellingOfAPluralGivesItsForms(rows: String) throws {
    let project = try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals])
    #expect(
      try project.forms(of: "n", in: "de", after: project.importing(Bytes("key,de\n" + rows))) == [
        "=%#@v@", "substitutions.v.plural.one=%d Ente", "substitutions.v.plural.other=%d Enten",
      ])
  }

  @Test(arguments: [("cs", ["one", "few", "other"]), ("pl", ["one", "few", "many", "other"])])
  func numberedFormsGoByTheirCount(language: String, categories: [String]) throws {
    let project = try ExchangeSamples.catalog(["en": ExchangeSamples.ducks])
    let units = categories.enumerated().map {
      "<trans-unit id='7[\($0)]' resname='k'><source>%lld duck</source><target>%lld \($1)</target></trans-unit>"
    }
    let text = """
      <xliff><file target-language='\(language)'><body><group restype='x-gettext-plurals'>\(units.joined())</group>
      </body></file></xliff>
      """
    #expect(
      try project.forms(of: "k", in: LocaleName(language), after: project.importing(Bytes(text)))
        == categories.map { "plural.\($0)=%lld \($0)" })
  }

  @Test(arguments: ["n,%d Enten", #"n,"{n, plural, one {{a} b} other {c}}""#, "n[6],%d Enten"])
  func aPluralThatCannotBeReadIsReported(row: String) throws {
    let outcome = try Request([ExchangeSamples.pluralsName: ExchangeSamples.plurals]).importing(Bytes("key,de\n" + row))
    #expect(outcome.changes.isEmpty)
    #expect(outcome.findings.map(\.rule) == [.pluralStructure])
  }

  @Test(arguments: [("[%i] Enten", [RuleName.formatSyntax]), ("[%1$i] Enten", [.formatSyntax]), ("[%d] Enten", [])])
  func aUniversalPlaceholderIsHeldBack(text: String, rules: [RuleName]) throws {
    let outcome = try Request([english: #""n" = "%d ducks";"#, german: ""]).importing(Bytes("key,de\nn," + text))
    #expect(outcome.findings.map(\.rule) == rules)
    #expect(outcome.changes.isEmpty == !rules.isEmpty)
  }
}
