import L10nExtraction
import L10nKit
import L10nOperations

extension Command {
  static var genstrings: Command {
    Command(
      name: "genstrings", operands: [.text("OPTION", .zeroOrMore), .path("FILE", .oneOrMore)],
      summary: Phrase("Stand in for Apple's genstrings, with its flags and its output."),
      details: Phrase(
        """
        Its flags are -o DIR, -a, -s ROUTINE, -SwiftUI, -skipTable NAME, -noPositionalParameters, -u, -q, \
        -encoding NAME, -macRoman, -d, -bigEndian and -littleEndian. It replaces each table that it writes; \
        `l10n extract` merges instead.
        """),
      examples: ["genstrings -o en.lproj View.m Model.swift"], readsOwnArguments: true
    ) { session in
      let outcome = try Genstrings(flags: session.operands, in: session).run(session.files)
      TextReporter.print(outcome.findings, to: session.console, stream: .error)
      try session.apply(outcome.changes)
      return .done
    }
  }
}

extension Genstrings {
  private static let flags: [String] = [
    "-o", "-a", "-s", "-SwiftUI", "-skipTable", "-noPositionalParameters", "-u", "-q", "-encoding", "-macRoman", "-d",
    "-bigEndian", "-littleEndian",
  ]

  fileprivate init(flags words: [String], in session: Session) throws {
    self.init(outputFolder: session.workingFolder)
    var rest = words[...]
    while let word = rest.popFirst() {
      func value() throws -> String {
        guard let value = rest.popFirst() else { throw L10nError(Phrase("%@ needs a value", .text(word))) }
        return value
      }
      switch word {
      case "-o": outputFolder = session.path(try value())
      case "-a": appends = true
      case "-s": routines.append(try Routine(value()))
      case "-SwiftUI": readsSwiftUI = true
      case "-skipTable": skippedTables.append(try value())
      case "-noPositionalParameters": addsPositions = false
      case "-u": decodesUnicode = true
      case "-q": warnsOfDuplicates = false
      case "-encoding": inputEncoding = try Charset(known: value())
      case "-macRoman": inputEncoding = try Charset(known: "macintosh")
      case "-d": inputEncoding = nil
      case "-bigEndian": byteOrder = .utf16BigEndian
      case "-littleEndian": byteOrder = .utf16LittleEndian
      case _ where word.hasPrefix("-"):
        throw L10nError(
          Phrase("`l10n %@` has no option %@", .text("genstrings"), .quoted(word)).suggesting(
            for: word, among: Self.flags))
      default: paths.append(session.path(word))
      }
    }
    guard !paths.isEmpty else {
      throw L10nError(Phrase("name the source files, as in `l10n genstrings -o en.lproj *.m`"))
    }
  }
}
