import L10nKit

/// An option, declared once for parsing, help, completions and the man page.
struct Option: Sendable {
  /// What follows the option, or what an operand is.
  enum Value: Sendable {
    case text(String)
    /// A whole number from 0.
    case count
    case path(String)
    case choice([String])

    var placeholder: String {
      switch self {
      case .text(let name), .path(let name): name
      case .count: "N"
      case .choice(let names): names.joined(separator: "|")
      }
    }

    var isFolder: Bool { placeholder == "DIR" }
  }

  /// What giving the option does to whether its command writes files.
  enum Effect: Sendable {
    /// The command only reports unless it gets such an option, as `check` needs `--fix`.
    case enablesWriting
    case preventsWriting
  }

  /// The long name without its dashes.
  let name: String
  let letter: Character?
  /// Nil for a flag.
  let value: Value?
  let effect: Effect?
  /// Whether it may be given with several values. Any other option is then refused, as one value would be dropped.
  let repeats: Bool
  let help: Phrase

  init(
    _ name: String, letter: Character? = nil, _ value: Value? = nil, repeats: Bool = false, effect: Effect? = nil,
    help: Phrase
  ) {
    self.name = name
    self.letter = letter
    self.value = value
    self.repeats = repeats
    self.effect = effect
    self.help = help
  }

  /// Whether `-` as its value means standard input or output.
  var takesStream: Bool { if case .path = value { name != Self.directory.name } else { false } }

  var spellings: [String] { [letter.map { "-\($0)" }, "--" + name].compactMap(\.self) }

  /// Such as `-o, --output DIR`, or `--locale ID...` for one that repeats.
  var synopsis: String {
    spellings.joined(separator: ", ") + (value.map { " " + $0.placeholder } ?? "") + (repeats ? "..." : "")
  }
}

extension Option {
  static let directory: Option = Option(
    "directory", letter: "C", .path("DIR"), repeats: true, help: Phrase("Run as if started in DIR."))
  static let bundle: Option = Option(
    "bundle", .path("PATH"), help: Phrase("Only this bundle: a folder or a target's name."))
  static let table: Option = Option("table", .text("NAME"), help: Phrase("Only this table."))
  static let base: Option = Option("base", .text("LOCALE"), help: Phrase("Take this as the base language."))
  static let color: Option = Option(
    "color", .choice(["auto", "always", "never"]), help: Phrase("When to use color. NO_COLOR turns auto off."))
  static let quiet: Option = Option("quiet", letter: "q", help: Phrase("Print only results, warnings and errors."))
  static let help: Option = Option("help", letter: "h", help: Phrase("Show this help."))

  static let dryRun: Option = Option(
    "dry-run", effect: .preventsWriting, help: Phrase("Print the changes as a diff, and write nothing."))
  static let check: Option = Option(
    "check", effect: .preventsWriting, help: Phrase("Exit with 1 if anything would change, and write nothing."))
  static let noProject: Option = Option("no-project", help: Phrase("Leave the Xcode project as it is."))
  static let locale: Option = Option("locale", .text("ID"), help: Phrase("The locale, if not the base language."))
  static let onlyLocale: Option = Option("locale", .text("ID"), repeats: true, help: Phrase("Only this locale."))
  /// Every command whose operands are locales takes them in this way too.
  static let localeOperand: Option = Option("locale", .text("ID"), repeats: true, help: Phrase("The same as LOCALE."))
  static let form: Option = Option(
    "form", .text("PATH"),
    help: Phrase("One plural or device form, such as one, device.mac or substitutions.NAME.plural.few."))
  static let verbose: Option = Option(
    "verbose", letter: "v", help: Phrase("On a terminal, list every finding."))

  /// The options of every command that writes files.
  static let writing: [Option] = [dryRun, check]

  static let usualFormats: [String] = ["text", "json"]

  static func common(formats: [String] = usualFormats) -> [Option] {
    [directory, bundle, table, base, format(formats), color, quiet, help]
  }

  static func format(_ names: [String]) -> Option {
    Option("format", .choice(names), help: Phrase("The form of the output."))
  }
}
