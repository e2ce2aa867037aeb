import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What a reviewer's verdicts do to a translation that awaits review.
struct ReviewImportTests {
  private let project: Request

  init() throws {
    project = try ExchangeSamples.catalog([
      "en": CatalogSamples.unit("Pond"), "de": CatalogSamples.unit("Pfütze", "needs_review"),
    ])
  }

  private func importing(_ row: String, into project: Request) throws -> Request {
    try project.applying(project.importing(Bytes("Key,de,State,Reason\nk," + row)).changes)
  }

  private func state(in project: Request) -> Message.State? {
    project.tables.contents(of: project.layout.tables).first?.translation("de")?.table["k"]?.message.state
  }

  @Test(arguments: [
    ("Teich,needs review", Message.State.translated), ("Pfütze,needs review", .needsReview),
    ("Teich,draft", .needsReview), ("Pfütze,rejected", .new), ("Teich,rejected", .needsReview),
  ])
  func aCorrectionEndsTheReviewAndARejectionUndoesTheTranslation(row: String, expected: Message.State) throws {
    #expect(try state(in: importing(row, into: project)) == expected)
  }

  @Test func aReasonIsKeptUntilTheTextIsTranslatedAgain() throws {
    let rejected = try importing("Pfütze,rejected,Too small", into: project)
    #expect(try rejected.forms(of: "k", in: "de") == ["=Pfütze"])
    #expect(
      try rejected.text(Rejections.fileName).contains(
        #"{"bundle":".","table":"Localizable","key":"k","locale":"de","form":null,"text":"Pfütze","reason":"Too small"}"#
      ))
    #expect(try !importing("Teich,", into: rejected).files.exists("/p/" + Rejections.fileName))
  }

  @Test func theReasonReachesTranslatorsAndMachines() throws {
    let rejected = try importing("Pfütze,rejected,Too small", into: project)
    #expect(try rejected.exportedUnits("de", untranslated: true) == ["k: Pond"])
    #expect(try rejected.exporting("de").string.contains(#"a reviewer has rejected "Pfütze": Too small"#))
    let run = try rejected.translating("de") { _, _ in "Teich" }
    #expect(run.batches.first?.units.first?.rejection?.reason.description.hasSuffix("Too small") == true)
    #expect(try run.project.forms(of: "k", in: "de") == ["=Teich"])
    #expect(!run.project.files.exists("/p/" + Rejections.fileName))
  }

  @Test func aNewerListOfRejectionsIsNotOverwritten() throws {
    let project = try Request([english: "k = Pond;", Rejections.fileName: #"{"version": 2, "rejections": []}"#])
    #expect(failure { try importing("Teich,", into: project) }?.contains("a later release") == true)
  }
}
