import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Where an interface file and the code of its class depend on each other's texts.
struct InterfaceTextTests {
  private func xib(_ objects: String) -> String {
    #"<document targetRuntime="MacOSX.Cocoa"><customObject id="o" customClass="Prefs"/>"# + objects + "</document>"
  }

  @Test(arguments: [
    (#"class Prefs { func f(sender: NSPopUpButton) { if sender.titleOfSelectedItem == "Deny" {} } }"#, true),
    (#"class Prefs { func f(sender: NSMenuItem) { let t = sender.title; switch t { case "Deny": break } } }"#, true),
    (#"class Prefs { func f() { menu.item(withTitle: "Deny") } }"#, true),
    (#"class Prefs { func f() { if statusLabel.text == "Deny" {} } }"#, true),
    (
      #"class Prefs { func f(sender: NSButton, j: Job) { j.kind = sender.title } }; class Job { var kind = ""; func g() { if kind == "Deny" {} } }"#,
      true
    ),
    (#"class Other { func f(sender: NSPopUpButton) { if sender.titleOfSelectedItem == "Deny" {} } }"#, false),
    (#"class Prefs { func f(book: Book) { if book.title == "Deny" {} } }"#, false),
  ])
  func aTitleThatCodeTestsForIsNotTranslated(code: String, stays: Bool) throws {
    let items = #"<menuItem id="a" title="Allow"/><menuItem id="d" title="Deny"/>"#
    let project = try Request(["Base.lproj/Prefs.xib": xib(items), "a.swift": code])
    #expect(try project.translating("de").sent == (stays ? ["Allow"] : ["Allow", "Deny"]))
    #expect(HardCodedTextRule.check(try project.scope(), in: project.project).count == (stays ? 1 : 0))
    #expect(try Wrap().run(project).findings.count == (stays ? 1 : 0))
  }

  @Test(arguments: [
    (
      #"<textField id="t"><connections><binding name="value" keyPath="selection.note"/></connections></textField>"#,
      true
    ),
    (#"<button id="t"><connections><binding name="title" keyPath="note"/></connections></button>"#, true),
    (
      #"<textField id="t"><textFieldCell editable="YES"/><connections><binding name="value" keyPath="note"/></connections></textField>"#,
      false
    ),
    (
      #"<popUpButton id="t"><connections><binding name="selectedValue" keyPath="note"/></connections></popUpButton>"#,
      false
    ),
    (
      #"<tableColumn editable="NO"><textFieldCell editable="YES"/><connections><binding name="value" keyPath="note"/></connections></tableColumn>"#,
      true
    ),
    ("", false),
  ])
  func aPropertyIsWrappedIfItsBindingsOnlyShowIt(objects: String, isWrapped: Bool) throws {
    let code = #"class Prefs { @objc dynamic var note = "The pond is dry"; func f() { label.text = note } }"#
    let project = try Request([english: "Pond = Pond;", "Base.lproj/Prefs.xib": xib(objects), "a.swift": code])
    #expect(try Wrap().run(project).paths.contains("a.swift") == isWrapped)
  }

  @Test(arguments: [("", ["Failed"]), (#"class Job { @objc var state = "" }"#, [])])
  func whatAColumnShowsAndSortsByIsOnlyReported(namesake: String, reported: [String]) throws {
    let column = """
      <tableColumn editable="NO"><sortDescriptor sortKey="state"/>
      <connections><binding name="value" keyPath="arrangedObjects.state"/></connections></tableColumn>
      """
    let code =
      #"class Feed { @objc dynamic var state = "" }; func f(feed: Feed) { feed.state = "Failed" }; "# + namesake
    let outcome = try Wrap().run(
      Request([english: "Pond = Pond;", "Base.lproj/Prefs.xib": xib(column), "a.swift": code]))
    #expect(outcome.findings.compactMap(\.text) == reported)
    #expect(!outcome.paths.contains("a.swift"))
  }

  @Test(arguments: [#"NSPredicate(format: "note BEGINSWITH %@", a)"#, #"p.dictionaryWithValues(forKeys: ["note"])"#])
  func aBoundPropertyMayBeReadByItsKeyToo(code: String) throws {
    let objects = #"<button id="t"><connections><binding name="title" keyPath="note"/></connections></button>"#
    let project = try Request([
      english: "Pond = Pond;", "Base.lproj/Prefs.xib": xib(objects), "b.swift": code,
      "a.swift": #"class Prefs { @objc dynamic var note = "The pond is dry" }"#,
    ])
    #expect(try !Wrap().run(project).paths.contains("a.swift"))
  }

  @Test(arguments: [
    ("func f() { defaults.set(mode.titleOfSelectedItem, forKey: key) }", ["Feed"]),
    ("@IBAction func feed(_ sender: NSButton) { ponds[sender.title] = 1 }", ["Deny"]),
    ("func f() { label.text = mode.titleOfSelectedItem }", ["Deny", "Feed"]),
  ])
  func theTitlesOfAControlThatCodeStoresAreNotTranslated(code: String, sent: [String]) throws {
    let objects = """
      <view id="v"><connections><outlet property="mode" destination="p"/></connections></view>
      <popUpButton id="p"><menu id="m"><items><menuItem id="d" title="Deny"/></items></menu></popUpButton>
      <button id="e"><buttonCell id="f" title="Feed"/><connections><action selector="feed:"/></connections></button>
      """
    let project = try Request(["Base.lproj/Prefs.xib": xib(objects), "a.swift": "class Prefs { \(code) }"])
    #expect(try project.translating("de").sent == sent)
    let french = project.proposing(["fr.lproj/Prefs.strings": #""d.title" = "Refuser"; "f.title" = "Nourrir";"#])
    #expect(try project.applying(french.changes).translating("de").sent == ["Deny", "Feed"])
  }

  @Test(arguments: [("selectedValue", []), ("selectedTag", ["Deny"])])
  func aTitleThatABindingStoresIsNotTranslated(binding: String, sent: [String]) throws {
    let objects = """
      <popUpButton id="p"><menu id="m"><items><menuItem id="d" title="Deny"/></items></menu>
      <connections><binding name="\(binding)" keyPath="choice"/></connections></popUpButton>
      """
    #expect(try Request(["Base.lproj/Prefs.xib": xib(objects), "a.swift": ""]).translating("de").sent == sent)
  }

  @Test(arguments: [("title", true), ("selectedValue", false)])
  func soIsWhatAValueTransformerGives(binding: String, isWrapped: Bool) throws {
    let objects = """
      <button id="t"><connections><binding name="\(binding)" keyPath="depth"><dictionary key="options">
      <string key="NSValueTransformerName">Pond.Namer</string></dictionary></binding></connections></button>
      """
    let code =
      #"class Namer: ValueTransformer { override func transformedValue(_ v: Any?) -> Any? { "The pond is dry" } }"#
    let project = try Request([english: "Pond = Pond;", "Base.lproj/Prefs.xib": xib(objects), "a.swift": code])
    #expect(try Wrap().run(project).paths.contains("a.swift") == isWrapped)
  }
}
