import L10nKit

/// The words after a command, sorted into its options and operands.
struct Arguments {
  private let command: Command
  private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws {
    self.command = command
    guard !command.readsOwnArguments else {
      operands = words
      if words == ["--help"] { given[Option.help.name] = [""] }
      return
    }
    let options = command.allOptions
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard Self.isOption(word) else {
        operands.append(word)
        continue
      }
      let (spelling, attached) = Self.split(word)
      guard let option = options.first(where: { $0.spellings.contains(spelling) }) else {
        throw L10nError(
          Phrase("`l10n %@` has no option %@", .text(command.name), .quoted(word))
            .suggesting(for: word.hasPrefix("--") ? spelling : "-" + word, among: options.map { "--" + $0.name }))
      }
      given[option.name, default: []].append(try Self.value(of: option, attached: attached, from: &rest))
    }
    guard has(.help) || command.operandCount.contains(operands.count) else {
      let example = "l10n " + (command.examples.first ?? command.name)
      throw L10nError(Phrase("the usage is `%@`, for example `%@`", .text(command.usage), .text(example)))
    }
  }

  /// Whether the command line asks to change files.
  var mayWrite: Bool {
    let enabling = command.options.filter { $0.effect == .enablesWriting }
    let preventing = command.options.filter { $0.effect == .preventsWriting }
    // Every command that can write takes --dry-run.
    return !preventing.isEmpty && !preventing.contains(where: has)
      && (enabling.isEmpty || enabling.contains(where: has))
  }

  /// Throws if the option was given together with one of the others.
  func forbid(_ option: Option, with others: [Option]) throws {
    guard has(option), let other = others.first(where: has) else { return }
    throw L10nError(Phrase("--%@ and --%@ cannot be combined", .text(option.name), .text(other.name)))
  }

  func has(_ option: Option) -> Bool { given[option.name] != nil }

  /// The option's value. If it was given more than once, the last.
  func value(_ option: Option) -> String? { value(named: option.name) }

  func value(named name: String) -> String? { given[name]?.last }

  func locale(_ option: Option) -> LocaleName? { value(option).map { LocaleName($0) } }

  func values(_ option: Option) -> [String] { given[option.name] ?? [] }

  /// A text to set may well start with a dash, as in "-5 °C" or "- or -".
  private static func isOption(_ word: String) -> Bool {
    let name = word.utf8.drop { $0 == .hyphen }
    return word.hasPrefix("-") && name.first?.isLetter == true && !name.prefix { $0 != .equals }.contains(.space)
  }

  /// Splits `--name=value` and `-ovalue`.
  private static func split(_ word: String) -> (spelling: String, attached: String?) {
    guard word.hasPrefix("--") else {
      return (String(word.prefix(2)), word.count > 2 ? String(word.dropFirst(2)) : nil)
    }
    guard let equals = word.utf8.firstIndex(of: .equals) else { return (word, nil) }
    return (String(word[..<equals]), String(decoding: word.utf8[equals...].dropFirst(), as: UTF8.self))
  }

  private static func value(of option: Option, attached: String?, from rest: inout ArraySlice<String>) throws -> String
  {
    let name = Phrase.Argument.text("--" + option.name)
    guard let expected = option.value else {
      guard attached == nil else { throw L10nError(Phrase("%@ takes no value", name)) }
      return ""
    }
    guard let value = attached ?? rest.popFirst() else {
      throw L10nError(Phrase("%@ needs a value: %@", name, .text(expected.placeholder)))
    }
    guard case .choice(let choices) = expected else { return value }
    // People write UTF8 and JSON as often as utf-8 and json.
    func folded(_ word: String) -> String { word.lowercased().filter { $0 != "-" } }
    guard let choice = choices.first(where: { folded($0) == folded(value) }) else {
      throw L10nError(
        Phrase("%@ takes %@, not %@", name, .text(expected.placeholder), .quoted(value)).suggesting(
          for: value, among: choices))
    }
    return choice
  }
}
