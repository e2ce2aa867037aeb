import Foundation
import Testing

@testable import L10nExtraction
@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Wraps generated programs, and runs them before and after, in English and in a pseudo-language.
struct WrappedProgramTests {
  /// A function in which a text takes one way. Whatever it works out goes through `logic`.
  private struct Case {
    let code: String
    /// Whether all that the text does is to be shown.
    let isDisplayOnly: Bool
  }

  private static let nouns = ["duck", "swan", "frog", "reed", "heron", "newt"]

  /// Expressions over `count`, `name`, `year`, `depth` and `flag`.
  private static func text(_ word: String, _ random: inout SeededGenerator) -> String {
    let noun = random.pick(nouns)
    return random.pick([
      #""Feed the \#(word) \#(noun)""#,
      #""A \"\#(word)\" \#(noun) is 100% wet\t(really)""#,
      #""\(name) fed the \#(word) \#(noun), 5% of it""#,
      #""The \#(word) pond has " + name + " and " + "one \#(noun)""#,
      #"(count == 1 ? "1 \#(word) \#(noun) left" : "\(count) \#(word) \#(noun)s left")"#,
      #""\(name) saw \(count) \#(word) \#(noun)\(count == 1 ? "" : "s")""#,
      #""In \(year) the \#(word) pond was \(depth) deep""#,
      #""Turn the \#(word) pump \(flag ? "on" : "off") now""#,
      #""The \#(word) \#(noun) is \(Optional(name) ?? "nobody")""#,
      #"String(format: "Lost %d \#(word) \#(noun)%@", count, count == 1 ? "" : "s")"#,
      #""Next is \#(word) \#(noun) \(count + 4), which is \(name == "Ann")""#,
      #""Found " + String(count) + " \#(word) \#(noun)s""#,
      #"String(format: "The \#(word) \#(noun) ate %d of them", count)"#,
      "\"\"\"\n    Two \(word) lines\n    of text\n    \"\"\"",
    ])
  }

  private static func makeCase(_ number: Int, _ random: inout SeededGenerator) -> Case {
    let word = String(String(number).map { Array("bcdfghklmn")[$0.wholeNumberValue ?? 0] }) + "ish"
    let (text, plain) = (text(word, &random), #""Deep \#(word) lake""#)
    let shown: [String] = [
      "label.text = \(text)",
      "let words = \(text)\n  label.text = words",
      "func say(_ words: String) { label.text = words }\n  say(\(text))",
      "let say: (String) -> Void = { label.text = $0 }\n  say(\(text))",
      "for line in [\(text)] { label.text = line }",
      "label.text = Row\(number)(words: \(text)).words",
      "let kind = Kind\(number).deep\n  label.text = kind.rawValue\n  logic(kind.rawValue)",
      "for kind in Kind\(number).allCases.filter({ $0 != .x }) { label.text = kind.title }",
      "var rows: [[String]] = []\n  rows.append([\(text), \"k\"])\n  label.text = rows[0][0]\n  logic(rows[0][1])",
      "let ending = count == 1 ? \"\" : \"s\"\n  label.text = \"Fed \\(count) \(word) duck\\(ending)\"",
      "let row = [\"words\": \(text), \"icon\": \"k\"]\n  label.text = row[\"words\"]\n  logic(row[\"icon\"] ?? 0)",
      "let words: () -> String = { \(text) }\n  label.text = words()",
      "let words = \(plain)\n  label.text = words\n  logic(words == \"puddle\")",
      "var words: String?\n  words = \(text)\n  if let words { label.text = words }",
    ]
    let used: [String] = [
      "let words = \(text)\n  label.text = words\n  logic(words.hasSuffix(\"left\"))",
      "let words = \(text)\n  label.text = words\n  logic(words.count)",
      "let words = \(text)\n  label.text = words\n  logic(words.split(separator: \" \"))",
      "let words = \(plain)\n  label.text = words\n  logic([\(plain): 1][words] ?? 0)",
      "let row = Row\(number)(words: \(plain))\n  label.text = row.words\n  logic(row.words == \(plain))",
      "let field\(number) = UILabel()\n  field\(number).text = \(plain)\n  logic(field\(number).text?.first == \"D\")",
      "let say: (String) -> Void = { label.text = $0; logic($0.count) }\n  say(\(text))",
      "let words = Kind\(number).deep.rawValue\n  label.text = words\n  logic(Kind\(number)(rawValue: words) == nil)",
      "let rows = [[\"k\", \(plain)]]\n  label.text = rows[0][1]\n  for row in rows { logic(row[1]) }",
      "func fill(_ words: inout String) { words = \(plain); label.text = words }\n  var kept = name\n  fill(&kept)\n  logic(kept)",
      "let words = \(plain)\n  label.text = words\n  logic(words.lowercased() == \(plain.lowercased()))",
      "let words: NSString = \(plain)\n  label.text = String(describing: words)",
      "var words = \"You have \(word)\"\n  words += \" and more ducks\"\n  label.text = words",
    ]
    let isDisplayOnly = Bool.random(using: &random)
    let code = """
      struct Row\(number) { let words: String }
      enum Kind\(number): String, CaseIterable {
        case deep = "Deep \(word) pool", `default` = "A \\"\(word)\\" pool, 5% full", x
        var title: String { rawValue }  // shown
      }
      func run\(number)(count: Int, name: String, year: Int, depth: Double, flag: Bool, label: UILabel) {
        \(random.pick(isDisplayOnly ? shown : used))
      }

      """
    return Case(code: code, isDisplayOnly: isDisplayOnly)
  }

  /// Stands in for UIKit, and for the lookups, as Linux's Foundation selects no plural form.
  private static func harness(table: Table, caseCount: Int) -> String {
    let rows = table.entries.map { entry in
      let all = entry.message.compiled.forms.map(\.text)
      let forms = (all.count == 1 ? all : all.dropFirst().map { all[0].replacing(#/%(\d\$)?#@\w+@/#, with: $0) }).map {
        Syntax.Language.swift.literal($0)
      }
      return "\(Syntax.Language.swift.literal(entry.key.text)): [\(forms.joined(separator: ", "))],"
    }
    return #"""
      import Foundation
      final class UILabel { var text: String? { didSet { print("shown", (text ?? "").debugDescription) } } }
      func logic(_ value: Any) { print("logic", value) }
      nonisolated(unsafe) var isPseudo = false
      let table: [String: [String]] = [\#(rows.joined(separator: "\n"))]
      func NSLocalizedString(_ key: String, comment: String) -> String {
        table[key]!.map { isPseudo ? "«" + $0 + "»" : $0 }.joined(separator: "|")
      }
      extension String {
        static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
          let forms = format.components(separatedBy: "|")
          let isOne = arguments.contains { $0 as? Int == 1 }
          return String(format: isOne ? forms[0] : forms[forms.count - 1], locale: Locale(identifier: "en_US"), arguments: arguments)
        }
      }
      func runAll(count: Int, _ runs: [(Int, String, Int, Double, Bool, UILabel) -> Void]) {
        for (number, run) in runs.enumerated() { print("case", number); run(count, "Ann", 2027, 1.5, count == 1, UILabel()) }
      }
      for (prefix, pseudo) in [("old", false), ("new", false), ("new", true)] {
        isPseudo = pseudo
        print("=====")
        for count in [1, 3] { runAll(count: count, prefix == "old" ? [\#(names("oldrun", caseCount))] : [\#(names("run", caseCount))]) }
      }
      """#
  }

  private static func names(_ prefix: String, _ count: Int) -> String {
    (0..<count).map { prefix + String($0) }.joined(separator: ", ")
  }

  @Test(arguments: [1, 2] as [UInt64])
  func onlyShownTextChanges(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let cases = (0..<70).map { Self.makeCase($0, &random) }
    let original = cases.map(\.code).joined()
    let before = try Request(["a.swift": original])
    let after = before.applying(try Wrap().run(before).changes)
    let table = try #require(after.layout.tables.first.map(after.tables.contents(of:))).base
    let files = [
      "new.swift": try after.text("a.swift"), "main.swift": Self.harness(table: table, caseCount: cases.count),
      "old.swift": "import Foundation\n"
        + original.replacing("func run", with: "func oldrun").replacing("Row", with: "OldRow").replacing(
          "Kind", with: "OldKind"),
    ]
    let output = try ScratchFolder(files).compile(files.keys.sorted(), languageMode: 5)
    let runs = output.components(separatedBy: "=====\n").dropFirst().map { $0.split(separator: "\n") }
    try #require(runs.count == 3 && Set(runs.map(\.count)).count == 1, "\(output.prefix(2000))")
    #expect(runs[1] == runs[0])
    var current = cases[0]
    for (english, pseudo) in zip(runs[0], runs[2]) {
      if english.hasPrefix("case ") { current = cases[Int(english.dropFirst(5)) ?? 0] }
      #expect((english != pseudo) == (english.hasPrefix("shown") && current.isDisplayOnly), "\(current.code)")
    }
  }
}
