import Testing

@testable import L10nExtraction

/// Whose member a wrapper's name is, also across the two languages.
struct OwnerTests {
  private static let property: String =
    #"extension String { var loc: String { NSLocalizedString(self, comment: "") } }"#

  @Test(arguments: [
    (#"Text("a".loc); Button("b".loc) {}.help("c".loc)"#, ["a", "b", "c"]),
    (
      #"extension String { func loc(id: String) -> String { NSLocalizedString(id, comment: "") } }"#
        + "\nlet a = \"a\".loc\nlet b = \"no\".loc(id: \"b\")", ["a", "b"]
    ),
  ])
  func readsWrappersInViewsAndBesideNamesakes(code: String, keys: [String]) throws {
    let scan = try Scan(Self.property, code)
    #expect(scan.keys == keys)
    #expect(scan.lookups.isEmpty)
  }

  @Test(arguments: [
    (#"let a = String.pond.text("a"); label.text = .pond.title("b")"#, ["Pond: a", "Pond: b"]),
    (#"let lake = Texts(table: "Lake", bundle: .main); lake.text("a")"#, ["Lake: a"]),
  ])
  func aWrapperTakesItsTableFromItsReceiver(code: String, details: [String]) throws {
    let wrapper = """
      struct Texts {
        let table: String
        let bundle: Bundle
        func text(_ k: String) -> String { NSLocalizedString(k, tableName: table, bundle: bundle, comment: "") }
        func title(_ k: String) -> String { text(k) }
      }
      extension String { static var pond: Texts { .init(table: "Pond", bundle: .main) } }
      enum Place: String { case pond }
      """
    let scan = try Scan(wrapper, code)
    #expect(scan.details == details)
    #expect(scan.uses.allSatisfy { $0.bundle == .main && $0.isTableKnown })
  }

  @Test func twoTypesWrappersOfOneNameAreTwo() throws {
    let types = ["A", "B"].map {
      #"class \#($0) { class func tr(_ k: String) -> String { NSLocalizedString(k, tableName: "\#($0)", comment: "") } }"#
    }
    let other = "enum C { static func tr(_ k: String) -> String { k } }"
    #expect(try Scan(types[0], types[1], other, #"B.tr("b"); A.tr("a"); C.tr("no")"#).details == ["B: b", "A: a"])
  }

  @Test(arguments: [
    #"enum N { static func localizedDescription(for k: String) -> String { NSLocalizedString(k, comment: "") } }"#,
    #"extension String { var localizedDescription: String { NSLocalizedString(self, comment: "") } }"#,
  ])
  func anErrorsDescriptionIsNotTheWrapper(wrapper: String) throws {
    #expect(try Scan(wrapper, "do { try f() } catch { print(error.localizedDescription) }").lookups.isEmpty)
  }

  @Test func findsTheInitializerAmongVeryMany() throws {
    let types = (0..<200).map { "struct S\($0) { init(title: LocalizedStringKey, p\($0): Int) {} }\n" }.joined()
    #expect(try Scan(types, #"show(.init(title: "a", p199: 1)); show(.init(title: "no", q: 1))"#).keys == ["a"])
  }

  @Test(arguments: [
    ("localizedStringForKey", "", #"localizedString(forKey: "k")"#), ("textForString", "", #"text(for: "k")"#),
    ("text", "", #"text("k")"#), ("textForKey", "NS_SWIFT_NAME(say(_:))", #"say("k")"#),
  ])
  func swiftCallsAnObjectiveCWrapperByItsImportedName(selector: String, attribute: String, call: String) throws {
    let method = "+ (NSString *)\(selector):(NSString *)key"
    let scan = try Scan(files: [
      "Texts.h": "@interface Texts : NSObject\n\(method) \(attribute);\n@end",
      "Texts.m": "@implementation Texts\n\(method) { return NSLocalizedString(key, nil); }\n@end",
      "Pond.swift": "let a = Texts.\(call)",
    ])
    #expect(scan.keys == ["k"])
  }

  @Test func aSettingIsNoKeyThoughAWrapperIsNamedAlike() throws {
    let methods = ["+ (instancetype)shared", "- (NSString *)stringForKey:(NSString *)key"]
    let scan = try Scan(files: [
      "Texts.h": "NS_SWIFT_NAME(Texts)\n@interface ABTexts : NSObject\n\(methods[0]);\n\(methods[1]);\n@end",
      "Texts.m": "@implementation ABTexts\n\(methods[1]) { return NSLocalizedString(key, nil); }\n@end",
      "a.m": #"void f() { [[ABTexts shared] stringForKey:@"a"]; [defaults stringForKey:@"no"]; }"#,
      "b.swift": #"Texts.shared().string(forKey: "b"); UserDefaults.standard.string(forKey: "no")"#,
    ])
    #expect(scan.keys == ["a", "b"])
  }

  @Test func objectiveCCallsASwiftWrapperByItsSelector() throws {
    let scan = try Scan(files: [
      "Texts.swift":
        #"class Texts: NSObject { @objc class func text(key: String) -> String { NSLocalizedString(key, comment: "") } }"#,
      "Pond.m": #"void f() { [Texts textWithKey:@"k"]; }"#,
    ])
    #expect(scan.keys == ["k"])
  }

  @Test func ofTwoWrappersWithOneNameTheNearerIsMeant() throws {
    func wrapper(_ table: String) -> String {
      #"func tr(_ k: String) -> String { NSLocalizedString(k, tableName: "\#(table)", comment: "") }"#
    }
    let scan = try Scan(files: [
      "A/tr.swift": wrapper("A"), "B/tr.swift": wrapper("B"), "A/z.swift": #"tr("k")"#, "B/a.swift": #"tr("k")"#,
    ])
    #expect(scan.uses.map(\.table) == ["A", "B"])
  }

  @Test func aNamesakeOfAStringExtensionIsNoLookup() throws {
    let scan = try Scan(
      #"extension String { var title: String { NSLocalizedString(self, comment: "") } }; struct Book { var title = "" }"#,
      "func f(book: Book) { print(book.title); window.title = name; print(row.name.title) }")
    #expect(scan.lookups.count == 1)
  }

  @Test(arguments: [
    ("- (instancetype)initWithKey:(NSString *)key", "", #"Sign(key: "k")"#),
    ("+ (Sign *)signWithTitleKey:(NSString *)key", "", #"Sign(titleKey: "k")"#),
    ("+ (instancetype)named:(NSString *)key", "NS_SWIFT_NAME(init(saying:))", #"Sign(saying: "k")"#),
  ])
  func anObjectiveCInitializerOrFactoryIsSwiftsInitializer(method: String, attribute: String, call: String) throws {
    let scan = try Scan(files: [
      "Sign.h": "@interface Sign : NSObject\n\(method) \(attribute);\n@end",
      "Sign.m": "@implementation Sign\n\(method) { return make(NSLocalizedString(key, nil)); }\n@end",
      "Pond.swift": "let a = \(call), b = Sign(file: \"no\")",
    ])
    #expect(scan.keys == ["k"])
  }

  @Test func swiftCallsAFunctionOfCByItsStatedName() throws {
    let scan = try Scan(files: [
      "Texts.h": "NSString *PondText(NSString *key) NS_SWIFT_NAME(say(key:));",
      "Texts.m": "NSString *PondText(NSString *key) { return NSLocalizedString(key, nil); }",
      "Pond.swift": #"let a = say(key: "k")"#,
    ])
    #expect(scan.keys == ["k"])
  }
}
