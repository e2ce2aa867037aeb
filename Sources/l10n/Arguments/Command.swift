import L10nKit

/// A command, declared as data from which parsing, help, completions and the man page derive.
struct Command: Sendable {
  let name: String
  var operands: [Operand] = []
  let summary: Phrase
  var details: Phrase?
  var options: [Option] = []
  var formats: [String] = Option.usualFormats
  /// Command lines without the program's name.
  let examples: [String]
  /// Whether every word is an operand, for a command that mimics another program's flags.
  var readsOwnArguments: Bool = false
  let run: @Sendable (Session) throws -> ExitStatus

  /// The options that every command takes.
  var commonOptions: [Option] { readsOwnArguments ? [] : Option.common(formats: formats) }

  var allOptions: [Option] { options + commonOptions }

  /// What a manual that lists the common options only once has to add for this command.
  var ownOptions: [Option] { options + (formats == Option.usualFormats ? [] : [.format(formats)]) }

  /// What completion offers, at any position: what the last operand takes.
  var operandValue: Option.Value { operands.last?.value ?? .text("") }

  var usage: String { (["l10n", name] + operands.map(\.synopsis)).joined(separator: " ") }

  var operandCount: ClosedRange<Int> {
    let most = operands.contains(where: \.arity.repeats) ? Int.max : operands.count
    return operands.count(where: \.arity.isRequired)...most
  }

  static func named(_ name: String) throws -> Command {
    if let command = all.first(where: { $0.name == name }) { return command }
    guard !name.hasPrefix("-") else {
      throw L10nError(
        Phrase(
          "the command comes first and options such as %@ after it; `l10n --help` lists the commands", .quoted(name)))
    }
    guard let nearest = Similarity.nearest(to: name, among: all.map(\.name)) else {
      throw L10nError(Phrase("there is no command %@; `l10n --help` lists them", .quoted(name)))
    }
    throw L10nError(Phrase("there is no command %@", .quoted(name)).suggesting(nearest))
  }
}
