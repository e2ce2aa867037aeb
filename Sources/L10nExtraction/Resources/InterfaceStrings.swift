import Foundation
import L10nKit

/// Reads the text of a storyboard or xib under the keys that Interface Builder gives it: `objectID.property`.
struct InterfaceStrings {
  private typealias Element = XMLTree.Element

  /// The attributes of an object that are properties of the same name.
  private static let plainProperties: Set<String> = [
    "text", "title", "subtitle", "placeholder", "prompt", "headerTitle", "footerTitle", "placeholderString",
    "alternateTitle", "label", "paletteLabel", "toolTip", "headerToolTip",
  ]
  /// The attributes of the parts of an object that have no identifier, by the part's element.
  private static let partProperties: [String: [String: String]] = [
    "accessibility": [
      "label": "accessibilityLabel", "hint": "accessibilityHint",
      "description": "ibExternalAccessibilityDescription", "help": "ibExternalAccessibilityHelp",
    ],
    "buttonConfiguration": ["title": "configuration.title", "subtitle": "configuration.subtitle"],
    "tableHeaderCell": ["title": "headerCell.title"],
  ]
  /// The options of a Cocoa binding that users see.
  private static let bindingOptions: [String: String] = [
    "NSNullPlaceholder": "ibShadowedIsNilPlaceholder", "NSNoSelectionPlaceholder": "ibShadowedNoSelectionPlaceholder",
    "NSMultipleValuesPlaceholder": "ibShadowedMultipleValuesPlaceholder",
    "NSNotApplicablePlaceholder": "ibShadowedNotApplicablePlaceholder", "NSDisplayPattern": "ibShadowedDisplayPattern",
  ]
  /// What BartyCrouch's users put into a text, or into an object's note for translators, that code replaces.
  private static let ignoreMarks: [String] = ["#bc-ignore!", "#bartycrouch-ignore!", "#i!"]
  /// Objects whose text is not shown: a pop-up button shows its menu's, and a constraint's `placeholder` is a flag.
  private static let silentObjects: Set<String> = ["popUpButtonCell", "constraint"]
  /// What AppKit's cells hold until code fills them.
  private static let stockTitles: Set<String> = ["Text Cell", "Table View Cell"]
  private static let appKitObjects: Set<String> = [
    "textFieldCell", "buttonCell", "popUpButtonCell", "searchFieldCell", "secureTextFieldCell", "segmentedCell",
    "comboBoxCell", "tableColumn", "menuItem", "toolbarItem", "tabViewItem", "customView", "box",
  ]

  private let source: SourceText
  private let table: String
  private let isAppKit: Bool
  private var uses: [KeyUse] = []

  static func read(_ tree: XMLTree) -> [KeyUse] {
    var reader = InterfaceStrings(
      source: tree.source, table: Path.stem(tree.source.path),
      isAppKit: isAppKit(tree.root))
    reader.read(tree.root)
    return reader.uses
  }

  private static func isAppKit(_ document: Element) -> Bool {
    if let runtime = document["targetRuntime"] { return runtime.hasPrefix("MacOSX") }
    return document["type"]?.contains(".Cocoa.") == true || holdsAppKitObject(document)
  }

  private static func holdsAppKitObject(_ element: Element) -> Bool {
    appKitObjects.contains(element.name) || element.children.contains(where: holdsAppKitObject)
  }

  private mutating func read(_ element: Element) {
    let children = element.children
    if let id = element["id"], element.name != "tableHeaderCell", !Self.silentObjects.contains(element.name) {
      for (property, text) in properties(of: element, children: children) where !text.isEmpty {
        guard !Self.stockTitles.contains(text), !Self.isIgnored(text, of: element, children: children) else { continue }
        add(text, as: property, of: element, id: id)
      }
    }
    for child in children where child.hasNodes || child["id"] != nil { read(child) }
  }

  private static func isIgnored(_ text: String, of object: Element, children: [Element]) -> Bool {
    let note = children.first { $0["key"] == "userComments" }
    let texts = [text, object["userComments"], note?.text] + (note?.children ?? []).map { $0["content"] }
    return texts.contains { text in
      text?.contains(byte: .numberSign) == true && ignoreMarks.contains { text?.contains($0) == true }
    }
  }

  private func properties(of object: Element, children: [Element]) -> [(name: String, text: String)] {
    var found = Self.texts(of: object).filter { Self.plainProperties.contains($0.name) }
    if isAppKit, !["toolbarItem", "tabViewItem"].contains(object.name), !object.name.hasSuffix("ToolbarItem") {
      found = found.map { ($0.name == "toolTip" ? "ibShadowedToolTip" : $0.name, $0.text) }
    }
    if object.name == "box", object["titlePosition"] == "noTitle" || object["boxType"] == "separator" {
      found.removeAll { $0.name == "title" }
    }
    for part in children {
      if let names = Self.partProperties[part.name] {
        found += Self.texts(of: part).compactMap { text in names[text.name].map { ($0, text.text) } }
      } else if part.name == "state", let state = part["key"] {
        found += Self.texts(of: part).filter { $0.name == "title" }.map { (state + "Title", $0.text) }
      } else if object.name == "binding" {
        found += Self.texts(of: part).compactMap { text in Self.bindingOptions[text.name].map { ($0, text.text) } }
      } else {
        found += listItems(in: part)
      }
    }
    return found
  }

  /// The numbered texts of a segmented control, a search bar's scopes, a combo box or the runtime attributes.
  private func listItems(in list: Element) -> [(name: String, text: String)] {
    let properties: [String: String]
    switch list.name {
    case "segments":
      properties = ["title": "segmentTitles", "label": "ibShadowedLabels", "toolTip": "ibShadowedToolTips"]
    case "scopeButtonTitles": properties = ["": "scopeButtonTitles"]
    case "objectValues": properties = ["": "ibShadowedObjectValues"]
    case "userDefinedRuntimeAttributes":
      properties = ["value": "ibExternalUserDefinedRuntimeAttributesLocalizableStrings"]
    default: return []
    }
    let items = list.children.filter { $0.name != "userDefinedRuntimeAttribute" || $0["localized"] == "YES" }
    return items.enumerated().flatMap { index, item in
      (Self.texts(of: item) + [("", item.text)]).compactMap { text in
        properties[text.name].map { ("\($0)[\(index)]", text.text) }
      }
    }
  }

  /// An element's attributes. Text that is long or has line breaks is stored in a child instead.
  private static func texts(of element: Element) -> [(name: String, text: String)] {
    var texts = element.attributes.map { (name: $0.name, text: $0.value) }
    for child in element.hasNodes ? element.children : [] where child.name == "string" || child.name == "mutableString"
    {
      guard let name = child["key"] else { continue }
      let decoded = child["base64-UTF8"] == "YES" ? decode(base64: child.text) : nil
      texts.append((name, decoded ?? child.text))
    }
    return texts
  }

  /// Interface Builder leaves out the padding.
  private static func decode(base64 text: String) -> String? {
    let digits = text.utf8.filter { !$0.isWhitespace && $0 != .equals }
    let padded = digits + Array(repeating: UInt8.equals, count: (4 - digits.count % 4) % 4)
    return Data(base64Encoded: Data(padded)).map { String(decoding: $0, as: UTF8.self) }
  }

  private mutating func add(_ text: String, as property: String, of object: Element, id: String) {
    let key = id + "." + property
    let className = (isAppKit ? "NS" : "UI") + object.name.withInitialCapital
    let name = property.hasSuffix("]") ? key : property
    let comment = "Class = \"\(className)\"; \(name) = \(OpenStepEscapes.quoted(text)); ObjectID = \"\(id)\";"
    let location = Location(source, offset: object.range.lowerBound)
    uses.append(
      KeyUse(key: Key(key), table: table, value: text, comment: comment, location: location, origin: .interface))
  }
}
