import L10nKit
import L10nOperations

/// A command as an agent sees it. Its description and its arguments derive from the command's declaration.
struct Tool: Sendable {
  let command: Command
  /// The options that an agent may use. They are named one by one, so that a new option which writes elsewhere or
  /// runs a program is not offered by accident.
  private let optionNames: [String]
  /// The argument that takes the command's operands, if an agent may give any.
  private let operandName: String?
  /// What an agent has to know beyond the command's help.
  private let advice: String

  static var all: [Tool] {
    [
      Tool(.status, ["locale"]),
      Tool(
        .list, ["locale", "state", "untranslated"], operand: "pattern",
        advice: "The locale need not exist yet. Fill in `text`, and pass the entries to `set`."),
      Tool(.find, ["locale"], operand: "text"),
      Tool(.check, ["rule", "locale", "errors-only", "no-baseline"], operand: "path"),
      Tool(
        .set, ["entries", "keep-state", "dry-run"],
        advice: "A translation awaits review unless its `state` is `translated`."),
      Tool(.extract, ["list", "wrap", "carry", "prune", "dry-run"], operand: "path"),
    ]
  }

  private init(_ command: Command, _ optionNames: [String], operand: String? = nil, advice: String = "") {
    self.command = command
    self.optionNames = optionNames + [Option.bundle.name, Option.table.name]
    operandName = operand
    self.advice = advice
  }

  var writes: Bool { optionNames.contains(Option.dryRun.name) }

  /// Whether the command itself takes `--limit` and `--offset`, and so spares the work for other pages.
  var pagesItself: Bool { command.options.contains { $0.name == Option.limit.name } }

  private var takesEntries: Bool { optionNames.contains(Option.entries.name) }

  /// Repeating a `set` would not give the next page of its findings.
  private var options: [Option] {
    command.allOptions.filter { optionNames.contains($0.name) } + (takesEntries ? [] : [.limit, .offset])
  }

  private var operand: (name: String, declaration: Operand)? {
    operandName.flatMap { name in command.operands.first.map { (name, $0) } }
  }

  var declaration: JSONValue {
    var properties = options.map { JSONValue.Member($0.name, Self.schema(of: $0)) }
    if let (name, operand) = operand { properties.insert(JSONValue.Member(name, Self.schema(of: operand)), at: 0) }
    let required =
      takesEntries ? Option.entries.name : operand?.declaration.arity.isRequired == true ? operandName : nil
    let help = [command.summary, command.details].compactMap { $0?.description }.joined(separator: " ")
    // An agent sees no exit status.
    let sentences = (help + " " + advice).split(separator: ". ").filter { !$0.contains("exit status") }
    return [
      "name": JSONValue(command.name), "description": JSONValue(sentences.joined(separator: ". ").trimmed),
      "inputSchema": [
        "type": "object", "properties": JSONValue(members: properties),
        "required": JSONValue([required].compactMap(\.self)), "additionalProperties": false,
      ],
      "annotations": [
        "readOnlyHint": JSONValue(!writes), "destructiveHint": JSONValue(writes), "idempotentHint": true,
        "openWorldHint": false,
      ],
    ]
  }

  /// The command line for a call's arguments, and what the command gets as standard input.
  func commandLine(for arguments: JSONValue) throws -> (words: [String], input: Bytes) {
    guard let members = arguments.isNull ? [] : arguments.members else {
      throw L10nError(Phrase("%@ has to be %@", .quoted("arguments"), .text("an object")))
    }
    var (words, operands, input) = (["--format=json"], [String](), Bytes?.none)
    for member in members where !member.value.isNull {
      let name = member.name.replacing("_", with: "-")
      if name == operandName {
        operands += try Self.texts(of: member)
        continue
      }
      guard let option = options.first(where: { $0.name == name }) else {
        throw L10nError(
          Phrase("`%@` has no argument %@", .text(command.name), .quoted(member.name)).suggesting(
            for: name, among: options.map(\.name) + [operandName].compactMap(\.self)))
      }
      if option.name == Option.entries.name {
        input = Self.input(for: member.value)
        words.append("--\(name)=-")
      } else if option.value == nil {
        guard let isSet = member.value.bool else { throw Self.wrongType(of: member, "true or false") }
        if isSet { words.append("--" + name) }
      } else {
        words += try Self.texts(of: member).map { "--\(name)=\($0)" }
      }
    }
    if let name = takesEntries ? (input == nil ? Option.entries.name : nil) : requiredOperand(among: operands) {
      throw L10nError(Phrase("`%@` needs the argument %@", .text(command.name), .quoted(name)))
    }
    return (words + ["--"] + operands, input ?? Bytes())
  }

  /// The same command, for parsing a call: it also takes the options of paging.
  var pagedCommand: Command {
    var paged = command
    if !pagesItself { paged.options += [.limit, .offset] }
    return paged
  }

  private func requiredOperand(among operands: [String]) -> String? {
    operands.isEmpty && operand?.declaration.arity.isRequired == true ? operandName : nil
  }

  /// An entry a line, so that a finding's line is the number of its entry. Some clients send an array as its text.
  private static func input(for entries: JSONValue) -> Bytes {
    let lines = entries.elements.map { "[" + $0.map { $0.text(.compact) }.joined(separator: ",\n") + "]" }
    return Bytes(lines ?? entries.string ?? entries.text(.compact))
  }

  private static func texts(of member: JSONValue.Member) throws -> [String] {
    try (member.value.elements ?? [member.value]).map { value in
      guard let text = value.string ?? value.integer.map({ String($0) }), !text.contains(byte: 0) else {
        throw wrongType(of: member, "text or a whole number")
      }
      return text
    }
  }

  private static func wrongType(of member: JSONValue.Member, _ type: String) -> L10nError {
    L10nError(Phrase("%@ has to be %@", .quoted(member.name), .text(type)))
  }

  private static func schema(of operand: Operand) -> JSONValue {
    guard case .path = operand.value else { return ["type": "string"] }
    return ["type": "array", "items": ["type": "string"], "description": "Only these files and folders."]
  }

  private static func schema(of option: Option) -> JSONValue {
    guard option.name != Option.entries.name else { return ["type": "array", "items": entrySchema] }
    let help = (option.help.key == Option.localeOperand.help.key ? Option.onlyLocale : option).help.description
    switch option.value {
    case nil: return ["type": "boolean", "description": JSONValue(help)]
    case .count: return ["type": "integer", "minimum": 0, "description": JSONValue(help)]
    case .choice(let words): return ["type": "string", "enum": JSONValue(words), "description": JSONValue(help)]
    case .text, .path:
      return ["type": "string", "description": JSONValue(help + (option.repeats ? " Commas separate several." : ""))]
    }
  }

  private static var entrySchema: JSONValue {
    let fields = EntryRow.Field.allCases.map { field in
      JSONValue.Member(
        field.rawValue,
        ["type": field.isRequired ? "string" : ["string", "null"], "description": JSONValue(field.meaning)])
    }
    let required = EntryRow.Field.allCases.filter(\.isRequired).map(\.rawValue)
    return ["type": "object", "properties": JSONValue(members: fields), "required": JSONValue(required)]
  }
}
