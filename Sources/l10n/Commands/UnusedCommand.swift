import L10nKit
import L10nOperations

extension Command {
  static var unused: Command {
    Command(
      name: "unused", summary: Phrase("List the keys that nothing uses."),
      details: Phrase(
        """
        A generated accessor counts only where code calls it. A key that nothing names but a computed lookup could \
        reach is doubtful. The exit status is 1 if any key is listed.
        """),
      options: [.removeUnused, .doubtful] + Option.writing, examples: ["unused", "unused --remove --dry-run"]
    ) { session in
      let (arguments, console) = (session.arguments, session.console)
      if !arguments.has(.removeUnused), let option = [Option.doubtful, .dryRun].first(where: arguments.has) {
        throw L10nError(Phrase("%@ needs --remove", .text("--" + option.name)))
      }
      let (unused, request) = (Unused(), try session.request())
      let listing = try unused.run(request)
      guard !arguments.has(.removeUnused) else {
        return try session.finishInPart(request) {
          try unused.removal(of: listing, includingDoubtful: arguments.has(.doubtful), in: $0)
        }
      }
      for notice in listing.notices { console.notice(notice) }
      let report = UnusedReport(listing: listing, console: console)
      if session.wantsJSON { console.print(report.json.text()) } else { report.print() }
      return listing.tables.isEmpty ? .done : .problemsFound
    }
  }
}

extension Option {
  fileprivate static let removeUnused: Option = Option(
    "remove", effect: .enablesWriting,
    help: Phrase("Delete the certain ones from every locale, and generate the accessors again."))
  fileprivate static let doubtful: Option = Option("doubtful", help: Phrase("With --remove, the doubtful ones too."))
}
