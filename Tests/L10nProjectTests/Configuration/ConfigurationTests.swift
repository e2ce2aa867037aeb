import Testing

@testable import L10nOperations
@testable import L10nProject

struct ConfigurationTests {
  let tables = [english: #""a" = "%@ A";"#, german: #""a" = "Ä";"#, "fr.lproj/Localizable.strings": #""a" = "À";"#]

  private func project(_ settings: String, adding more: [String: String] = [:]) throws -> Request {
    try Request(tables.merging(["l10n.json": settings]) { $1 }.merging(more) { $1 })
  }

  @Test(arguments: [
    (#"{"exclud": []}"#, #"l10n.json:1:2: there is no setting "exclud"; did you mean "exclude"?"#),
    ("{\n\"rules\": {\"unused-keys\": \"off\"}}", #"did you mean "unused-key"?"#),
    (#"{"rules": {"syntax": "fatal"}}"#, #""error", "warning", "note" or "off""#),
    (#"{"base": "klingonese"}"#, "not a known locale"), (#"{"bundles": [{}]}"#, #"needs a "path""#),
    (#"{"version": 2}"#, "only version 1"), ("[]", "expected an object"), (#"{"swiftUI": 1}"#, "true or false"),
  ])
  func aMistakeIsNamed(settings: String, message: String) {
    #expect(failure { try project(settings) }?.contains(message) == true, "\(failure { try project(settings) } ?? "")")
  }

  /// A file as the first release documents it, with every setting. It has to stay readable.
  @Test func versionOneOpensWhole() throws {
    let settings = """
      {"version": 1, "base": "en", "exclude": ["Samples"], "routines": ["tr"], "editable": ["de.lproj"],
       "swiftUI": true, "editProject": false, "rules": {"unused-key": "off"},
       "bundles": [{"path": ".", "sources": ["App"], "base": "en", "skip": false, "codeIsBase": false}],
       "overrides": [{"paths": ["*.strings"], "locales": ["fr"], "rules": {"format-unused": "off"}}]}
      """
    let project = try project(settings, adding: ["App/a.swift": #"tr("b")"#, "Samples/\(german)": "broken"])
    #expect(try project.checked.map { $0.prefix { $0 != " " } } == ["format-unused", "undefined-key"])
  }

  @Test func theLastMatchingSettingWins() throws {
    let settings = """
      {"rules": {"format-unused": "error"}, "overrides": [{"locales": ["French"], "rules": {"format-unused": "note"}}]}
      """
    #expect(try Check().run(project(settings)).findings.map(\.severity) == [.error, .note])
  }

  @Test func aSettingRaisesARuleOfNotesButNoSideNote() throws {
    let plural = CatalogSamples.varied("plural", ["one": "%lld canard", "other": "%lld canards"])
    let project = try Request([
      "Localizable.xcstrings": CatalogSamples.text(["%lld ducks": ["localizations": ["fr": plural]]]),
      "a.swift": #"String(localized: "\(3) ducks"); NSLocalizedString(key(), comment: "")"#,
      "l10n.json": #"{"rules": {"plural-category": "error", "non-literal-key": "error"}}"#,
    ])
    let findings = try Check().run(project).findings
    #expect(findings.filter { $0.rule == .pluralCategory }.map(\.severity) == [.note])
    #expect(findings.filter { $0.rule == .nonLiteralKey }.map(\.severity) == [.error])
  }

  @Test func anOverrideGoesByPath() throws {
    let settings = #"{"overrides": [{"paths": ["de.lproj"], "rules": {"format-unused": "off"}}]}"#
    #expect(try project(settings).checked == ["format-unused fr a"])
  }

  @Test func aCommentSilencesOneEntryOrAllItsTranslations() throws {
    let own = try project("{}", adding: [german: "/* l10n:ignore format-unused */\n\"a\" = \"Ä\";"])
    #expect(try own.checked == ["format-unused fr a"])
    let all = try project("{}", adding: [english: "// Title. l10n:ignore extra-key, format-unused\n\"a\" = \"%@ A\";"])
    #expect(try all.checked == [])
  }

  @Test func whatInitWritesChangesNothing() throws {
    let files = [
      "App/\(english)": #""a" = "A";"#, "App/View.swift": #"NSLocalizedString("new", comment: "")"#,
      "Widget/fr.lproj/Localizable.strings": #""w" = "W";"#, "Widget/W.swift": #"NSLocalizedString("w", comment: "")"#,
      "Widget/Info.plist": infoPlist(["CFBundleDevelopmentRegion": "fr"]), "Vendor/\(german)": #""v" = "V";"#,
    ]
    let before = try Request(files)
    let after = try before.applying(Initialize().run(before).outcome.changes)
    #expect(after.configuration.bundles.map(\.folder) == ["/p/App", "/p/Vendor", "/p/Widget"])
    #expect(try after.checked == before.checked)
    #expect(try Initialize().run(after).outcome.changes.isEmpty)
  }
}
