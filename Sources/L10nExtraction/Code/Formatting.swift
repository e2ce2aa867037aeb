import L10nKit

/// Whether code hands a looked-up text to a formatter.
package enum Formatting: Sendable, Comparable {
  case none
  /// It does, with a locale or through a function that cannot be read.
  case formatted
  /// `String(format:)` and its like with no locale, which choose no plural form but `one` and `other`.
  case withoutLocale
}

/// What becomes of the text that an expression gives, also after it was kept in a local variable.
package struct TextFate {
  package private(set) var formatting: Formatting = .none
  /// The call of one of Foundation's formatters that certainly takes it as the format.
  private(set) var formatter: Node?
  /// Whether that formatter is all that takes it.
  private(set) var isOnlyFormatted: Bool = false
  private(set) var isShown: Bool = false
  /// Whether it goes on to something that reads Markdown, as in `Text(.init(text))`.
  private(set) var isParsed: Bool = false

  /// The formatters whose format has no label, and whether each is without a locale unless given one.
  private static let formatters: [Symbol: Bool] = [
    "stringWithFormat": true, "initWithFormat": true, "localizedStringWithFormat": false, "appendFormat": false,
    "appendingFormat": false, "stringByAppendingFormat": false,
  ]
  private static let stringTypes: Set<Symbol> = ["String", "NSString", "NSMutableString"]
  private static let shownProperties: Set<Symbol> = [
    "text", "title", "placeholder", "stringValue", "messageText", "informativeText", "toolTip", "accessibilityLabel",
  ]
  private static let showingCalls: Set<Symbol> = [
    "Text", "Label", "Button", "navigationTitle", "setTitle", "setText", "setStringValue", "UIAlertAction",
    "UIAlertController", "actionWithTitle", "alertControllerWithTitle", "UIBarButtonItem",
  ]
  private static let parsers: Set<Symbol> = ["LocalizedStringKey", "AttributedString", "LocalizationValue", "init"]
  /// In how many nodes after its declaration a variable's uses are sought.
  private static let longestSearch: Int = 400

  package init(of expression: Node, resolver: NameResolver) {
    let text = Self.whole(around: expression)
    guard let parent = text.parent else { return }
    guard parent.kind == .variable || (parent.kind == .assignment && text.role == .right) else {
      read(argument: text, resolver: resolver)
      return
    }
    let target = parent.kind == .variable ? parent : parent[.left] ?? parent
    if target.namesFormat { formatting = .formatted }
    isShown = Self.isShown(assigning: text, resolver: resolver)
    guard let variable = target.kind == .name ? resolver.local(target) : target, variable.kind == .variable,
      variable.isLocal
    else { return }
    let scope = variable.scope?.id ?? 0
    let uses = variable.syntax.nodes[parent.id..<max(parent.id, min(scope, parent.id + Self.longestSearch))].filter {
      $0.name == variable.name && $0.kind == .name && resolver.local($0) == variable
    }
    // Past an assignment, the variable may hold another text.
    let fates = uses.prefix { $0.role != .left || $0.parent?.kind != .assignment }.map { use in
      var fate = TextFate()
      fate.read(argument: Self.whole(around: use), resolver: resolver)
      if Self.isShown(assigning: Self.whole(around: use), resolver: resolver) { fate.isShown = true }
      return fate
    }
    formatting = fates.reduce(formatting) { max($0, $1.formatting) }
    isParsed = fates.contains(where: \.isParsed)
    guard parent == variable, fates.count == uses.count else { return }
    formatter = fates.lazy.compactMap(\.formatter).first
    isOnlyFormatted = fates.count == 1 && formatter != nil
    isShown = variable.has(.constant) && fates.contains(where: \.isShown)
  }

  private init() {}

  private static func whole(around expression: Node) -> Node {
    var node = expression
    while let parent = node.parent, parent.kind == .cast || (parent.isChoice && node.role != .condition) {
      node = parent
    }
    return node
  }

  private static func isShown(assigning text: Node, resolver: NameResolver) -> Bool {
    guard text.role == .right, let parent = text.parent, parent.kind == .assignment, parent.name == "=",
      let target = parent[.left], target.kind == .member, target.receiver?.isSelf == false,
      shownProperties.contains(target.name), resolver.declaration(of: target) == nil
    else { return false }
    return resolver.candidates(for: target).isEmpty || target.name != "title" && target.name != "text"
      || target.receiver?.isControl == true
  }

  private mutating func read(argument text: Node, resolver: NameResolver) {
    guard let argument = text.parent, let call = text.receivingCall, call.kind == .call else { return }
    isParsed = Self.parsers.contains(call.name) || call.receivingCall.map { Self.parsers.contains($0.name) } == true
    let isFirst = call.arguments.first == argument
    guard argument.label == nil ? isFirst && call.namesFormat : argument.namesFormat else {
      isShown =
        Self.showingCalls.contains(call.name) && (isFirst || argument.label == "message")
        && !resolver.declaresType(call.name)
      return
    }
    let isOfString = argument.label == "format" && Self.stringTypes.contains(call.calledName)
    let lacksLocale = (isOfString || Self.formatters[call.name] == true) && call.argument("locale")?.isNil != false
    formatting = lacksLocale ? .withoutLocale : .formatted
    guard isFirst, isOfString || (argument.label == nil && Self.formatters[call.name] != nil) else { return }
    let receiver = call.receiver?.startOfChain
    guard isOfString || receiver.map({ Self.stringTypes.contains($0.name) || !$0.isCapitalized }) == true else {
      return
    }
    (formatter, isOnlyFormatted) = (call, true)
  }
}

extension Node {
  /// Whether its name is `format` or `formatString`, or ends in `Format` as `localizedStringWithFormat` does.
  fileprivate var namesFormat: Bool {
    guard name != .unnamed, case let start = nameRange.upperBound - "format".utf8.count else { return false }
    let bytes = syntax.source.bytes
    return (bytes[start].lowercased == UInt8(ascii: "f") && bytes.has("ormat", at: start + 1)) || name == "formatString"
  }

  /// Whether its name says that it is a label or a field, and no model with a `text` of its own.
  fileprivate var isControl: Bool { ["Label", "label", "Field", "Item"].contains(where: spelledName.hasSuffix) }

  /// The values that a call of a formatter fills in. Nil if they come as a list that is not spelled out.
  var formatValues: [Node]? {
    if let list = argument("arguments") { return list.kind == .array ? Array(list.children) : nil }
    return arguments.dropFirst().filter { $0.label == nil }.compactMap(\.value)
  }
}

extension NameResolver {
  /// In C, a macro or a macro's parameter may expand to several arguments.
  private func mayBeList(_ value: Node) -> Bool {
    local(value)?.parent?.kind == .macro
      || (value.kind == .name && value.isCapitalized && !value.spelledName.utf8.contains(where: \.isLowercase))
  }

  /// Nil if one of them stands for any number of values.
  func formatArguments(_ values: [Node]) -> [FormatArgument]? {
    let types = values.map(type(of:))
    let isOpen = zip(values, types).contains { value, type in
      value.name == "__VA_ARGS__" || value.kind == .unknown || value.kind == .prefix && value.name == "&"
        || (value.syntax.language == .swift ? type?.name == "Array" : mayBeList(value))
    }
    guard !isOpen else { return nil }
    return types.map { type in
      guard let type, type.certainty == .known else { return .unknown }
      if type.isPointer { return SwiftTypes.objects.contains(type.name) ? .object : .unknown }
      return SwiftTypes.formatArguments[type.name] ?? .unknown
    }
  }
}

extension CallShape {
  /// What a lookup gives its caller.
  enum Output: Sendable {
    case unknown
    /// The text as the table has it.
    case text
    /// The text as a format of these arguments.
    case formatted([FormatArgument])
    /// The text as a format of the arguments that its variadic parameter takes. Many such wrappers leave the text alone
    /// if there are none.
    case formattedWithRest(evenIfEmpty: Bool)
  }

  /// Works out what a wrapper gives, from what its body does with the lookup's result.
  mutating func readTreatment(of site: LookupSite, in function: Node, parameters: [Node], resolver: NameResolver) {
    let fate = TextFate(of: site.lookup, resolver: resolver)
    let body = function.value.flatMap { $0.kind == .closure ? $0 : nil } ?? function
    let rest = parameters.last { $0.has(.variadic) }
    func isRest(_ node: Node?) -> Bool {
      rest != nil && node.map { resolver.local($0) == rest || resolver.type(of: $0)?.name == "va_list" } == true
    }
    output = .unknown
    switch site.shape?.output {
    case .text:
      guard let formatter = fate.formatter else {
        let isPassed = body.results.flatMap(\.alternatives).allSatisfy {
          $0.kind == .name || $0.name == site.lookup.name
        }
        let isChanged = body.subtree.contains { $0.kind == .call && $0.spelledName.lowercased().contains("replac") }
        if isPassed, !isChanged, fate.formatting == .none, !body.results.isEmpty { output = .text }
        break
      }
      let values = formatter.formatValues
      if isRest(formatter.argument("arguments")) || (values?.count == 1 && values?.first?.name == "__VA_ARGS__") {
        let mentions = body.subtree.count { $0.kind == .name && $0.name == rest?.name }
        output = .formattedWithRest(evenIfEmpty: function.syntax.language == .swift && mentions == 1)
      } else if fate.isOnlyFormatted, let arguments = values.flatMap(resolver.formatArguments) {
        output = .formatted(arguments)
      }
    case .formatted, .formattedWithRest:
      if case .formatted(let arguments?) = site.shape?.treatment(at: site.lookup, fate: fate, resolver: resolver),
        rest == nil, !arguments.isEmpty
      {
        output = .formatted(arguments)
      }
    default: break
    }
    if case .unknown = output { defaults.result = .unknown }
  }

  /// What a call of this shape does with the text, given what becomes of the call's result.
  func treatment(at call: Node, fate: TextFate, resolver: NameResolver) -> CallFacts.Treatment {
    switch output {
    case .unknown: return .unknown
    case .text where needsInterfaceImport: return origin == .swiftUI ? .shown : .unknown
    case .text:
      return fate.formatter.map { .formatted($0.formatValues.flatMap(resolver.formatArguments)) }
        ?? (fate.isShown ? .shown : .unknown)
    case .formatted(let arguments):
      // Overloads such as `localized(_:)` and `localized(_:_:)` each pass their own arguments.
      let overloads = resolver.candidates(for: call).filter { $0.kind == .function && $0 != declaration }
      return .formatted(overloads.contains { $0.body != nil && $0.bind(call) != nil } ? nil : arguments)
    case .formattedWithRest(let evenIfEmpty):
      let rest =
        declaration?.syntax.language == .c
        ? call.arguments.dropFirst(parameters?.count ?? 0).compactMap(\.value)
        : (bind(call) ?? []).filter(\.parameter.isVariadic).map(\.value)
      guard rest.isEmpty else { return .formatted(resolver.formatArguments(rest)) }
      // An overload without arguments would be called instead.
      return evenIfEmpty && call.kind == .call && resolver.candidates(for: call).count == 1 ? .formatted([]) : .unknown
    }
  }
}
