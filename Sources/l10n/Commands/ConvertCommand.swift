import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var convert: Command {
    Command(
      name: "convert", operands: [.path("FILE")], summary: Phrase("Print a table or property list in another format."),
      details: Phrase(
        """
        FILE is a table, a property list or JSON. The format text, for `git diff`, is the file as written, in UTF-8, \
        even if it cannot be parsed.
        """),
      options: [.targetFormat, .outputFile] + Option.writing,
      examples: ["convert de.lproj/Localizable.strings --to json", "convert Info.plist --to binary -o Built.plist"]
    ) { session in
      guard let format = session.arguments.value(.targetFormat).flatMap(Convert.Format.init) else {
        throw L10nError(Phrase("name a format, as in `l10n convert FILE --to json`"))
      }
      let (path, console) = (session.path(session.operands[0]), session.console)
      let original = try session.files.read(path)
      let (data, findings) = try Convert.run(original, path: path, to: format)
      TextReporter.print(findings, to: console, stream: .error)
      guard let output = session.arguments.value(.outputFile), output != Session.standardOutput else {
        guard format != .binary || !console.isTerminal else {
          throw L10nError(Phrase("a terminal cannot show a binary property list; name a file with -o"))
        }
        console.write(data)
        return .done
      }
      var outcome = Outcome()
      if session.path(output) == path {
        outcome.changes.replace(path, old: original, new: data)
      } else {
        try outcome.changes.write(data, to: session.path(output), over: session.files)
      }
      return try session.finish(outcome)
    }
  }
}

extension Option {
  fileprivate static let targetFormat: Option = Option(
    "to", .choice(Convert.Format.allCases.map(\.rawValue)), help: Phrase("The format to convert to."))
  fileprivate static let outputFile: Option = Option(
    "output", letter: "o", .path("FILE"), help: Phrase("Write to this file and not to standard output."))
}
