import Foundation

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject
@testable import l10n

/// Feeds the parsers of what translation services answer, and the checks that an answer then passes.
enum AnswerFuzzer {
  private static let table: String = """
    a = "Feed %@ and %lld <b>ducks</b>"; b = "See [help](https://example.com/%@)"; c = "100% of ${pond}";
    """

  private static let fixture: (plan: TranslationPlan, deepL: DeepLProvider) = {
    var job = Translate()
    job.locales = ["de"]
    // It only parses, and sends nothing.
    let (url, settings) = ("http://127.0.0.1", ProviderSettings())
    do {
      let files = MemoryFiles(["/p/en.lproj/Localizable.strings": Bytes(table)])
      return (
        try job.run(Request(Selection(workingFolder: "/p"), files: files)),
        try DeepLProvider(url: url, key: nil, settings: settings)
      )
    } catch {
      fatalError("\(error)")
    }
  }()

  /// The data is read as an HTTP response, and as the body of each provider's answer.
  static func run(_ data: Bytes) {
    let response = HTTPResponse(data)
    _ = response?.failure(at: Date(timeIntervalSince1970: 0))
    let (plan, body) = (fixture.plan, response?.body ?? data)
    for batch in plan.batches(within: TranslationBatch.Limits(texts: 50, bytes: 1000)) {
      let replies = [
        fixture.deepL.translations(in: body, of: batch), CommandProvider.translations(in: body),
        ChatAnswer(body).translations(ids: batch.units.map(\.id), promptLength: 1000),
      ]
      for case .success(let texts) in replies {
        let changes = try? plan.outcome(with: batch.answers(from: texts)).outcome.changes
        let report = changes.flatMap { try? Diff().run(plan.request.applying($0)) }
        expect(report?.count(.error) == 0, "an answer led to an error")
      }
    }
  }
}
