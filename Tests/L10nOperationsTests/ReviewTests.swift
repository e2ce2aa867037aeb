import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// From a reworded base text to the approval of its translations.
struct ReviewTests {
  private let french = "fr.lproj/Localizable.strings"
  private var tables: [String: String] {
    [
      english: "pause = Pause;\npond = Pond;\n", german: "pause = Anhalten;\npond = Teich;\n",
      french: "pause = Suspendre;\npond = Mare;\n",
    ]
  }

  private func setting(_ text: String, locale: LocaleName? = nil, review: Bool, in project: Request) throws -> Outcome {
    var set = SetText(text, for: EditEntry(key: "pause"))
    (set.entry.locale, set.asksForReview) = (locale, review)
    return try set.run(project)
  }

  private func inReview() throws -> Request {
    let project = try Request(tables)
    return try project.applying(setting("Pause all", review: true, in: project).changes)
  }

  private func approving(_ keys: [Key] = [], in locales: [LocaleName] = [], of project: Request) throws -> Request {
    var approve = Approve()
    (approve.keys, approve.locales) = (keys, locales)
    return try project.applying(approve.run(project).changes)
  }

  @Test func setMarksWhatItOutdates() throws {
    #expect(try setting("Pause all", review: false, in: Request(tables)).paths.sorted() == [german, english, french])
  }

  @Test func theSameTextOrATranslationOutdatesNothing() throws {
    #expect(try setting("Pause", review: true, in: Request(tables)).paths == [])
    #expect(try setting("Stopp", locale: "de", review: false, in: Request(tables)).notices.isEmpty)
    #expect(failure { try setting("Stopp", locale: "de", review: true, in: Request(tables)) } != nil)
  }

  @Test func aReviewKeepsTheTextAndApprovalRestoresTheFile() throws {
    let project = try inReview()
    #expect(try project.diffed() == ["untranslated de pause", "untranslated fr pause"])
    #expect(try project.texts(german)["pause"] == "Anhalten")
    #expect(try approving(of: project).text(german) == tables[german])
  }

  @Test func approvalKeepsToItsKeysAndLocales() throws {
    #expect(try approving(in: ["de"], of: inReview()).diffed() == ["untranslated fr pause"])
    #expect(try approving(["pond"], of: inReview()).diffed().count == 2)
    #expect(failure { try approving(["paus"], of: inReview()) }?.contains(#"did you mean "pause""#) == true)
  }

  @Test func aStubIsNeitherMarkedNorApproved() throws {
    let gap = try Request([english: "pause = Pause; pond = Pond;", german: "pond = Teich;"])
    let stubbed = try gap.applying(gap.stubbing("de").changes)
    let reworded = try stubbed.applying(setting("Pause all", review: true, in: stubbed).changes)
    #expect(try approving(of: reworded).text(german).contains("l10n:stub"))
  }

  @Test func everyFormOfACatalogsPluralIsMarked() throws {
    let localizations: JSONValue = [
      "de": CatalogSamples.varied("plural", ["one": "%lld Pause", "other": "%lld Pausen"]),
      "en": CatalogSamples.varied("plural", ["one": "%lld break", "other": "%lld breaks"]),
    ]
    let catalog = CatalogSamples.text(["pause": ["localizations": localizations]])
    let project = try Request(["Localizable.xcstrings": catalog])
    var set = SetText("%lld pauses", for: EditEntry(key: "pause"))
    (set.entry.form, set.asksForReview) = ("other", true)
    let marked = try project.applying(set.run(project).changes)
    #expect(try marked.text("Localizable.xcstrings").ranges(of: "needs_review").count == 2)
    #expect(try approving(of: marked).text("Localizable.xcstrings") == catalog.replacing("breaks", with: "pauses"))
  }
}
