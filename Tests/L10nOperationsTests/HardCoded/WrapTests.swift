import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct WrapTests {
  private static let lookup = #"let name = NSLocalizedString("Pond", comment: "")"#

  private func wrapping(_ code: String, like model: String = lookup, table: String = "Pond = Pond;") throws -> Request {
    let before = try Request([
      english: table, "b.swift": "import Foundation\n" + model, "a.swift": "import UIKit\n" + code,
    ])
    return before.applying(try Wrap().run(before).changes)
  }

  @Test(arguments: [
    (lookup, #"NSLocalizedString("Deep lake", comment: "")"#),
    (#"let name = String(localized: "Pond")"#, #"String(localized: "Deep lake")"#),
    (
      #"func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }; let name = tr("Pond")"#,
      #"tr("Deep lake")"#
    ),
    (
      """
      struct T { let table: String?; func tr(_ k: String) -> String { NSLocalizedString(k, tableName: table, comment: "") } }
      extension String { static let app = T(table: "") }; let name: String = .app.tr("Pond")
      """, #"String.app.tr("Deep lake")"#
    ),
  ])
  func aLiteralIsWrappedAsItsTargetLooksTextUp(model: String, call: String) throws {
    let project = try wrapping("label.text  =  \"Deep lake\" // as is\r\n", like: model)
    #expect(try project.text("a.swift") == "import UIKit\nlabel.text  =  \(call) // as is\r\n")
    #expect(try project.keys() == ["Deep lake", "Pond"])
    #expect(try Wrap().run(project).paths == [])
  }

  @Test func whatFillsOneFormatInIsNoPartOfAModel() throws {
    let model = """
      extension String { func tr(_ values: CVarArg...) -> String { NSLocalizedString(self, comment: "") } }
      let a = "Pond".tr(Names.pond), b = "Pond".tr(Names.pond), c = "Pond".tr()
      """
    #expect(try wrapping(#"label.text = "Deep lake""#, like: model).text("a.swift").hasSuffix(#""Deep lake".tr()"#))
  }

  @Test(arguments: [("SwiftUI", false), ("Cocoa", true)])
  func aDependencysViewMayTakeAKey(module: String, isWrapped: Bool) throws {
    let project = try wrapping("import \(module)\n" + #"KitToggle("Feed the ducks", isOn: on)"#)
    #expect(try project.keys().contains("Feed the ducks") == isWrapped)
  }

  @Test func aTextStaysWhereItsKeyHasAnEmptyTranslation() throws {
    let project = try Request([
      english: #""Deep lake" = "Deep lake";"#, german: #""Deep lake" = "";"#, "a.swift": #"label.text = "Deep lake""#,
    ])
    #expect(try Wrap().run(project).findings.map { $0.message.description.hasSuffix("is empty") } == [true])
    #expect(try Wrap().run(project).paths == [])
  }

  @Test func onePodDoesNotSeeTheWrapperOfAnother() throws {
    let project = try Request([
      "Core.podspec": "", "Bar.podspec": "", "Core/" + english: "Pond = Pond;",
      "Core/a.swift": #"func tr(_ key: String) -> String { NSLocalizedString(key, comment: "") }; tr("Pond")"#,
      "Core/b.swift": #"label.text = "Deep lake""#, "Bar/c.swift": #"label.text = "Feed the ducks""#,
    ])
    #expect(try Wrap().run(project).paths.filter { $0.hasSuffix(".swift") } == ["Core/b.swift"])
  }

  @Test func aTableOfIdentifiersGetsAKeyInItsStyleOrLendsOne() throws {
    let project = try wrapping(
      "label.text = \"Deep lake\"\nlabel.text = \"Duck food\"", like: #"NSLocalizedString("pond_name", comment: "")"#,
      table: #"pond_name = Pond; feed_button = "Duck food";"#
    )
    #expect(try project.texts(english) == ["pond_name": "Pond", "feed_button": "Duck food", "deep_lake": "Deep lake"])
    #expect(try project.text("a.swift").contains(#"NSLocalizedString("feed_button""#))
  }

  @Test(arguments: [
    ("The pond is not a lake", "pond_is_not_lake"),
    ("Ducks cannot be fed in the winter months", "ducks_cannot_be_fed_in_winter"),
  ])
  func aKeyIsNotCutAfterAWordThatNeedsTheNext(text: String, key: String) throws {
    let project = try wrapping(
      "label.text = \"\(text)\"", like: #"NSLocalizedString("pond_name", comment: "")"#, table: "pond_name = Pond;")
    #expect(try project.texts(english)[Key(key)] == text)
  }

  @Test func aShownRawValueStaysAndGetsALookupBesideIt() throws {
    let code = """
      public enum Pond: String, CaseIterable {
        case deep = "Deep lake"
        case x
      }
      let rows = ForEach(Pond.allCases, id: \\.rawValue) { Text($0.rawValue) }
      let saved = Pond(rawValue: Pond.deep.rawValue)
      """
    let project = try wrapping("import SwiftUI\n" + code)
    let property = """
        case x

        public var localizedRawValue: String {
          switch self {
          case .deep: return NSLocalizedString("Deep lake", comment: "")
          case .x: return rawValue
          }
        }
      """
    let expected = code.replacing("  case x", with: property).replacing("$0.rawValue", with: "$0.localizedRawValue")
    #expect(try project.text("a.swift") == "import UIKit\nimport SwiftUI\n" + expected)
    let again = try Wrap().run(project)
    #expect(again.paths.isEmpty && again.findings.isEmpty)
  }

  @Test func theNameOfACaseThatIsCapitalizedForShowGetsALookup() throws {
    let project = try wrapping(
      "enum Pond: String {\n  case deep, flat = \"shallow\"\n}\nfunc f(p: Pond) { label.text = p.rawValue.capitalized }"
    )
    #expect(try project.text("a.swift").contains("p.localizedRawValue.capitalized"))
    #expect(try project.keys() == ["Pond", "deep", "shallow"])
  }

  @Test func oneRunWrapsWhatItsOwnChangesBringWithinReach() throws {
    let project = try wrapping(
      "enum Pond: String {\n  case a = \"Deep lake\"\n}\nfunc f(p: Pond) { label.text = \"Swim in \\(p.rawValue)\" }")
    #expect(try project.keys() == ["Deep lake", "Pond", "Swim in %@"])
    #expect(try Wrap().run(project).paths == [])
  }

  @Test(arguments: ["Deep lake", "deep_lake"])
  func aStringThatSwiftUILooksUpStaysIfATableHasIt(key: String) throws {
    let code = #"import SwiftUI; struct V { let s: String; var v: Text { Text(.init(s)) } }; V(s: "Deep lake")"#
    #expect(try wrapping(code, table: "\"\(key)\" = Lake;").text("a.swift").hasSuffix(code))
  }

  @Test func whatIsLeftIsToldAlthoughTheRunMadeTheProjectALocalizedOne() throws {
    let words = (0..<90).map { number in String(String(number).map { Array("bcdfghklmn")[$0.wholeNumberValue ?? 0] }) }
    let table = (words + words.map { $0 + "o" }).map { "\"The \($0)a pond\" = \"The \($0)a pond\";\n" }.joined()
    let code =
      words.map { "label.text = \"Feed the \($0)a duck\"\n" }.joined() + #"func f() { Wizard(title: "Deep Lake") }"#
    let findings = try Wrap().run(Request([english: table, "a.swift": code])).findings
    #expect(findings.compactMap(\.text) == ["Deep Lake"])
  }

  @Test(arguments: [false, true]) func theAccessorThatAWrapCallsIsGenerated(bySwiftGen: Bool) throws {
    let theirs = """
      // Generated using SwiftGen
      enum L10n { static let pondName = L10n.tr("Localizable", "pond_name", fallback: "Pond") }
      """
    let files = [
      english: "pond_name = Pond;", "a.swift": "import UIKit\nlet name = L10n.pondName\nlabel.text = \"Deep lake\"",
      "swiftgen.yml": swiftGen(), "L10n.swift": theirs,
    ]
    let before = try bySwiftGen ? Request(files) : Request(files).generated()
    let after = before.applying(try Wrap().run(before).changes)
    #expect(try after.text("a.swift").hasSuffix("label.text = L10n.deepLake"))
    #expect(try after.text("L10n.swift").contains("static var deepLake:"))
  }

  @Test func aLookupInASystemBundleIsNoModel() throws {
    let model = #"let name = Bundle(for: UIApplication.self).localizedString(forKey: "Pond", value: nil, table: nil)"#
    #expect(try !wrapping(#"label.text = "Deep lake""#, like: model).text("a.swift").contains("UIApplication"))
  }

  @Test func aTextWithinAnotherIsWrappedToo() throws {
    let project = try wrapping(#"func f(name: String?) { label.text = "Fed by \(name ?? "nobody")" }"#)
    #expect(try project.keys() == ["Fed by %@", "Pond", "nobody"])
  }
}
