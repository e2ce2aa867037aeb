import L10nKit
import L10nOperations

extension Command {
  static var initialize: Command {
    Command(
      name: "init", summary: Phrase("Show what was understood of the project, and write it to l10n.json."),
      details: Phrase("No command needs the file. It is the place to overrule a guess."), options: Option.writing,
      examples: ["init --dry-run", "init"]
    ) { session in
      let result = try Initialize().run(session.request())
      if session.wantsJSON {
        if !session.arguments.has(.dryRun) { try session.carryOut(result.outcome) }
        session.console.print(ModelReport.json(result, in: session.workingFolder).text())
        return session.arguments.has(.check) && !result.outcome.changes.isEmpty ? .problemsFound : .done
      }
      if !session.console.isQuiet { ModelReport.print(result, to: session.console) }
      return try session.finish(result.outcome)
    }
  }
}
