import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var merge: Command {
    Command(
      name: "merge", operands: [.path("BASE"), .path("OURS"), .path("THEIRS")],
      summary: Phrase("Merge two versions of a table by key, as a git merge driver."),
      details: Phrase(
        """
        The result replaces OURS and keeps its layout and encoding. Where both sides changed the same text it has \
        conflict markers, and the exit status is 1. `l10n hook install --merge-driver` has git run this.
        """),
      options: [.shownName] + Option.writing, examples: ["merge base.strings ours.strings theirs.strings"]
    ) { session in
      let (console, paths) = (session.console, session.operands.map(session.path))
      let name = session.arguments.value(.shownName).map(session.path)
      let versions = try zip(paths, ["base", "ours", "theirs"]).map { path, side in
        Merge.Version(path: name.map { "\($0) (\(side))" } ?? path, data: try session.files.read(path))
      }
      let (data, conflicts) = try Merge.run(base: versions[0], ours: versions[1], theirs: versions[2])
      var outcome = Outcome()
      outcome.changes.replace(paths[1], old: versions[1].data, new: data)
      try session.carryOut(outcome)
      if session.wantsJSON, !session.arguments.has(.dryRun) {
        console.print(JSONValue(members: [JSONValue.Member("conflicts", JSONValue(conflicts.map(\.text)))]).text())
      } else {
        let causes = conflicts.map {
          L10nError.Cause(Phrase("both sides changed %@", .quoted($0.text)), at: Location(path: name ?? paths[1]))
        }
        ErrorReport.print(L10nError(causes: causes), to: console)
      }
      return conflicts.isEmpty && (outcome.changes.isEmpty || !session.arguments.has(.check)) ? .done : .problemsFound
    }
  }
}

extension Option {
  fileprivate static let shownName: Option = Option(
    "name", .path("PATH"), help: Phrase("What to call the file in messages, since git passes temporary ones."))
}
