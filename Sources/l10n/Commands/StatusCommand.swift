import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var status: Command {
    Command(
      name: "status", operands: [.text("LOCALE", .zeroOrMore)],
      summary: Phrase("Show how much of each locale is translated."),
      details: Phrase(
        """
        An entry is missing if it is absent, empty, a stub or a copy of the base text. The exit status is 1 if a \
        locale is below `--min`, or if a table cannot be read.
        """),
      options: [.minimum, .html], examples: ["status", "status de fr --min 95", "status --html status.html"]
    ) { session in
      let (console, minimum) = (session.console, try session.arguments.value(.minimum).map(percentage))
      let request = try session.request()
      let status = try Status(locales: session.locales).run(request)
      let report = StatusReport(status: status, minimum: minimum, console: console)
      let verdict: ExitStatus = report.lagging.isEmpty && status.faults.isEmpty ? .done : .problemsFound
      if let path = session.arguments.value(.html).map(session.path) {
        let findings = try Diff(locales: session.locales).run(request).findings
        let page = try StatusPage(status, findings: findings, of: request, console: console)
        var changes = ChangeSet()
        try changes.write(Bytes(page.html), to: path, over: session.files)
        try session.apply(changes)
        guard ChangeSet.descriptor(ofStream: path) != 1 else { return verdict }
        console.notice(Phrase("wrote %@", .path(path)))
      }
      for notice in status.notices { console.notice(notice) }
      if session.wantsJSON { console.print(report.json.text()) } else { report.print() }
      TextReporter.print(status.faults, to: console, stream: session.wantsJSON ? .error : .output)
      return verdict
    }
  }

  private static func percentage(_ text: String) throws -> Double {
    let digits = text.hasSuffix("%") ? String(text.dropLast()) : text
    guard let value = Double(digits), (0...100).contains(value) else {
      throw L10nError(Phrase("--min takes a percentage from 0 to 100, not %@", .quoted(text)))
    }
    return value
  }
}

extension Option {
  fileprivate static let minimum: Option = Option(
    "min", .text("PERCENT"), help: Phrase("Exit with 1 if less than this much of a locale is translated."))
  fileprivate static let html: Option = Option(
    "html", .path("FILE"), help: Phrase("Also write a self-contained page on which people review every text."))
}
