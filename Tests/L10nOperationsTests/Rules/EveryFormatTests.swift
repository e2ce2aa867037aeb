import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// One fault gives one finding, whichever format holds it, and the other commands agree with `check`.
struct EveryFormatTests {
  enum Storage: CaseIterable {
    case strings, xml, catalog, deviceRule

    func files(en: String, de: String) -> [String: String] {
      func table(_ text: String) -> String {
        let escaped = XMLEscaping.text(text)
        let rule =
          "<dict><key>NSStringDeviceSpecificRuleType</key><dict><key>mac</key><string>\(escaped)</string></dict></dict>"
        return switch self {
        case .strings, .catalog: "k = \(OpenStepEscapes.quoted(text));"
        case .xml: infoPlist(["k": escaped])
        case .deviceRule: infoPlist([:], then: "<key>k</key>" + rule)
        }
      }
      let suffix = self == .deviceRule ? "dict" : ""
      guard self == .catalog else { return [english + suffix: table(en), german + suffix: table(de)] }
      let units: JSONValue = ["de": CatalogSamples.unit(de), "en": CatalogSamples.unit(en)]
      return [ExchangeSamples.catalogName: CatalogSamples.text(["k": ["localizations": units]])]
    }
  }

  private static let faults: [(en: String, de: String, rule: String, mended: String)] = [
    ("%d%% of %@", "%d% %@", "format-mismatch", "%d%% %@"),
    ("%d%% of %@", "%d% nach %@", "format-mismatch", "%d%% nach %@"),
    ("Done: %d%%", "Fertig: %d%", "format-syntax", "Fertig: %d%%"),
    ("%d in %@", "In %@: %d", "format-mismatch", "In %2$@: %1$d"),
    ("Feed \"%@\"?", #"\"%@\" füttern?"#, "double-escape", "\"%@\" füttern?"),
    ("One\nTwo", #"Eins\nZwei"#, "double-escape", "Eins\nZwei"),
  ]

  @Test(arguments: faults, Storage.allCases)
  func aFaultIsFoundAndMended(fault: (en: String, de: String, rule: String, mended: String), storage: Storage) throws {
    let project = try Request(storage.files(en: fault.en, de: fault.de))
    #expect(try project.checked == [fault.rule + " de k"])
    #expect(try project.diffed("de") == [fault.rule + " de k"])
    let outcome = try Fix().run(project).outcome
    #expect(
      try project.forms(of: "k", in: "de", after: outcome).map { $0.drop { $0 != "=" } } == ["=" + fault.mended[...]])
  }

  @Test(
    arguments: [("20% organic", "Zu 20% Bio"), ("%d%% done", "%%%d bitti"), ("%Y-%m-%d", "%d.%m.%Y")],
    Storage.allCases.dropLast())
  func proseStaysQuiet(texts: (en: String, de: String), storage: Storage) throws {
    #expect(try Request(storage.files(en: texts.en, de: texts.de)).checked == [])
  }

  @Test(arguments: ["%d% %@", "%d% nach %@", "%'d in %@"], Storage.allCases.dropLast())
  func whatIsAnErrorIsNotImported(text: String, storage: Storage) throws {
    let project = try Request(storage.files(en: "%d%% of %@", de: "%d%% von %@"))
    let outcome = try project.importing(Bytes("Key,de\nk,\(text)\n"))
    #expect(outcome.paths == [])
    #expect(outcome.findings.labels == ["format-mismatch de k"])
  }

  @Test(arguments: Storage.allCases) func anArgumentsNameIsForCatalogsOnly(storage: Storage) throws {
    let project = try Request(storage.files(en: "%d ducks", de: "%(count)d Enten"))
    #expect(try project.checked == (storage == .catalog ? [] : ["format-mismatch de k"]))
  }

  @Test(arguments: [("Fed: %d%", "format-syntax"), ("%1$d for %1$@", "format-mismatch")], Storage.allCases)
  func theBaseHasFaultsOfItsOwn(fault: (text: String, rule: String), storage: Storage) throws {
    let checked = try Request(storage.files(en: fault.text, de: fault.text)).checked
    #expect(checked.contains(fault.rule + " en k"))
  }
}
