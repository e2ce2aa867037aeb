import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// The symbols that Xcode makes of a catalog's manual keys.
struct StringSymbolTests {
  private let catalog = "Sources/Pond/Localizable.xcstrings"

  private func package(manual keys: [String], code: String = "") throws -> Request {
    let entries = keys.map {
      JSONValue.Member($0, ["extractionState": "manual", "localizations": ["en": CatalogSamples.unit("Text")]])
    }
    return try Request([
      "Package.swift":
        #"import PackageDescription; let package = Package(name: "Pond", defaultLocalization: "en", targets: [.target(name: "Pond")])"#,
      catalog: CatalogSamples.text(JSONValue(members: entries)), "Sources/Pond/Pond.swift": code,
    ])
  }

  @Test(arguments: [
    ("auth.login.password", "authLoginPassword"), ("CFBundleDisplayName", "cfbundleDisplayName"),
    ("share.expiry.3days", "shareExpiry3Days"), ("CHAT_COOKIE_USE", "chatCookieUse"), ("123abc", "_123Abc"),
  ])
  func namesAreXcodes(key: String, name: String) {
    #expect(AccessorNaming.xcode.path(of: Key(key)) == [name])
  }

  @Test(arguments: [("OK", "oK"), ("URLSession", "urlSession"), ("OK_button", "ok_button"), ("2fa_title", "fa_title")])
  func namesAreRSwifts(key: String, name: String) {
    #expect(AccessorNaming.rSwift.path(of: Key(key)) == [name])
  }

  @Test func checkReportsAClashAndAKeyWithoutAName() throws {
    let findings = try package(manual: ["Feed", "Feed…", "Pond", "Type", "…"]).checked
    #expect(findings.filter { $0.hasPrefix("duplicate-key") } == ["Feed…", "Type", "…"].map { "duplicate-key " + $0 })
  }

  @Test func aNewKeyOptsOutAndTheOldOneKeepsItsSymbol() throws {
    let code = """
      extension String { var localized: String { NSLocalizedString(self, bundle: .module, comment: "") } }
      let texts = ["Feed".localized, "Pond".localized]
      """
    let project = try package(manual: ["Feed…"], code: code).gating(Extract().run).project
    #expect(try project.catalogEntries(catalog).filter { $1.contains("generatesSymbol") }.map(\.key) == ["Feed"])
    #expect(try project.checked.filter { $0.hasPrefix("duplicate-key") } == [])
  }

  @Test func aRenameDoesNotMakeACallMeanAnotherKey() throws {
    let project = try package(manual: ["feed.weekly", "feedDaily"], code: "import SwiftUI\nlet a = Text(.feedWeekly)")
    let cause = failure { try project.gated(Rename("feed.weekly", to: "feed.daily").run(project)) }
    #expect(cause?.contains("Xcode makes one symbol of") == true)
  }
}
