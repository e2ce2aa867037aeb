import L10nKit

extension Command {
  /// The commands by job, in the order of the help. Everyone needs the first few.
  static var groups: [(title: Phrase, commands: [Command])] {
    [
      (Phrase("Every day:"), [check, extract, stub, translate, status]),
      (Phrase("Translators and review:"), [export, importTranslations, approve, diff, changes]),
      (Phrase("Entries, by hand or by script:"), [list, get, set, rename, remove, unused, mcp]),
      (Phrase("What a user sees:"), [find, resolve, locale]),
      (Phrase("Files and formats:"), [generate, migrate, compile, fmt, convert, merge, genstrings]),
      (Phrase("Setting up:"), [initialize, hook, rules, completions]),
    ]
  }

  static var all: [Command] { groups.flatMap(\.commands) }

  /// False for a command that writes only files which are no part of the app.
  var changesProject: Bool {
    ![Self.export, .convert, .compile, .genstrings, .hook, .initialize, .merge].contains { $0.name == name }
  }
}
