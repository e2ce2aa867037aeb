/// The keywords, operators and library names that text is followed by, each hashed once.
enum Word {
  static let `case`: Symbol = "case"
  static let `default`: Symbol = "default"
  static let `else`: Symbol = "else"
  static let `for`: Symbol = "for"
  static let `func`: Symbol = "func"
  static let `in`: Symbol = "in"
  static let `let`: Symbol = "let"
  static let `return`: Symbol = "return"
  static let `throw`: Symbol = "throw"
  static let `var`: Symbol = "var"
  static let const: Symbol = "const"
  static let failure: Symbol = "failure"
  static let forKey: Symbol = "forKey"
  static let get: Symbol = "get"
  static let initializer: Symbol = "init"
  static let ownInstance: Symbol = "self"
  static let ownType: Symbol = "Self"

  static let assign: Symbol = "="
  static let append: Symbol = "+="
  static let coalesce: Symbol = "??"
  static let plus: Symbol = "+"
  static let minus: Symbol = "-"
  static let question: Symbol = "?"
  static let star: Symbol = "*"

  static let controlKeywords: Set<Symbol> = ["if", "guard", "switch", "for", "while", "repeat", "do", "catch"]

  /// Members whose result holds the text of their receiver.
  static let textPreserving: Set<Symbol> = [
    "uppercased", "lowercased", "capitalized", "localizedUppercase", "localizedLowercase", "localizedCapitalized",
    "uppercaseString", "lowercaseString", "capitalizedString", "appending", "appendingFormat", "trimmingCharacters",
    "replacingOccurrences", "joined", "componentsJoinedByString", "copy", "mutableCopy", "uppercaseStringWithLocale",
    "stringByReplacingOccurrencesOfString",
  ]

  /// Calls and messages whose result holds the text of their arguments.
  static let textBuilders: Set<Symbol> = [
    "String", "NSString", "AttributedString", "NSAttributedString", "NSMutableAttributedString", "appending",
    "appendingFormat", "localizedStringWithFormat", "stringWithFormat", "stringWithString", "initWithFormat",
    "initWithString", "stringByAppendingString", "stringByAppendingFormat", "arrayWithObjects", "constant",
  ]
  static let format: Symbol = "format"
  static let textBuilderLabels: Set<Symbol> = ["format", "string", "markdown", "stringLiteral"]

  /// Methods that add their argument to their receiver.
  static let appenders: Set<Symbol> = [
    "append", "insert", "addObject", "appendString", "appendFormat", "appendAttributedString",
  ]
  static let mappers: Set<Symbol> = ["map", "flatMap", "compactMap"]
}
