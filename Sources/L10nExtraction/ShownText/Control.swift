import L10nKit

/// A kind of view or object of the system that holds a text which code can read back.
enum Control: Sendable {
  case menu, button, tab, window, controller, label, cell, notification
  /// Any view, for a property that few apps read back.
  case view

  /// The kind that a type, a member or a method of the system stands for.
  static let named: [Symbol: Control] = {
    let groups: [(Control, [Symbol])] = [
      (
        .menu,
        [
          "NSMenu", "NSMenuItem", "NSPopUpButton", "mainMenu", "submenu", "addItem", "addItems", "insertItem",
          "addItemWithTitle", "addItemsWithTitles", "insertItemWithTitle",
        ]
      ),
      (
        .button,
        [
          "UIButton", "NSButton", "UISegmentedControl", "NSSegmentedControl", "insertSegment", "insertSegmentWithTitle",
        ]
      ),
      (.tab, ["UITabBarItem", "tabBarItem", "UITabBar", "tabBar", "UITab"]),
      (.window, ["NSWindow", "window", "windows", "keyWindow", "mainWindow"]),
      (
        .controller, ["navigationItem", "UINavigationItem", "topViewController", "viewControllers", "UIViewController"]
      ),
      (.label, ["UILabel"]),
      (.cell, ["textLabel", "detailTextLabel"]),
      (
        .notification,
        ["UNMutableNotificationContent", "UNNotificationContent", "UNNotification", "UNNotificationResponse"]
      ),
    ]
    return Dictionary(groups.flatMap { control, names in names.map { ($0, control) } }) { first, _ in first }
  }()

  /// Members that read a title back from a control, whichever it is.
  static let titleReads: [Symbol: Control] = [
    "titleOfSelectedItem": .menu, "itemTitle": .menu, "itemTitles": .menu, "currentTitle": .button,
    "titleForSegment": .button, "titleForSegmentAtIndex": .button, "titleForState": .button,
    "labelForSegment": .button, "buttonTitleAtIndex": .button,
  ]

  /// Calls that find a control by its title, with or without the label `withTitle`.
  static let titleSearches: Set<Symbol> = [
    "item", "indexOfItem", "selectItem", "removeItem", "itemWithTitle", "indexOfItemWithTitle", "selectItemWithTitle",
    "removeItemWithTitle",
  ]

  /// Properties that hold the same text as another, with its style.
  static let plainProperties: [Symbol: Symbol] = [
    "attributedText": "text", "attributedStringValue": "stringValue", "attributedTitle": "title",
    "attributedPlaceholder": "placeholder", "placeholderAttributedString": "placeholderString",
  ]

  /// Where the controls of an interface file keep their texts.
  static let textProperties: Set<Symbol> = Set(
    ["title", "alternateTitle", "text", "stringValue", "label", "placeholder", "toolTip"] + titleReads.keys
      + titleSearches)

  /// Properties whose name alone tells a read of one view's text from that of most others.
  static let rareProperties: Set<Symbol> = [
    "placeholder", "placeholderString", "toolTip", "accessibilityLabel", "accessibilityHint", "accessibilityValue",
  ]

  /// The names by which code reads the text of a property.
  static func names(reading property: Symbol) -> [Symbol] {
    [property] + plainProperties.filter { $0.value == property }.keys
      + (property == "title" ? ["text"] + titleReads.keys + titleSearches : [])
  }
}
