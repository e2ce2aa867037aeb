import L10nKit

/// A command, declared as data from which parsing, help, completions and the man page derive.
struct Command: Sendable {
  let name: String
  /// The operands as help shows them, such as `BASE [LOCALE...]`. Brackets and dots also set how many it takes.
  var operands: String = ""
  /// The words that completion offers for an operand.
  var operandChoices: [String] = []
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

  /// What completion offers for an operand.
  var operandValue: Option.Value {
    guard operandChoices.isEmpty else { return .choice(operandChoices) }
    return ["PATH", "FILE", "CATALOG", "OURS"].contains(where: operands.contains) ? .path("PATH") : .text(operands)
  }

  var usage: String { ["l10n", name, operands].filter { !$0.isEmpty }.joined(separator: " ") }

  var operandCount: ClosedRange<Int> {
    let words = operands.split(separator: " ")
    return words.count { !$0.hasPrefix("[") }...(operands.contains("...") ? .max : words.count)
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
