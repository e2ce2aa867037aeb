import Testing

@testable import L10nExtraction
@testable import L10nKit

/// What the code around a lookup says about it.
struct LookupContextTests {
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
    ("f() // l10n:ignore undefined-key", true), ("f() /* l10n:ignore unused-key, undefined-key */", true),
    ("g()\n  // l10n:ignore undefined-key\n  f()", true), ("g() // l10n:ignore undefined-key\nf()", false),
    ("f() // l10n:ignore unused-key", false), (#"f("l10n:ignore undefined-key")"#, false),
    (#"f("\(a) l10n:ignore undefined-key")"#, false), ("f() // l10n:ignore", false),
  ])
  func aCommentSwitchesARuleOffForItsLine(code: String, isIgnored: Bool) throws {
    let file = LexedSource.lex(SourceText(path: "/a.swift", bytes: Bytes(code)), as: .swift)
    let call = try #require(file.names("f").first)
    #expect(file.ignores(.undefinedKey, at: file[call].start) == isIgnored)
  }

  @Test(arguments: [
    (#"String(format: "k".loc, n)"#, true), (#"String(format: "k".loc, locale: nil, n)"#, true),
    (#"String(format: "k".loc, locale: .current, n)"#, false),
    (#"String.localizedStringWithFormat("k".loc, n)"#, false),
    ("func f() { let text = \"k\".loc\n return String(format: text, n) }", true),
    ("func f(_ k: String, _ n: Int) -> String { String(format: k.loc, n) }\nf(\"k\", 1)", true),
    (#"show(format: "k".loc, n)"#, false),
  ])
  func tellsWhetherAFormatterHasALocale(code: String, lacksLocale: Bool) throws {
    let uses = try Scan(Self.property, code).uses
    #expect(uses.map(\.isFormatted) == [true])
    #expect(uses.map(\.isFormattedWithoutLocale) == [lacksLocale])
  }

  @Test func shortcutPhrasesGoToTheirOwnTable() throws {
    let scan = try Scan(
      #"AppShortcut(intent: I(), phrases: ["Feed in \(.applicationName)", "Feed \(\.$duck)"], shortTitle: "Feed")"#)
    #expect(scan.details == ["AppShortcuts: Feed in ${applicationName}", "AppShortcuts: Feed ${duck}", "Feed"])
    #expect(scan.uses.map(\.phrases.count) == [2, 0, 0])
    #expect(scan.uses.map(\.isAlternativePhrase) == [false, true, false])
  }

  @Test(arguments: [
    ("class L { @IBInspectable var k: String? { didSet { guard let a = k else { return }\n t = a.loc } } }", false),
    ("class L { @IBInspectable var k: String? { get { nil } set(a) { t = a?.loc } } }", false),
    ("class L { @IBInspectable var k: String { get { \"\" } set { t = newValue.loc } } }\nl.k = row.name", true),
    ("class L { var k: String { get { \"\" } set { t = newValue.loc } } }", true),
  ])
  func anInspectableKeyComesFromInterfaceFiles(code: String, reachesEveryKey: Bool) throws {
    #expect(try Scan(Self.property, code).lookups.map(\.reachesEveryKey) == [reachesEveryKey])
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

  @Test(arguments: [("x.one.y", 0), ("a.two", 1), ("a.three", 2), ("b.two", nil), ("x.one", nil)] as [(String, Int?)])
  func aKeyFindsItsPattern(key: String, place: Int?) {
    #expect(KeyPatterns([["", ".one.", ""], ["a.", "two"], ["a.", ""]]).firstMatch(Key(key)) == place)
  }

  @Test func readsAnIntentDefinitionByItsIDs() throws {
    let list = #"{ INIntents = ({ INIntentName = Feed; INIntentTitle = "Feed ducks"; INIntentTitleID = aB3; }); }"#
    let uses = try ResourceStrings(path: "/Base.lproj/Intents.intentdefinition", data: Bytes(list)).uses
    #expect(uses.map { "\($0.table) \($0.key) \($0.value)" } == ["Intents aB3 Feed ducks"])
  }
}
