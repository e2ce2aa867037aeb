import L10nKit
import L10nOperations

extension Command {
  static var changes: Command {
    Command(
      name: "changes", operands: [.text("REV")], summary: Phrase("Show the texts that changed since a revision."),
      details: Phrase(
        """
        It compares texts and not lines, and lists what is still to translate. The exit status is 1 only if a table \
        cannot be read.
        """),
      formats: Option.usualFormats + ["markdown"],
      examples: ["changes origin/main", "changes HEAD^ --format markdown"]
    ) { session in
      let (request, console) = (try session.request(), session.console)
      let changes = try Changes(since: session.history(of: request, since: session.operands[0])).run(request)
      let report = ChangesReport(changes: changes, console: console)
      switch session.format {
      case "json": console.print(report.json.text())
      case "markdown": console.write(ChangesMarkdown(changes: changes, console: console).text)
      default: report.print()
      }
      for notice in changes.notices { console.notice(notice) }
      TextReporter.print(changes.faults, to: console, stream: .error)
      return changes.faults.isEmpty ? .done : .problemsFound
    }
  }
}
