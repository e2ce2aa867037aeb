import Testing

@testable import L10nExtraction

struct CallShapeTests {
  @Test(arguments: [
    (#"NSLocalizedString("k", tableName: "T", bundle: .module, value: "V", comment: " C ")"#, ["T: k = V // C"]),
    (#"NSLocalizedString("k", value: "", comment: "")"#, ["k"]),
    (#"NSLocalizedString("k", value: "%@ of %d", comment: "")"#, ["k = %1$@ of %2$d"]),
    (#"Bundle.main.localizedString(forKey: "k", value: "V", table: "T")"#, ["T: k = V"]),
    (#"config.localizedString(forKey: "k")"#, []),
    (#"String(localized: "k", defaultValue: "V", table: "T", locale: l, comment: "C")"#, ["T: k = V // C"]),
    (#"AttributedString(localized: "a"); label = .init(localized: "b")"#, ["a", "b"]),
    (#"LocalizedStringResource("k", table: "T"); LocalizedStringKey("l")"#, ["T: k", "l"]),
    (#"Text("k", tableName: "T", comment: "C"); Text(verbatim: "no"); Text(name); Image("no")"#, ["T: k // C"]),
    (
      #"Button("a") {}.help("b").searchable(text: $t, prompt: "c"); Label("d", systemImage: "no")"#,
      ["a", "b", "c", "d"]
    ),
    (#"Button(.init("k", defaultValue: "V")) {}; let url: URL? = .init(string: "no"); x = .init("no")"#, ["k = V"]),
    (#"Text(on ? "a" : (other ? "b" : "c")); Text(flag ?? false ? "d" : "e")"#, ["a", "b", "c", "d", "e"]),
    (#"Text(name ?? "shown as it is"); Text("a" + name)"#, []),
    ("Text(\"a\")\n#Preview { Text(\"no\") }\nstruct P: PreviewProvider { var v: some View { Text(\"no\") } }", ["a"]),
    (#"@Parameter(title: "a", description: "b") var x: Int; return .result(dialog: "c")"#, ["a", "b", "c"]),
    (#"static var all: [Kind: DisplayRepresentation] = [.a: "a", .b: .init(title: "b")]"#, ["a", "b"]),
    (#"Summary("Add \(\.$url) to \(\.$list)")"#, ["Add ${url} to ${list}"]),
    ("import UIKit\nlet cell = Section(\"no\"); view.help(\"no\")", []),
  ])
  func swiftLookups(source: String, expected: [String]) throws { #expect(try Scan(source).details == expected) }

  @Test(arguments: [
    (#"NSLocalizedString(@"a" @"b", @"C")"#, ["ab // C"]),
    (#"NSLocalizedStringFromTableInBundle(@"k", @"T", [NSBundle bundleForClass:f(a, b)], nil)"#, ["T: k"]),
    (#"NSLocalizedStringWithDefaultValue(@"k", nil, b, @"V", @"C")"#, ["k = V // C"]),
    (#"CFCopyLocalizedStringFromTable(CFSTR("k"), CFSTR("T"), "C")"#, ["T: k // C"]),
    (#"[[NSBundle mainBundle] localizedStringForKey:on ? @"a" : @"b" value:@"" table:@"T"]"#, ["T: a", "T: b"]),
  ])
  func objectiveCLookups(call: String, expected: [String]) throws {
    #expect(try Scan("void f() { \(call); }", as: "m").details == expected)
  }

  @Test func declaredRoutines() throws {
    let source = #"My("a", "C"); MyFromTable("b", "T", ""); say(1, "c", note: "N"); "d".shop"#
    let scan = try Scan(source, routines: ["My", "say(_, key, comment: comment, note: comment)", "key.shop in Shop"])
    #expect(scan.details == ["a // C", "T: b", "c // N", "Shop: d"])
  }

  @Test(arguments: ["", "tr(", "tr(name)", "tr(table)", "a b"]) func aMalformedRoutineIsRefused(spelling: String) {
    #expect(failure { try Routine(spelling) }?.contains("is not a routine") == true)
  }

  @Test func shortcutPhrasesGoToTheirOwnTable() throws {
    let scan = try Scan(
      #"AppShortcut(intent: I(), phrases: ["Feed in \(.applicationName)", "Feed \(\.$duck)"], shortTitle: "Feed")"#)
    #expect(scan.details == ["AppShortcuts: Feed in ${applicationName}", "AppShortcuts: Feed ${duck}", "Feed"])
    #expect(scan.uses.map(\.phrases.count) == [2, 0, 0])
    #expect(scan.uses.map(\.isAlternativePhrase) == [false, true, false])
  }
}
