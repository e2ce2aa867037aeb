import L10nKit

enum ExitStatus: Int32, CaseIterable {
  case done = 0
  case problemsFound = 1
  case failed = 2

  var meaning: Phrase {
    switch self {
    case .done: Phrase("The job is done.")
    case .problemsFound: Phrase("Problems were found.")
    case .failed: Phrase("The job could not be done.")
    }
  }
}

/// Finds the command, runs it, and reports why it failed if it did.
enum Program {
  static let version: String = "1.2.0"

  static func run() -> ExitStatus {
    let words = Array(CommandLine.arguments.dropFirst())
    let console = Console()
    if words == ["--version"] || words == ["version"] {
      console.print("l10n \(version)")
      return console.close(.done)
    }
    let isGenstrings = CommandLine.arguments.first.map(Path.name) == "genstrings"
    do {
      try requireUTF8Arguments()
      return console.close(try dispatch(isGenstrings ? ["genstrings"] + words : words, console: console))
    } catch {
      ErrorReport.print(L10nError(error), to: console)
      return console.close(.failed)
    }
  }

  /// `CommandLine.arguments` has U+FFFD for other bytes, which `set` would store in a table.
  private static func requireUTF8Arguments() throws {
    for (index, word) in CommandLine.arguments.enumerated().dropFirst() {
      guard let raw = CommandLine.unsafeArgv[index], String(validatingCString: raw) == nil else { continue }
      throw L10nError(Phrase("the argument %@ is not UTF-8; set the terminal or the script to UTF-8", .quoted(word)))
    }
  }

  private static func dispatch(_ words: [String], console: Console) throws -> ExitStatus {
    guard let first = words.first, !["--help", "-h", "help"].contains(first) else {
      let topic = try words.dropFirst().first.map(Command.named)
      console.print(topic.map { Help(console).text(for: $0) } ?? Help(console).overview)
      return .done
    }
    let command = try Command.named(first)
    let arguments = try Arguments(Array(words.dropFirst()), for: command)
    guard !arguments.has(.help) else {
      console.print(Help(console).text(for: command))
      return .done
    }
    let session = try Session(arguments, console: console)
    if command.name != Command.mcp.name { console.startProgress(for: command.name) }
    return try command.perform(in: session)
  }
}
