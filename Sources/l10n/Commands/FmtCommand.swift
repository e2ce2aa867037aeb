import L10nKit
import L10nOperations

extension Command {
  static var fmt: Command {
    Command(
      name: "fmt", operands: [.path("PATH", .zeroOrMore)],
      summary: Phrase("Give tables the layout that Apple's tools write."),
      details: Phrase(
        """
        Every text and comment is kept, and so is each file's encoding unless you name one. A catalog is always \
        sorted and always UTF-8. A file that is not Unicode is refused until --from names its encoding.
        """),
      options: [.sort, .encoding, .legacyEncoding] + Option.writing,
      examples: ["fmt --check", "fmt --sort --encoding utf-8", "fmt --from windows-1251 ru.lproj"]
    ) { session in
      let style = TableStyle(
        sorts: session.arguments.has(.sort),
        encoding: encodings.first { $0.key == session.arguments.value(.encoding) }?.value)
      let reformat = Reformat(style: style, legacyEncoding: try session.legacyEncoding)
      let request = try session.request(paths: session.operands)
      return try session.finish(reformat.run(request), of: request)
    }
  }
}

extension Session {
  /// What `--from` names.
  var legacyEncoding: Charset? {
    get throws { try arguments.value(.legacyEncoding).map(Charset.init(known:)) }
  }
}

private let encodings: KeyValuePairs<String, TextEncoding> = [
  "utf-8": .utf8, "utf-16": .utf16, "utf-16le": .utf16,
  "utf-16be": TextEncoding(.utf16BigEndian, hasByteOrderMark: true),
]

extension Option {
  fileprivate static let sort: Option = Option(
    "sort", help: Phrase("Sort the entries by key, each section between headings on its own."))
  fileprivate static let encoding: Option = Option(
    "encoding", .choice(encodings.map(\.key)), help: Phrase("Store the files in this encoding."))
  static let legacyEncoding: Option = Option(
    "from", .text("ENCODING"), help: Phrase("The encoding of those files that are not Unicode."))
}
