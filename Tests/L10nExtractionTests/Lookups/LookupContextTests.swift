import Testing

@testable import L10nExtraction
@testable import L10nKit
@testable import L10nProject

struct LookupContextTests {
  @Test(arguments: [
    (#"Button("k") {}"#, "Button"), (#"self.label.text = NSLocalizedString("k", comment: "")"#, "label.text"),
    (#"UIAlertAction(title: String(format: NSLocalizedString("k", comment: ""), n))"#, "UIAlertAction(title:)"),
  ])
  func tellsWhatShowsAText(code: String, shownBy: String) throws {
    let scan = try Scan("struct Pond { func feed() { \(code) } }")
    let context = try #require(scan.uses.first.flatMap { scan.index.context(at: $0.location) })
    #expect([context.typeName, context.functionName, context.shownBy] == ["Pond", "feed", shownBy])
  }
}
