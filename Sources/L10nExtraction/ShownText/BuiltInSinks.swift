/// The sinks of Apple's frameworks, in the notation of `Sink`. A new one is one line.
enum BuiltInSinks {
  static let all: [Sink.Pattern: Sink.Kind] = {
    var kinds: [Sink.Pattern: Sink.Kind] = [:]
    func add(_ signatures: [String], as kind: Sink.Kind, mark: Symbol = "text") {
      for pattern in Sink.patterns(in: signatures, mark: mark) { kinds[pattern] = kind }
    }
    add(uiKit + appKit + carPlay + accessibility + notifications + foundation, as: .plain)
    add(ambiguous, as: .ambiguous)
    add(errors, as: .error)
    add(["LabeledContent(value: text)"], as: .swiftUI)
    add(["Text(key)"] + BuiltInShapes.views + BuiltInShapes.modifiers, as: .swiftUI, mark: "key")
    return kinds
  }()

  private static let ambiguous: [String] = [
    ".text = text", ".title = text", ".subtitle = text",
    ".prompt = text", ".message = text", ".label = text", ".body = text", ".stringValue = text", ".string = text",
    ".localizedDescription = text", "setTitle(text)", "setLabel(text)", "initWithTitle(text, message: text)",
    "setText(text)", "setStringValue(text)", "setMessage(text)", "setPrompt(text)", ".detailText = text",
  ]

  private static let uiKit: [String] = [
    ".attributedText = text", ".placeholder = text", ".attributedMessage = text", "setAttributedText(text)",
    ".attributedPlaceholder = text", ".attributedTitle = text", ".secondaryText = text", ".backButtonTitle = text",
    ".discoverabilityTitle = text", ".largeContentTitle = text", ".scopeButtonTitles = text",
    "setAttributedTitle(text)", "[attributedTitle: text, attributedMessage: text]",
    "UIAlertController(title: text, message: text)", "alertControllerWithTitle(text, message: text)",
    "UIAlertAction(title: text)", "actionWithTitle(text)",
    "UIAlertView(title: text, message: text, cancelButtonTitle: text, otherButtonTitles: text)",
    "initWithTitle(_, cancelButtonTitle: text, destructiveButtonTitle: text, otherButtonTitles: text)",
    "UIAction(title: text, subtitle: text, discoverabilityTitle: text)",
    "UIMenu(title: text, subtitle: text)", "menuWithTitle(text)", "UIMenuItem(title: text)",
    "UICommand(title: text, discoverabilityTitle: text)", "UIKeyCommand(title: text, discoverabilityTitle: text)",
    "commandWithTitle(text)", "UIActivityViewController(activityItems: text)", "return accessibilityLabelForComponent",
    "UIBarButtonItem(title: text)", "UITabBarItem(title: text)", "UITab(title: text)", "UINavigationItem(title: text)",
    "UIContextualAction(title: text)", "contextualActionWithStyle(_, title: text)",
    "UITableViewRowAction(title: text)", "rowActionWithStyle(_, title: text)", "UIPreviewAction(title: text)",
    "UISegmentedControl(items: text)", "insertSegment(withTitle: text)", "insertSegmentWithTitle(text)",
    "UIApplicationShortcutItem(localizedTitle: text, localizedSubtitle: text)",
    "UIMutableApplicationShortcutItem(localizedTitle: text, localizedSubtitle: text)",
    "initWithType(_, localizedTitle: text, localizedSubtitle: text)",
    "CLKSimpleTextProvider(text: text, shortText: text, accessibilityLabel: text)",
    "WKAlertAction(title: text)", "presentAlert(withTitle: text, message: text)", ".contentDescription = text",
    "evaluatePolicy(_, localizedReason: text)", ".localizedReason = text", ".localizedFallbackTitle = text",
    ".localizedCancelTitle = text",
    "return titleForHeaderInSection", "return titleForFooterInSection", "return titleForRow",
    "return titleForDeleteConfirmationButtonForRowAt", "return activityTitle", "return sectionIndexTitles",
  ]

  private static let appKit: [String] = [
    ".messageText = text", ".informativeText = text", ".toolTip = text", ".headerToolTip = text",
    ".placeholderString = text", ".alternateTitle = text", ".paletteLabel = text", ".miniwindowTitle = text",
    ".nameFieldLabel = text", ".customizationLabel = text", ".placeholderAttributedString = text",
    ".badgeLabel = text", ".attributedStringValue = text",
    "addButton(withTitle: text)", "addButtonWithTitle(text)",
    "alertWithMessageText(text, defaultButton: text, alternateButton: text, informativeTextWithFormat: text)",
    "NSMenu(title: text)", "NSMenuItem(title: text)", "NSImage(accessibilityDescription: text)",
    "sectionHeader(title: text)",
    "addItem(withTitle: text)", "addItemWithTitle(text)", "addItems(withTitles: text)", "addItemsWithTitles(text)",
    "insertItem(withTitle: text)", "insertItemWithTitle(text)",
    "NSButton(title: text, checkboxWithTitle: text, radioButtonWithTitle: text)",
    "buttonWithTitle(text)", "checkboxWithTitle(text)", "radioButtonWithTitle(text)",
    "NSTextField(labelWithString: text, wrappingLabelWithString: text, labelWithAttributedString: text)",
    "labelWithString(text)", "wrappingLabelWithString(text)", "NSSegmentedControl(labels: text)",
    "NSSharingService(title: text)", "return objectValueFor", "return objectValueForTableColumn",
    "NSTableViewRowAction(title: text)", "setToolTip(text)", "setDefaultButtonTitle(text)", "setContextHelp(text)",
  ]

  private static let carPlay: [String] = [
    "CPListTemplate(title: text)", "CPGridTemplate(title: text)", "CPListItem(text: text, detailText: text)",
    "CPListSection(header: text)", "CPAlertTemplate(titleVariants: text)", "CPAlertAction(title: text)",
    "CPBarButton(title: text)", "CPGridButton(titleVariants: text)", ".tabTitle = text",
  ]

  private static let accessibility: [String] = [
    ".accessibilityLabel = text", ".accessibilityHint = text", ".accessibilityValue = text",
    ".accessibilityTitle = text", ".accessibilityHelp = text", ".accessibilityDescription = text",
    ".accessibilityValueDescription = text", ".accessibilityPlaceholderValue = text",
    "setAccessibilityLabel(text)", "setAccessibilityTitle(text)", "setAccessibilityHelp(text)",
    "setAccessibilityValueDescription(text)", "setAccessibilityPlaceholderValue(text)",
    "UIAccessibilityCustomAction(name: text)", "NSAccessibilityCustomAction(name: text)",
    "UIAccessibilityCustomRotor(name: text)", "post(argument: text)", "UIAccessibilityPostNotification(_, text)",
    "return accessibilityLabel", "return accessibilityHint", "return accessibilityValue",
  ]

  private static let notifications: [String] = [
    ".suggestedInvocationPhrase = text", ".alertBody = text", ".alertTitle = text", ".alertAction = text",
    ".actionButtonTitle = text",
    ".otherButtonTitle = text", "UNNotificationAction(title: text)", "actionWithIdentifier(_, title: text)",
    "UNTextInputNotificationAction(title: text, textInputButtonTitle: text, textInputPlaceholder: text)",
  ]

  private static let foundation: [String] = ["setActionName(text)", ".localizedAdditionalDescription = text"]

  private static let errors: [String] = [
    "return localizedDescription", "return errorDescription", "return failureReason", "return recoverySuggestion",
    "return localizedStringResource", "[NSLocalizedDescriptionKey: text]", "[NSLocalizedFailureReasonErrorKey: text]",
    "[NSLocalizedRecoverySuggestionErrorKey: text]", "[NSLocalizedRecoveryOptionsErrorKey: text]",
  ]
}
