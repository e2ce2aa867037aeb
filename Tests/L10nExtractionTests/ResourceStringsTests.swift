import Testing

@testable import L10nExtraction
@testable import L10nKit

struct ResourceStringsTests {
  private func texts(_ name: String, _ content: String) throws -> [String] {
    try ResourceStrings(path: "/p/" + name, data: Bytes(content)).uses.map { "\($0.table): \($0.key) = \($0.value)" }
  }

  @Test func uiKitObjects() throws {
    let storyboard = """
      <document><label text="Pond" id="a"><accessibility key="c" hint="Deep"/></label>
      <button id="b"><state key="normal" title="Feed"/></button><constraint placeholder="YES" id="c"/>
      <segmentedControl id="d"><segments><segment title="One"/><segment title="Two"/></segments></segmentedControl>
      <textView id="e"><string key="text" base64-UTF8="YES">VGVpY2g</string></textView></document>
      """
    #expect(
      try texts("Main.storyboard", storyboard) == [
        "Main: a.text = Pond", "Main: a.accessibilityHint = Deep", "Main: b.normalTitle = Feed",
        "Main: d.segmentTitles[0] = One", "Main: d.segmentTitles[1] = Two", "Main: e.text = Teich",
      ])
    let first = try ResourceStrings(path: "/Main.xib", data: Bytes(storyboard)).uses.first
    #expect(first?.comment == #"Class = "UILabel"; text = "Pond"; ObjectID = "a";"#)
  }

  @Test func appKitObjects() throws {
    let xib = """
      <document targetRuntime="MacOSX.Cocoa"><button toolTip="Tip" id="a"><buttonCell title="Feed" id="b"/></button>
      <popUpButtonCell title="Item" id="c"/><textFieldCell title="Text Cell" id="d"/>
      <tableColumn id="e"><tableHeaderCell key="headerCell" title="Name"/></tableColumn></document>
      """
    #expect(
      try texts("W.xib", xib) == ["W: a.ibShadowedToolTip = Tip", "W: b.title = Feed", "W: e.headerCell.title = Name"])
  }

  @Test func bindingsAndLocalizedAttributes() throws {
    let xib = """
      <document><view id="a"><userDefinedRuntimeAttributes><userDefinedRuntimeAttribute value="plain"/>
      <userDefinedRuntimeAttribute value="Pond" localized="YES"/></userDefinedRuntimeAttributes>
      <connections><binding id="b"><dictionary key="options"><string key="NSNullPlaceholder">None</string>
      <string key="NSSelectorName">feed</string></dictionary></binding></connections></view>
      <label text="Sample" id="c"><attributedString key="userComments"><fragment content="#bc-ignore!"/></attributedString></label>
      </document>
      """
    #expect(
      try texts("W.xib", xib) == [
        "W: a.ibExternalUserDefinedRuntimeAttributesLocalizableStrings[0] = Pond",
        "W: b.ibShadowedIsNilPlaceholder = None",
      ])
  }

  @Test func anIntentsDialogIsSpelledOutForEachCase() throws {
    let definition = """
      { INEnums = ({ INEnumName = Breed; INEnumValues = (
          { INEnumValueIndex = 1; INEnumValueDisplayName = Mallard; INEnumValueDisplayNameID = c; }); });
        INIntentParameters = ({ INIntentParameterName = breed; INIntentParameterEnumType = Breed; INIntentParameterPromptDialogs = (
          { INIntentParameterPromptDialogFormatString = "The ${breed}?"; INIntentParameterPromptDialogFormatStringID = d; }); }); }
      """
    #expect(
      try texts("I.intentdefinition", definition).sorted() == [
        "I: c = Mallard", "I: d = The ${breed}?", "I: d-c = The Mallard?",
      ])
  }

  @Test func infoPropertyLists() throws {
    let types =
      "<key>CFBundleDocumentTypes</key><array><dict><key>CFBundleTypeName</key><string>Map</string></dict></array>"
    let list = infoPlist(["CFBundleVersion": "1", "NSCameraUsageDescription": "For ducks"], then: types)
    #expect(
      try texts("Info.plist", list) == ["InfoPlist: NSCameraUsageDescription = For ducks", "InfoPlist: Map = Map"])
  }

  @Test func settingsPages() throws {
    let page =
      #"{ StringsTable = Root; PreferenceSpecifiers = ({ Title = Depth; Key = d; Titles = (Low); Values = (l); }); }"#
    #expect(try texts("Root.plist", page) == ["Root: Depth = Depth", "Root: Low = Low"])
  }

  @Test(arguments: [
    #"<document type="com.apple.InterfaceBuilder3.Cocoa.XIB">"#,
    #"<document><textFieldCell title="Text Cell" id="d"/>"#,
  ])
  func appKitIsRecognizedWithoutARuntime(start: String) throws {
    #expect(
      try texts("W.xib", start + #"<button toolTip="Tip" id="a"/></document>"#) == ["W: a.ibShadowedToolTip = Tip"])
  }

  @Test func readsAnIntentDefinitionByItsIDs() throws {
    let list = #"{ INIntents = ({ INIntentName = Feed; INIntentTitle = "Feed ducks"; INIntentTitleID = aB3; }); }"#
    let uses = try ResourceStrings(path: "/Base.lproj/Intents.intentdefinition", data: Bytes(list)).uses
    #expect(uses.map { "\($0.table) \($0.key) \($0.value)" } == ["Intents aB3 Feed ducks"])
  }
}
