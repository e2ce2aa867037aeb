/// What `NameResolver` knows of the standard library and of Apple's frameworks.
enum SwiftTypes {
  /// The specifier that each type gets in a key.
  static let specifiers: [Symbol: String] = table([
    "%@": [
      "String", "Substring", "NSString", "Text", "Image", "AttributedString", "LocalizedStringKey",
      "LocalizedStringResource", "Date", "URL", "UUID", "NSNumber", "Error",
    ],
    "%lld": ["Int", "Int64"],
    "%llu": ["UInt", "UInt64"],
    "%d": ["Int8", "Int16", "Int32", "CInt", "OSStatus", "pid_t"],
    "%u": ["UInt8", "UInt16", "UInt32"],
    "%f": ["Float", "Float32"],
    "%lf": ["Double", "Float64", "CGFloat", "TimeInterval"],
  ])

  static let strings: Set<Symbol> = ["String", "NSString", "StringProtocol", "Substring", "StaticString"]

  /// What each type is to a format, in Swift and in C.
  static let formatArguments: [Symbol: FormatArgument] = table([
    .object: ["String", "NSString", "NSNumber", "NSObject", "id"],
    .integer: [
      "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "CInt", "OSStatus",
      "NSInteger", "NSUInteger", "int", "long", "short", "unsigned", "size_t", "int32_t", "int64_t", "uint32_t",
      "uint64_t",
    ],
    .floatingPoint: ["Double", "Float", "CGFloat", "TimeInterval", "NSTimeInterval", "double", "float"],
  ])

  /// The classes that Objective-C most often points to.
  static let objects: Set<Symbol> = [
    "NSString", "NSMutableString", "NSNumber", "NSDate", "NSURL", "NSError", "NSArray", "NSDictionary", "NSObject",
  ]

  /// The protocols through which nothing calls a type's own functions.
  static let plainProtocols: Set<Symbol> = [
    "View", "Equatable", "Hashable", "Identifiable", "Sendable", "CaseIterable", "String", "Int", "ObservableObject",
    "Error",
  ]

  /// Whether it is, by its name, one of Apple's, one with a prefix as Objective-C's have, or one that only calls back.
  static func isSystemSupertype(_ name: String) -> Bool {
    plainProtocols.contains(Symbol(name)) || otherProtocols.contains(name)
      || name.utf8.prefix(3).allSatisfy(\.isUppercase)
      || protocolEndings.contains(where: name.hasSuffix)
  }

  private static let otherProtocols: Set<String> = [
    "class", "Comparable", "Strideable", "Codable", "Encodable", "Decodable", "AnyObject", "Actor", "Observable",
    "OptionSet", "Sequence", "Collection", "Operation", "App", "Scene", "Commands", "Widget", "Shape", "Layout", "Tip",
    "Transferable", "AppEnum", "UInt", "UInt8", "UInt32", "Int16", "Int32", "Int64", "Double", "Float", "Character",
    "ToolbarContent", "Formatter",
  ]
  private static let protocolEndings: [String] = [
    "Delegate", "Source", "Observer", "Style", "Modifier", "Provider", "Representable", "Convertible", "Literal",
    "Error", "Intent", "Entry", "Key", "Document", "Reducer",
  ]

  /// Whether the protocol has an initializer that the compiler or a library calls with a text.
  static func makesFromText(_ name: Symbol) -> Bool {
    ["ExpressibleByStringLiteral", "ExpressibleByStringInterpolation", "RawRepresentable", "LosslessStringConvertible"]
      .contains(name)
  }

  /// The cases of `String.LocalizationValue.Placeholder` that are not objects.
  static let placeholders: [Symbol: String] = ["int": "%lld", "uint": "%llu", "float": "%f", "double": "%lf"]

  /// Members whose name tells their type, whatever they are a member of.
  static let members: [Symbol: Symbol] = table([
    "Int": ["count", "intValue", "integerValue", "statusCode"],
    "Double": ["doubleValue", "timeIntervalSince", "timeIntervalSinceNow", "timeIntervalSince1970"],
    "String": [
      "description", "localizedDescription", "debugDescription", "formatted", "joined", "uppercased", "lowercased",
      "capitalized", "localizedCapitalized", "localizedLowercase", "localizedUppercase", "lastPathComponent",
      "NSLocalizedString", "stringWithFormat", "absoluteString", "uuidString", "stringValue", "trimmingCharacters",
      "replacingOccurrences", "pathExtension",
    ],
  ])

  /// Members of framework types, taken at their word where the project declares none of that name.
  static let likelyMembers: [Symbol: Symbol] = table([
    "Int": ["index", "code", "year", "month", "day", "hour", "minute", "second"],
    "String": ["name", "title", "path", "localizedName", "displayName", "string", "host", "displayPrice"],
  ])

  /// Functions and methods whose result has the type of their argument or receiver.
  static let typePreserving: Set<Symbol> = ["abs", "min", "max", "round", "floor", "ceil", "rounded", "magnitude"]

  /// The methods that call a closure with each element of their receiver.
  static let iterators: Set<Symbol> = ["map", "forEach", "compactMap", "flatMap", "filter"]

  static let elementPreserving: Set<Symbol> = ["filter", "sorted", "reversed", "prefix", "suffix", "dropFirst"]

  static let arithmetic: Set<Symbol> = ["+", "-", "*", "/", "%"]

  private static func table<Value>(_ groups: KeyValuePairs<Value, [Symbol]>) -> [Symbol: Value] {
    Dictionary(groups.flatMap { value, names in names.map { ($0, value) } }) { first, _ in first }
  }
}
