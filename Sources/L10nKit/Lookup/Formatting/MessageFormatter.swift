/// Makes a message's final text: chooses among its variants, expands its variables and fills in the arguments.
package struct MessageFormatter {
  package var arguments: [FormatArgument]
  /// A device as catalogs name it, such as `ipad`. Without one, the variant `other` applies.
  package var device: String?
  /// The room for the text. Without one, the widest variant applies.
  package var width: Int?

  package init(arguments: [FormatArgument], device: String? = nil, width: Int? = nil) {
    self.arguments = arguments
    self.device = device
    self.width = width
  }

  /// - Parameters:
  ///   - language: The one that the message is written in, for its plural rules.
  ///   - location: Where the message stands, for errors.
  package func format(_ message: Message, in language: LocaleIdentifier, at location: Location? = nil) throws -> String
  {
    try format(compiled: message.compiled, in: language, at: location)
  }

  /// Formats a message as the built app holds it, where a catalog's `%(name)d` and `%arg` mean nothing.
  package func format(compiled message: Message, in language: LocaleIdentifier, at location: Location?) throws -> String
  {
    var expansion = Expansion(formatter: self, language: language)
    do {
      try expansion.append(message, variable: nil, position: 1)
    } catch {
      throw L10nError(causes: L10nError(error).causes.map { L10nError.Cause($0.message, at: location) })
    }
    return expansion.text
  }

  /// The message for this device and width, with its specifiers as they are written.
  package func variant(of message: Message) -> Message {
    guard case .variants(let axis, let variants) = message.content, var chosen = choose(among: variants, by: axis)
    else { return message }
    chosen.substitutions += message.substitutions
    return variant(of: chosen)
  }

  private func choose(among variants: [Message.Variant], by axis: Message.Axis) -> Message? {
    switch axis {
    case .plural: return nil
    case .device: return (variants[named: device] ?? variants[named: "other"] ?? variants.first?.message)
    case .width:
      let ascending = variants.map { (width: Int($0.name) ?? 0, message: $0.message) }.sorted { $0.width < $1.width }
      return (ascending.last { $0.width <= width ?? .max } ?? ascending.first)?.message
    }
  }
}

/// One run of a formatter.
private struct Expansion {
  /// Variables may refer to each other, in a circle too. Each level of them is a level of recursion.
  private static let mostVariables: Int = 64

  let formatter: MessageFormatter
  let language: LocaleIdentifier
  private(set) var text: String = ""
  private var substitutions: [Message.Substitution] = []
  private var variableCount: Int = 0

  init(formatter: MessageFormatter, language: LocaleIdentifier) {
    self.formatter = formatter
    self.language = language
  }

  /// - Parameter position: The argument of `variable`, which is also that of the first unnumbered specifier.
  mutating func append(_ whole: Message, variable: Message.Substitution?, position: Int) throws {
    let message = formatter.variant(of: whole)
    substitutions += message.substitutions
    switch message.content {
    case .text(let format): try append(FormatString(format), from: position)
    case .alternatives(let formats): try append(FormatString(formats.first ?? ""), from: position)
    case .variants(_, let forms):
      let form = try pluralForm(among: forms, of: variable, at: position)
      try append(form, variable: variable, position: position)
    }
  }

  private func pluralForm(
    among forms: [Message.Variant], of variable: Message.Substitution?, at position: Int
  ) throws -> Message {
    let count = try ArgumentSlot(formatter.arguments, position: position, spelling: "%#@\(variable?.name ?? "")@")
    let rules = PluralRules(for: language)
    let category: PluralCategory
    if case .value(.integer)? = FormatString("%" + (variable?.specifier ?? "@")).specifiers.first?.kind {
      category = rules.category(for: try count.integer().magnitude)
    } else {
      category = rules.category(for: try count.real())
    }
    let zero = try count.real() == 0 ? forms[named: "zero"] : nil
    guard let form = zero ?? forms[named: category.rawValue] ?? forms[named: "other"] else {
      throw L10nError(Phrase("the plural has no form for %@", .text(count.argument.text)))
    }
    return form
  }

  private mutating func append(_ format: FormatString, from first: Int) throws {
    var next = first
    func slot(at position: Int?, for specifier: FormatString.Specifier) throws -> ArgumentSlot {
      if position == nil { next += 1 }
      return try ArgumentSlot(
        formatter.arguments, position: position ?? next - 1, spelling: format.spelling(of: specifier))
    }
    var offset = 0
    while let start = format.bytes.offset(of: .percent, from: offset) {
      if case let meant = format.specifier(at: start), meant.hasUnreadableName {
        throw L10nError(FormatDefect.unreadableName(format.spelling(of: meant)))
      }
      let specifier = SpecifierParser.specifier(in: format.bytes, at: start, isStrict: true)
      text += format.bytes.string(in: offset..<start)
      offset = specifier.range.upperBound
      switch specifier.kind {
      case .percent, .ownArgument:
        // Of an unknown conversion only the character after the `%` is printed, and of an unfinished one nothing.
        var end = start + 1
        if !specifier.isStray || !specifier.conversion.isEmpty { _ = format.bytes.readUTF8(at: &end) }
        text += format.bytes.string(in: start + 1..<end)
      case .variable(let name): try expand(name, at: try slot(at: specifier.position, for: specifier).position)
      case .value:
        let conversion = try Conversion(specifier) { try slot(at: $0, for: specifier).amount() }
        text += try conversion.text(for: try slot(at: specifier.position, for: specifier))
      }
    }
    text += format.bytes.string(in: offset..<format.bytes.count)
  }

  private mutating func expand(_ name: String, at position: Int) throws {
    guard let variable = substitutions.last(where: { $0.name == name }) else {
      throw L10nError(Phrase("the text uses the variable %@, which is not defined", .quoted(name)))
    }
    variableCount += 1
    guard variableCount <= Self.mostVariables else {
      throw L10nError(
        Phrase("the text expands more than %lld variables; does one contain itself?", .number(Self.mostVariables)))
    }
    try append(variable.message, variable: variable, position: position)
  }
}

extension [Message.Variant] {
  fileprivate subscript(named name: String?) -> Message? { last { $0.name == name }?.message }
}
