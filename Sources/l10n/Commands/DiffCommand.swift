import L10nKit
import L10nOperations

extension Command {
  static var diff: Command {
    Command(
      name: "diff", operands: [.text("BASE", .optional), .text("LOCALE", .zeroOrMore)],
      summary: Phrase("Compare locales with a base, and say what is left to do."),
      details: Phrase("With no locale named, all of them are compared. The exit status is 1 on an error or a warning."),
      options: [.verbose], formats: Reporter.allCases.map(\.rawValue),
      examples: ["diff en de", "diff en --table InfoPlist"]
    ) { session in
      var selection = try session.selection()
      if let base = session.locales.first, !base.isBaseFolder { selection.base = base }
      let report = try Diff(locales: Array(session.locales.dropFirst())).run(session.request(selection))
      Reporter.print(report, of: .diff, in: session)
      return report.findings.contains { $0.severity != .note } ? .problemsFound : .done
    }
  }
}
