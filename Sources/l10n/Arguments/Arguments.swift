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
      let value = try Self.value(of: option, attached: attached, from: &rest)
      if !option.repeats, let earlier = self.value(option), earlier != value {
        throw L10nError(
          Phrase("%@ takes one value, not both %@ and %@", .text("--" + option.name), .quoted(earlier), .quoted(value)))
      }
      given[option.name, default: []].append(value)
    }
    guard has(.help) || command.operandCount.contains(operands.count) else { throw command.wrongUsage }
  }

  /// Whether the command line asks to change the project's files.
  var mayWrite: Bool {
    let enabling = command.options.filter { $0.effect == .enablesWriting }
    let preventing = command.options.filter { $0.effect == .preventsWriting }
    // Every command that can write takes --dry-run.
    return !preventing.isEmpty && !preventing.contains(where: has)
      && (enabling.isEmpty || enabling.contains(where: has)) && command.changesProject
  }

  /// Throws if the option was given together with one of the others.
  func forbid(_ option: Option, with others: [Option]) throws {
    guard has(option), let other = others.first(where: has) else { return }
    throw L10nError(Phrase("--%@ and --%@ cannot be combined", .text(option.name), .text(other.name)))
  }

  func has(_ option: Option) -> Bool { given[option.name] != nil }

  func value(_ option: Option) -> String? { value(named: option.name) }

  func value(named name: String) -> String? { given[name]?.last }

  func locale(_ option: Option) -> LocaleName? { value(option).map { LocaleName($0) } }

  func values(_ option: Option) -> [String] { given[option.name] ?? [] }

  /// The values of an option that may be repeated, or list several with commas between them.
  func list(_ option: Option) -> [String] {
    values(option).flatMap { $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init) }
  }

  func locales(_ option: Option) -> [LocaleName] { list(option).map { LocaleName($0) } }

  /// The value of an option that takes a count.
  func number(_ option: Option) -> Int? { value(option).flatMap { Int($0) } }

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
    if value == "-", option.takesStream {
      guard !expected.isFolder else { throw L10nError(Phrase("%@ takes a folder here, not standard output", name)) }
      return option.name == Option.entries.name ? Session.standardInput : Session.standardOutput
    }
    if case .count = expected, Int(value).map({ $0 < 0 }) ?? true {
      throw L10nError(Phrase("%@ takes a number from 0, not %@", name, .quoted(value)))
    }
    guard case .choice(let choices) = expected else { return value }
    // People write UTF8 and JSON as often as utf-8 and json.
    func folded(_ word: String) -> String { word.lowercased().filter { $0 != "-" } }
    return try (option.repeats ? value.split(separator: ",", omittingEmptySubsequences: false) : [value[...]]).map {
      let word = String($0)
      guard let choice = choices.first(where: { folded($0) == folded(word) }) else {
        throw L10nError(
          Phrase("%@ takes %@, not %@", name, .text(expected.placeholder), .quoted(word)).suggesting(
            for: word, among: choices))
      }
      return choice
    }.joined(separator: ",")
  }
}
