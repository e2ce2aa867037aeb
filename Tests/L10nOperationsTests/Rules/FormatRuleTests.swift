import Testing

@testable import L10nOperations
@testable import L10nProject

struct FormatRuleTests {
  private func verdict(_ base: String, _ translation: String, code: String = "") throws -> [String] {
    let files = [english: "\"k\" = \"\(base)\";", german: "\"k\" = \"\(translation)\";"]
    let project = try Request(files.merging(code.isEmpty ? [:] : ["a.swift": code]) { $1 })
    return try Check().run(project).findings.map { "\($0.severity.rawValue) \($0.rule.rawValue)" }
  }

  @Test(arguments: [
    ("%d left", "%i übrig"), ("%d in %@", "%2$@: %1$d"), ("%@", "%1$@ %1$@"), ("20% organic", "20% aus Bayern"),
    ("Save 20%", "20%ige Ersparnis"), ("%d%% done", "%d %% fertig"), ("%.1f km", "%.2f km"), ("%ld", "%lld"),
    ("a%20b", "c%2Fd"), ("%1$@ of %2$@", "%@ von %@"), ("%*d", "%*d"),
  ])
  func agrees(base: String, translation: String) throws {
    #expect(try verdict(base, translation) == [])
  }

  @Test(arguments: [
    ("%d", "%@"), ("%@", "%d"), ("%f", "%d"), ("%@", "%@ %@"), ("%d of %@", "%2$@"), ("%@ posts", "% publicacions"),
    ("%d done", "%d zu 100% sicher"), ("%@", "%s"),
  ])
  func crashesOrMisprints(base: String, translation: String) throws {
    #expect(try verdict(base, translation) == ["error format-mismatch"])
  }

  @Test(arguments: [("%lld", "%d"), ("Hello", "Hallo %@")])
  func isDoubtful(base: String, translation: String) throws {
    #expect(try verdict(base, translation) == ["warning format-mismatch"])
  }

  @Test func proseCountsOnceTheCodeFormatsIt() throws {
    let code = #"String(format: NSLocalizedString("k", comment: ""))"#
    #expect(try verdict("All done", "100% sicher", code: code) == ["error format-mismatch"])
  }

  @Test func anEmptyTranslationIsOneFinding() throws {
    #expect(try verdict("<b>%@</b> left", "") == ["warning empty-value"])
  }

  @Test func anInterpolationMayLeaveOutAMereCount() throws {
    let forms =
      #"{"plural": {"other": {"stringUnit": {"state": "translated", "value": "%2$@ ducks"}},"#
      + #""one": {"stringUnit": {"state": "translated", "value": "%2$@ duck"}}}}"#
    let catalog = """
      {"sourceLanguage": "en", "version": "1.0", "strings": {"ducks %lld %@": {"localizations": {
        "en": {"stringUnit": {"state": "translated", "value": "%#@n@"},
          "substitutions": {"n": {"formatSpecifier": "lld", "variations": \(forms)}}},
        "ko": {"stringUnit": {"state": "translated", "value": "오리 %2$@"}}}}}}
      """
    let findings = try Check().run(Request(["Localizable.xcstrings": catalog])).findings
    #expect(findings.filter { $0.rule == .formatMismatch }.map(\.severity) == [.warning])
  }

  @Test(arguments: [("% of %@", true), ("% de %@", true), ("% dmin %@", false), ("% d %@", false)])
  func aSpecifierThatLostItsLetterTakesTheNextWords(translation: String, isGarbled: Bool) throws {
    #expect(try verdict("%d of %@", translation) == (isGarbled ? ["warning format-syntax"] : []))
  }

  @Test func aGeneratedAccessorThatTheAppBypassesFormatsNothing() throws {
    let accessor = """
      // Generated using SwiftGen, do not edit
      enum L10n { static func k(_ p1: Float) -> String { String(format: NSLocalizedString("k", comment: ""), p1) } }
      """
    let files = [english: #"k = "Not 100% guaranteed";"#, "L10n.swift": accessor, "b.swift": "L10n.k(1)"]
    #expect(try Request(files).checked == ["format-mismatch en k"])
    #expect(try Request(files.merging(["b.swift": #"String(localized: "k")"#]) { $1 }).checked == [])
  }
}
