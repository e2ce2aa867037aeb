/// The lookups of Apple's frameworks, in the notation of `Routine`. A new one is one line.
package enum BuiltInShapes {
  /// The routines that genstrings knows, which take their key as a plain string.
  package static let families: [CallShape] = shapes(
    ["NSLocalizedString", "CFCopyLocalizedString", "NSLocalizedAttributedString"].flatMap(Routine.family))

  package static let text: [CallShape] = shapes(
    ["Text(key, tableName: table, bundle: bundle, comment: comment)"], type: .key)

  /// What `.init(…)` means where a localizable type is expected.
  static let implicitInitializer: [CallShape] = shapes(
    [".init(key, \(resourceDetails), title: key, subtitle: key, name: key, full: key, supporting: key)"],
    type: .resource, traits: [.convertsStrings])

  package static let all: [CallShape] =
    families + shapes(plainLookups) + initializers
    + interfaceShapes.map { shape in
      var shape = shape
      shape.needsInterfaceImport = true
      if shape.origin == .code { shape.origin = .resource }
      return shape
    }

  /// What libraries add to `String`, by their module. A file need not import it to call them.
  static let ofLibraries: KeyValuePairs<String, [String]> = [
    "Localize_Swift": [
      "key.localized(using: table, in: bundle)",
      "key.localizedFormat(_, _, _, _, arguments: _, using: table, in: bundle)",
      "key.localizedPlural(_, argument: _, using: table, in: bundle)",
    ],
    "SwifterSwift": ["key.localized(comment: comment)"],
  ]

  private static let initializers: [CallShape] = [
    shapes(resources, type: .resource),
    shapes(["LocalizedStringResource(stringLiteral: key)"], traits: [.explicit]),
    shapes(["LocalizedStringResource(key, \(resourceDetails))"], type: .resource, traits: [.explicit]),
    shapes(["LocalizationValue(key)"], type: .value, traits: [.convertsStrings]),
    keys,
  ].flatMap(\.self)

  private static let keys: [CallShape] =
    (shapes(["LocalizedStringKey(stringLiteral: key)"])
    + shapes(["LocalizedStringKey(key)"], type: .key, traits: [.convertsStrings])).map { shape in
      var shape = shape
      (shape.origin, shape.defaults) = (.swiftUI, LookupDetails(handing: .key))
      return shape
    }

  private static let interfaceShapes: [CallShape] = [
    text, shapes(views + libraryViews + modifiers, type: .key), shapes(phrases, type: .resource, traits: [.sharesCall]),
    shapes(intents, type: .resource),
  ].flatMap(\.self)

  private static let resourceDetails: String = "defaultValue: value, table: table, bundle: bundle, comment: comment"

  private static let plainLookups: [String] = [
    "bundle.localizedString(forKey: key, value: value, table: table)",
    "bundle.localizedAttributedString(forKey: key, value: value, table: table)",
    "bundle.localizedStringForKey(key, value: value, table: table)",
    "bundle.localizedAttributedStringForKey(key, value: value, table: table)",
    "CFBundleCopyLocalizedString(bundle, key, value, table)",
    "localizedUserNotificationString(forKey: key)",
    "localizedUserNotificationStringForKey(key)",
    "deferredLocalizedIntentsString(with: key, table: table)",
    "LocalizationValue(stringLiteral: key)",
  ]

  private static let resources: [String] = [
    "String(localized: key, \(resourceDetails))",
    "AttributedString(localized: key, \(resourceDetails))",
    "NSAttributedString(localized: key, \(resourceDetails))",
    ".init(localized: key, \(resourceDetails))",
    ".init(key, \(resourceDetails))",
  ]

  private static let phrases: [String] = [
    "AppShortcut(phrases: key) in \(KeyUse.shortcutsTable)", ".init(phrases: key) in \(KeyUse.shortcutsTable)",
  ]

  static let views: [String] = [
    "Button(key)", "ColorPicker(key)", "CommandMenu(key)", "ContentUnavailableView(key)", "ControlGroup(key)",
    "ControlWidgetButton(key)", "ControlWidgetToggle(key)", "DatePicker(key)", "DisclosureGroup(key)", "Gauge(key)",
    "GroupBox(key)", "Label(key)", "LabeledContent(key)", "Link(key)", "Menu(key)", "MenuBarExtra(key)",
    "MenuButton(key)", "MultiDatePicker(key)", "NavigationLink(key)", "NewDocumentButton(key)", "PhotosPicker(key)",
    "Picker(key)", "ProgressView(key)", "Section(key)", "SecureField(key)", "ShareLink(key)",
    "SharePreview(key)",
    "Stepper(key)", "Tab(key)", "TabSection(key)", "TableColumn(key)", "TextField(key)", "Toggle(key)",
    "UtilityWindow(key)", "Window(key)", "WindowGroup(key)", "Marker(key)", "Annotation(key)",
    "AxisValueLabel(key)", "AccessibilityRotorEntry(key)", "AccessibilityCustomContentKey(key)",
  ]

  private static let libraryViews: [String] = [
    "Defaults.Toggle(key)", "KeyboardShortcuts.Recorder(key)", "LaunchAtLogin.Toggle(key)",
    "TextState(key, tableName: table, bundle: bundle, comment: comment)",
  ]

  static let modifiers: [String] = [
    ".accessibilityAction(named: key)", ".accessibilityCustomContent(key, key)", ".accessibilityHint(key)",
    ".accessibilityInputLabels(key)", ".accessibilityLabel(key)", ".accessibilityRotor(key)",
    ".accessibilityValue(key)", ".alert(key)", ".badge(key)", ".chartXAxisLabel(key)", ".chartYAxisLabel(key)",
    ".configurationDisplayName(key)", ".confirmationDialog(key)", ".description(key)", ".dialogSuppressionToggle(key)",
    ".fileDialogConfirmationLabel(key)", ".fileDialogMessage(key)", ".fileExporterFilenameLabel(key)", ".help(key)",
    ".navigationBarTitle(key)", ".navigationSubtitle(key)", ".navigationTitle(key)", ".searchable(prompt: key)",
    ".value(key, _)", ".widgetLabel(key)",
  ]

  private static let intents: [String] = [
    "AlertConfiguration(title: key, body: key)", "AppIntentRecommendation(description: key)",
    "AppShortcut(shortTitle: key)", ".init(shortTitle: key)",
    "DisplayRepresentation(title: key, subtitle: key, stringLiteral: key)",
    "IntentDescription(key, categoryName: key, searchKeywords: key, resultValueName: key, stringLiteral: key)",
    "IntentDialog(key, full: key, supporting: key, stringLiteral: key)",
    "Parameter(title: key, description: key, requestValueDialog: key, requestDisambiguationDialog: key)",
    "Property(title: key)", "Summary(key, table: table)",
    "TypeDisplayRepresentation(name: key, numericFormat: key, stringLiteral: key)",
    ".controlWidgetActionHint(key)", ".controlWidgetStatus(key)", ".displayName(key)", ".needsValueError(key)",
    ".requestConfirmation(dialog: key)", ".requestDisambiguation(dialog: key)", ".requestValue(key)",
    ".result(dialog: key)",
  ]

  private static func shapes(_ signatures: [String], type: TextType? = nil, traits: [CallShape.Trait] = [])
    -> [CallShape]
  {
    signatures.compactMap { signature in
      guard var shape = CallShape(signature: signature) else { return nil }
      shape.parameters = shape.parameters?.map { .init(label: $0.label, role: $0.role, type: type) }
      shape.traits = traits
      if type == .key { (shape.origin, shape.defaults.result) = (.swiftUI, .attributed) }
      if type == nil || shape.name == "String" { shape.defaults.result = .plain }
      if signature.contains("stringLiteral") { shape.defaults.result = .unknown }
      if signature.contains("Attributed") { shape.defaults.result = .attributed }
      if shape.module != nil, type != nil { shape.form = .initializer }
      if shape.form == .function, type != nil, shape.name != "LocalizationValue" { shape.form = .initializer }
      return shape
    }
  }
}
