import L10nKit

/// What the standard library and Foundation do with text, by the names of their methods.
enum TextOperations {
  /// Members whose result holds the text of their receiver.
  static let preserving: Set<Symbol> = [
    "uppercased", "lowercased", "capitalized", "localizedUppercase", "localizedLowercase", "localizedCapitalized",
    "uppercaseString", "lowercaseString", "capitalizedString", "uppercaseStringWithLocale", "trimmingCharacters",
    "copy", "mutableCopy", "description", "string", "wrappedValue", "first", "last", "firstObject", "lastObject",
    "objectAtIndex", "randomElement", "shuffled", "reversed", "enumerated", "element", "values",
    "eraseToAnyPublisher", "receive", "removeDuplicates", "replaceNil", "asObservable", "asDriver", "observe",
    "observeOn", "distinctUntilChanged", "share", "startWith", "prepend",
  ]

  /// Members whose result holds the text of their receiver, and depends on it.
  static let rearranging: Set<Symbol> = ["sorted", "filter"]

  /// Members of a collection that keep its texts, and would cut a string.
  static let slicing: Set<Symbol> = [
    "prefix", "suffix", "dropFirst", "dropLast", "formatted", "removeFirst", "removeLast", "popLast",
  ]

  static let subjects: Set<Symbol> = [
    "CurrentValueSubject", "PassthroughSubject", "BehaviorRelay", "PublishRelay", "BehaviorSubject", "PublishSubject",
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
    "AttributedString", "NSAttributedString", "NSMutableAttributedString", "NSTextStorage", "stringWithString",
    "initWithString",
    "arrayWithObjects", "Array", "constant", "State", "Published", "Just", "just", "some", "CurrentValueSubject",
    "BehaviorRelay", "BehaviorSubject",
  ]

  /// Methods that add their argument to their receiver.
  static let appending: Set<Symbol> = [
    "append", "insert", "addObject", "appendString", "appendFormat", "appendAttributedString",
  ]

  /// Methods that hand each element to a closure, and give what that returns.
  static let mapping: Set<Symbol> = ["map", "flatMap", "compactMap", "forEach", "sink", "subscribe", "ForEach", "List"]

  /// Members that no translation changes, or that only measure and style the text.
  static let indifferent: Set<Symbol> = [
    "isEmpty", "indices", "keys", "removeAll", "size", "sizeWithAttributes", "boundingRect", "boundingRectWithSize",
    "font", "foregroundColor",
  ]

  /// Methods that style a range, which a constant would make too long for a translation.
  static let styling: Set<Symbol> = ["addAttribute", "addAttributes", "setAttributes"]

  /// Types of results that hold no text.
  static let measures: Set<Symbol> = ["Bool", "BOOL", "CGFloat", "CGSize", "CGRect", "NSSize", "NSRect", "void"]

  /// Calls that give what their closure's parameter is resumed with.
  static let continuations: Set<Symbol> = [
    "withCheckedContinuation", "withCheckedThrowingContinuation", "withUnsafeContinuation",
    "withUnsafeThrowingContinuation",
  ]

  static let sending: Set<Symbol> = ["send", "post", "run", "execute", "evaluate", "submit", "save", "store"]

  static let drawing: Set<Symbol> = ["draw", "drawInRect", "drawAtPoint", "drawWithRect"]

  /// Calls whose first argument names properties.
  static let keyValueReads: [Symbol] = [
    "valueForKey", "valueForKeyPath", "sortDescriptorWithKey", "value", "NSSortDescriptor", "NSPredicate",
    "predicateWithFormat", "dictionaryWithValues", "dictionaryWithValuesForKeys",
  ]

  /// What the `.init` in `alert.addAction(.init(title: "OK"))` and its like makes.
  static let addedTypes: [Symbol: Symbol] = ["addAction": "UIAlertAction", "addItem": "NSMenuItem"]

  static let stringTypes: Set<Symbol> = [
    "String", "StringProtocol", "NSString", "AttributedString", "NSAttributedString", "NSMutableAttributedString",
  ]

  static let replacing: Set<Symbol> = ["replacingOccurrences", "stringByReplacingOccurrencesOfString", "replacing"]

  /// Property wrappers and attributes that store nothing.
  static let transientAttributes: Set<Symbol> = [
    "State", "Binding", "Published", "MainActor", "ObservationIgnored", "available", "nonobjc", "IBInspectable",
    "objc", "inlinable", "usableFromInline", "discardableResult", "Transient",
  ]

  /// Supertypes and macros that store each property.
  static let storingTypes: Set<Symbol> = [
    "Codable", "Encodable", "NSManagedObject", "Object", "Model", "RawRepresentable",
  ]

  /// What the names of dependencies' protocols hold that do so: GRDB's `PersistableRecord`, Vapor's `Content`.
  static let storingWords: Set<String> = ["record", "json", "content", "mappable", "codable", "entity", "persistable"]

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
          "scrollTo",
        ] + Control.titleSearches.union(replacing)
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
