import L10nKit

/// Something in a project's code that holds text for a while. A collection counts as the texts in it.
enum Variable: QuickHashable, Sendable {
  /// A variable, a parameter or a case's payload, or the result of a function.
  case declared(Node)
  /// What is assigned to a property, which its setter and its overrides receive too.
  case assigned(Node)
  /// What is assigned to a property of this name whose owner is not known.
  case anyProperty(Symbol)
  /// What the reads of a type's member give. A global has no owner.
  case member(Symbol, owner: Symbol)
  /// What the reads of a name give whose owner is not known: in one file, or in all.
  case namesakes(Symbol, file: Node?)
  /// What code reads back from the views of one name, in one file or in all: `nameField.text`. A type's name
  /// stands for its `self`.
  case content(Symbol, view: Symbol, file: Node?)
  /// The titles that a file reads back from buttons and menu items: `sender.title`.
  case titles(of: Controls, file: Node)
  /// The `self` of a member that the project adds to a string type.
  case receiver(Node)
  /// One place of the tuples that another variable holds.
  indirect case field(TupleField, of: Variable)

  enum Controls: Sendable {
    case menus, buttons
  }

  /// Whether it stands for several things, of which a text may reach none.
  var isGuess: Bool {
    switch self {
    case .anyProperty, .namesakes, .titles: true
    case .declared, .assigned, .member, .content, .receiver: false
    case .field(_, let tuple): tuple.isGuess
    }
  }

  var isReadFromView: Bool {
    switch self {
    case .content, .titles: true
    default: false
    }
  }

  var declaration: Node? {
    switch self {
    case .declared(let node), .assigned(let node): node
    default: nil
    }
  }
}

extension Variable {
  var quickHash: UInt64 {
    switch self {
    case .declared(let node), .assigned(let node), .receiver(let node), .titles(_, let node): node.quickHash
    case .anyProperty(let name): name.hash
    case .member(let name, let owner): HashChains.hash(name, in: owner.hash)
    case .namesakes(let name, let file): HashChains.hash(name, in: file?.quickHash ?? 1)
    case .content(let name, let view, let file): HashChains.hash(name, in: view.hash &+ (file?.quickHash ?? 1))
    case .field(let field, let tuple): tuple.quickHash &+ UInt64(truncatingIfNeeded: field.position)
    }
  }

  /// The type that its declaration gives the text.
  var statedType: Node? {
    guard case .field(let field, let tuple) = self else { return declaration?.type }
    let stated = tuple.statedType?.subtree.last { $0.kind == .tupleType }
    return stated?.parameters.dropFirst(field.position).first { _ in true }?.type ?? tuple.statedType
  }
}

/// Where in a tuple a text is, so that `(title: "Pond", icon: "drop")` does not pass for the name of an image.
struct TupleField: Hashable, Sendable {
  let position: Int
  /// Those of all places.
  let labels: [Symbol]
  /// Whether arrays in an array stand for the tuples: `[["Pond", "drop"]]`.
  var isColumn: Bool = false

  /// Stands for a place that is not known.
  static let any: TupleField = TupleField(position: 0, labels: [])

  /// The place that `.0` or `.title` reads.
  func position(readBy member: Node) -> Int? {
    guard member.kind == .member, self != .any else { return nil }
    return labels.firstIndex(of: member.name) ?? Int(member.spelledName)
  }

  /// The place that a variable takes in `let (title, icon) = row` or in `{ title, icon in … }`.
  func position(boundTo variable: Node) -> Int? {
    let pattern = variable.receivingCall.flatMap { $0.kind == .tuple ? $0.arguments.compactMap(\.value) : nil }
    let names = pattern ?? (variable.parent?.kind == .closure ? variable.parent.map { Array($0.parameters) } : nil)
    return names?.count == labels.count ? names?.firstIndex(of: variable) : nil
  }
}

/// One step of a text's way through the code.
enum Edge: Sendable {
  /// What a program does with text that a translation would change.
  enum DataUse: Sendable {
    case compared, parsed, stored, key, edited
  }

  /// The node is the argument, the assigned property or the function whose result is shown.
  case sink(Node, Sink.Kind)
  case variable(Variable)
  /// It is the key of a lookup.
  case lookup(Node)
  case data(Node, DataUse)
  /// A log or an assertion.
  case log
  /// It goes where it cannot be followed.
  case unknown(Node)
  /// It becomes part of a longer text, by `+` or interpolation.
  case joined
  /// It is part of a text that statements build up, by `+=` or `append`.
  case appended
  case thrown
  /// The words of the name that it is passed or assigned to.
  case named(WordTable.Kinds)

  var variable: Variable? { if case .variable(let variable) = self { variable } else { nil } }

  var sink: Node? { if case .sink(let node, _) = self { node } else { nil } }

  var isError: Bool {
    switch self {
    case .sink(_, .error), .thrown: true
    default: false
    }
  }

  var isComparison: Bool { if case .data(_, .compared) = self { true } else { false } }

  /// The same step for a text that is in a tuple.
  func carrying(_ field: TupleField?) -> Edge {
    guard let field, let variable else { return self }
    if case .field = variable { return self }
    return .variable(.field(field, of: variable))
  }
}

/// What the standard library and Foundation do with text, by the names of their methods.
enum TextOperations {
  /// Members whose result holds the text of their receiver.
  static let preserving: Set<Symbol> = [
    "uppercased", "lowercased", "capitalized", "localizedUppercase", "localizedLowercase", "localizedCapitalized",
    "uppercaseString", "lowercaseString", "capitalizedString", "uppercaseStringWithLocale", "trimmingCharacters",
    "copy", "mutableCopy", "description", "string", "wrappedValue", "first", "last", "firstObject", "lastObject",
    "objectAtIndex", "randomElement", "shuffled", "reversed", "enumerated", "element", "values",
    "eraseToAnyPublisher", "receive", "removeDuplicates", "replaceNil",
  ]

  /// Calls whose result holds the text of their receiver and of their arguments.
  static let joining: Set<Symbol> = [
    "appending", "appendingFormat", "stringByAppendingString", "stringByAppendingFormat", "joined",
    "componentsJoinedByString",
  ]

  /// Calls whose first argument is a format, unless they are `String(…)` with another label.
  static let formatting: Set<Symbol> = [
    "String", "NSString", "localizedStringWithFormat", "stringWithFormat", "initWithFormat",
  ]

  /// Calls whose result holds the text of their arguments.
  static let building: Set<Symbol> = [
    "AttributedString", "NSAttributedString", "NSMutableAttributedString", "stringWithString", "initWithString",
    "arrayWithObjects", "Array", "constant", "State", "Published", "Just", "some",
  ]

  /// Methods that add their argument to their receiver.
  static let appending: Set<Symbol> = [
    "append", "insert", "addObject", "appendString", "appendFormat", "appendAttributedString",
  ]

  /// Methods that hand each element to a closure, and give what that returns.
  static let mapping: Set<Symbol> = ["map", "flatMap", "compactMap", "forEach", "sink", "ForEach", "List"]

  /// Members that no translation changes, or that only measure and style the text.
  static let indifferent: Set<Symbol> = [
    "isEmpty", "indices", "keys", "removeAll", "size", "sizeWithAttributes", "boundingRect", "boundingRectWithSize",
    "font", "foregroundColor",
  ]

  /// Methods that style a range, which a constant would make too long for a translation.
  static let styling: Set<Symbol> = ["addAttribute", "addAttributes", "setAttributes"]

  /// Types of results that hold no text.
  static let measures: Set<Symbol> = ["Bool", "BOOL", "CGFloat", "CGSize", "CGRect", "NSSize", "NSRect", "void"]

  static let drawing: Set<Symbol> = ["draw", "drawInRect", "drawAtPoint", "drawWithRect"]

  /// Members that read text back from a control, whichever it is.
  static let titleReads: [Symbol: Variable.Controls] = [
    "titleOfSelectedItem": .menus, "itemTitle": .menus, "itemTitles": .menus, "currentTitle": .buttons,
    "titleForSegment": .buttons, "titleForSegmentAtIndex": .buttons, "titleForState": .buttons,
    "labelForSegment": .buttons, "buttonTitleAtIndex": .buttons,
  ]

  static let stringTypes: Set<Symbol> = [
    "String", "StringProtocol", "NSString", "AttributedString", "NSAttributedString", "NSMutableAttributedString",
  ]

  static let replacing: Set<Symbol> = ["replacingOccurrences", "stringByReplacingOccurrencesOfString", "replacing"]

  /// Calls that find a control by its title, with or without the label `withTitle`.
  static let titleSearches: Set<Symbol> = [
    "item", "indexOfItem", "selectItem", "removeItem", "itemWithTitle", "indexOfItemWithTitle", "selectItemWithTitle",
    "removeItemWithTitle",
  ]

  /// Property wrappers and attributes that store nothing.
  static let transientAttributes: Set<Symbol> = [
    "State", "Binding", "Published", "MainActor", "ObservationIgnored", "available", "nonobjc", "IBInspectable",
    "inlinable", "usableFromInline", "discardableResult", "Transient",
  ]

  /// Supertypes and macros that store each property.
  static let storingTypes: Set<Symbol> = [
    "Codable", "Encodable", "NSManagedObject", "Object", "Model", "RawRepresentable",
  ]

  /// What each does with its receiver and its arguments.
  static let dataUses: [Symbol: Edge.DataUse] = {
    let groups: [(Edge.DataUse, [Symbol])] = [
      (
        .compared,
        [
          "contains", "containsString", "containsObject", "hasPrefix", "hasSuffix", "starts", "isEqual",
          "isEqualToString", "compare", "caseInsensitiveCompare", "localizedCaseInsensitiveContains",
          "localizedStandardContains", "range", "ranges", "rangeOfString", "firstRange", "firstIndex", "lastIndex",
          "localizedCompare", "localizedStandardCompare", "localizedCaseInsensitiveCompare", "localizedStandardRange",
          "indexOfObject", "elementsEqual", "NSPredicate", "predicateWithFormat", "NSRegularExpression", "Regex",
        ] + titleSearches.union(replacing)
      ),
      (
        .parsed,
        [
          "components", "componentsSeparatedByString", "split", "dropFirst", "dropLast", "prefix", "suffix", "URL",
          "URLWithString", "Int", "Double", "Scanner", "NSAppleScript", "evaluateJavaScript", "dateFormat",
          "setDateFormat", "setLocalizedDateFormatFromTemplate", "NSSelectorFromString", "NSClassFromString",
        ]
      ),
      (
        .stored,
        [
          "set", "setValue", "setObject", "encode", "encodeIfPresent", "encodeObject", "write", "writeToFile", "data",
          "dataUsingEncoding",
          "utf8", "UTF8String", "addValue", "URLQueryItem",
        ]
      ),
      (
        .key,
        [
          "appendingPathComponent", "stringByAppendingPathComponent", "URLByAppendingPathComponent", "Image", "Color",
          "imageNamed", "colorNamed", "fontWithName", "UIFont", "NSFont", "custom", "objectForKey", "valueForKey",
          "stringForKey", "boolForKey", "integerForKey", "removeObjectForKey", "pathForResource", "URLForResource",
          "DispatchQueue", "tag", "id", "Name", "previewDisplayName", "AppShortcutPhrase", "beginActivity",
          "beginActivityWithOptions", "performExpiringActivity", "disableAutomaticTermination",
        ]
      ),
    ]
    return Dictionary(groups.flatMap { use, names in names.map { ($0, use) } }) { first, _ in first }
  }()

  /// Labels of arguments that are data in any call.
  static let dataLabels: Set<Symbol> = [
    "named", "systemName", "forResource", "rawValue", "comment", "forHTTPHeaderField", "keyEquivalent",
    "debugDescription", "forType", "ofType",
  ]
}
