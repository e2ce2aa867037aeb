import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct WrapTests {
  private static let lookup = #"let name = NSLocalizedString("Pond", comment: "")"#

  private func wrapping(_ code: String, like model: String = lookup, table: String = "Pond = Pond;") throws -> (
    project: Request, left: [String]
  ) {
    let before = try Request([english: table, "b.swift": "import Foundation\n" + model, "a.swift": code])
    let outcome = try Wrap().run(before)
    return (before.applying(outcome.changes), outcome.findings.map(\.message.description))
  }

  @Test(arguments: [
    (lookup, #"NSLocalizedString("Deep lake", comment: "")"#),
    (#"let name = String(localized: "Pond")"#, #"String(localized: "Deep lake")"#),
    (
      #"func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }; let name = tr("Pond")"#,
      #"tr("Deep lake")"#
    ),
  ])
  func aLiteralIsWrappedAsItsTargetLooksTextUp(model: String, call: String) throws {
    let project = try wrapping("label.text  =  \"Deep lake\" // as is\r\n", like: model).project
    #expect(try project.text("a.swift") == "label.text  =  \(call) // as is\r\n")
    #expect(try project.keys() == ["Deep lake", "Pond"])
    #expect(try Wrap().run(project).paths == [])
  }

  @Test func aTableOfIdentifiersGetsAKeyInItsStyleOrLendsOne() throws {
    let project = try wrapping(
      "label.text = \"Deep lake\"\nlabel.text = \"Duck food\"", like: #"NSLocalizedString("pond_name", comment: "")"#,
      table: #"pond_name = Pond; feed_button = "Duck food";"#
    ).project
    #expect(try project.texts(english) == ["pond_name": "Pond", "feed_button": "Duck food", "deep_lake": "Deep lake"])
    #expect(try project.text("a.swift").contains(#"NSLocalizedString("feed_button""#))
  }

  @Test(arguments: [
    (#"label.text = "Saw \(pond.ducks) ducks""#, "is not certain"),
    (#"func f(depth: Double) { label.text = "Lake of \(depth) feet" }"#, "no specifier"),
    (#"label.text = "Deep lake"; if mode == "Deep lake" {}"#, "compares"),
  ])
  func whatCannotBeWrappedSafelyStaysWithTheReason(code: String, reason: String) throws {
    let (project, left) = try wrapping(code)
    #expect(try project.text("a.swift") == code)
    #expect(left.count == 1 && left[0].contains(reason), "\(left)")
  }

  @Test func wrappedCodeCompilesAndShowsTheSameText() throws {
    let code = #"""
      import Foundation
      func show(count: Int, name: String, isDeep: Bool) -> [String?] {
        let first = UILabel(), second = UILabel(), third = UILabel()
        first.text = "\(name) fed \(count) ducks, 100% of them"
        second.text = isDeep ? "A \"deep\" lake" : "Shallow lake"
        third.text = """
          Two lines
          of text
          """
        return [first.text, second.text, third.text]
      }
      """#
    let (project, left) = try wrapping(code)
    #expect(try left == [] && project.keys().count == 5)
    let standIn = "final class UILabel { var text: String? }\n"
    let main = #"for text in show(count: 3, name: "Ann", isDeep: true) { print(text ?? "") }"#
    #expect(
      try ScratchFolder(["a.swift": project.text("a.swift"), "main.swift": standIn + main]).compile([
        "a.swift", "main.swift",
      ])
        == "Ann fed 3 ducks, 100% of them\nA \"deep\" lake\nTwo lines\nof text\n")
  }
}
