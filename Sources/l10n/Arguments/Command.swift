import L10nKit
import L10nProject

/// A command, declared as data from which parsing, help, completions and the man page derive.
struct Command: Sendable {
  private static let attempts: Int = 20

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

  /// Its declared options, and `--locale` if its operands are locales.
  var particularOptions: [Option] { (operands.last?.name == "LOCALE" ? [.localeOperand] : []) + options }

  var allOptions: [Option] { particularOptions + commonOptions }

  /// What a manual that lists the common options only once has to add for this command.
  var ownOptions: [Option] { options + (formats == Option.usualFormats ? [] : [.format(formats)]) }

  /// What completion offers, at any position: what the last operand takes.
  var operandValue: Option.Value { operands.last?.value ?? .text("") }

  var usage: String { (["l10n", name] + operands.map(\.synopsis)).joined(separator: " ") }

  var wrongUsage: L10nError {
    L10nError(Phrase("the usage is `%@`, for example `%@`", .text(usage), .text("l10n " + (examples.first ?? name))))
  }

  var operandCount: ClosedRange<Int> {
    let most = operands.contains(where: \.arity.repeats) ? Int.max : operands.count
    return operands.count(where: \.arity.isRequired)...most
  }

  /// Runs the command, and starts over if another process changed its files meanwhile.
  func perform(in session: Session) throws -> ExitStatus {
    for _ in 1..<Self.attempts {
      do {
        return try run(session)
      } catch is StaleFileError {
        continue
      }
    }
    do {
      return try run(session)
    } catch let error as StaleFileError {
      throw error.failure
    }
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
