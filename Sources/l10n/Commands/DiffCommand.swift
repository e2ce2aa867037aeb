import L10nKit
import L10nOperations

extension Command {
  static var diff: Command {
    Command(
      name: "diff", operands: [.text("BASE", .optional), .text("LOCALE", .zeroOrMore)],
      summary: Phrase("Compare locales with a base, and say what is left to do."),
      details: Phrase(
        """
        With no locale but the base, all are compared. One other locale is compared with the project's base. The \
        exit status is 1 on an error or a warning.
        """),
      options: [.verbose], formats: Reporter.allCases.map(\.rawValue),
      examples: ["diff de", "diff en de", "diff --table InfoPlist"]
    ) { session in
      let (request, locales) = try comparison(in: session)
      let report = try Diff(locales: locales).run(request)
      Reporter.print(report, of: .diff, in: session)
      return report.findings.contains { $0.severity != .note } ? .problemsFound : .done
    }
  }

  /// The first operand is the base, unless `--base` names another, or it stands alone and is a translation.
  private static func comparison(in session: Session) throws -> (request: Request, locales: [LocaleName]) {
    var (selection, locales) = (try session.selection(), session.locales)
    guard !session.operands.isEmpty, let first = locales.first, selection.base.map(first.isBase) ?? true else {
      return (try session.request(selection), locales)
    }
    if locales.count == 1, selection.base == nil {
      let request = try session.request(selection)
      let isBase = try request.nonEmptyScope().bundles.map { first.isBase($0.baseLanguage) }
      if !isBase.contains(true) { return (request, locales) }
      if !isBase.contains(false) { return (request, []) }
    }
    if !locales.removeFirst().isBaseFolder { selection.base = first }
    return (try session.request(selection), locales)
  }
}
