import L10nKit
import L10nOperations

/// The texts that changed, as a comment or a job summary on GitHub.
///
/// The tables are HTML, in which Markdown is not read, and each text is a `code` element, in which GitHub links no
/// mention, issue or emoji.
struct ChangesMarkdown {
  private struct Section {
    let title: String
    let columns: [Phrase]
    let count: Int
    /// Made only for the rows that fit.
    let row: (Int) -> [String?]
    var isOpen: Bool = false
  }

  /// A comment may have 65,536 characters. This many bytes leave room for a bot's own words.
  private static let mostBytes: Int = 60_000
  /// What a section needs for its heading and its last line, with the title.
  private static let sectionOverhead: Int = 350
  private static let longestText: Int = 300
  /// More rows than this start out folded.
  private static let mostOpenRows: Int = 30
  private static let markup: Set<Unicode.Scalar> = Set("&<>\"|@#`*_[]\\~$".unicodeScalars)

  let changes: TextChanges
  let console: Console

  var text: String {
    var page = "### " + console.say(Phrase("Changed texts")) + "\n\n"
    for fault in changes.faults.prefix(Self.mostOpenRows) {
      let place = Self.code(fault.location.map(console.show) ?? "")
      page += "<p>\(console.say(Phrase("Could not be read whole:"))) \(place)</p>\n\n"
    }
    guard !changes.texts.isEmpty else { return page + console.say(Phrase("No text changed.")) + "\n" }
    let base = changes.texts.count(where: \.isBase)
    let counts = Phrase(
      "Base texts: %lld. Translations: %lld. Keys still to translate: %lld.", .number(base),
      .number(changes.texts.count - base), .number(changes.open.count))
    page += console.say(counts) + "\n\n"
    let sections = sections
    for (index, section) in sections.enumerated() {
      let (room, left) = (Self.mostBytes - page.utf8.count, sections.count - index)
      guard room > 2 * Self.sectionOverhead else { return page + more(sections[index...].reduce(0) { $0 + $1.count }) }
      // What a reviewer reads first may take a third. The others share alike, and pass on what they do not need.
      page += html(of: section, room: (section.isOpen ? room / min(left, 3) : room / left) - Self.sectionOverhead)
    }
    return page
  }

  private var sections: [Section] {
    let namesTables = Set(changes.texts.map(\.table.name)).count > 1
    func name(_ key: String, in table: String) -> String { namesTables ? table + ": " + key : key }
    var sections = changes.texts.runs { $0.isBase == $1.isBase && ($0.isBase || $0.locale.isSame(as: $1.locale)) }.map {
      texts in
      let (locale, isBase) = (texts[0].locale, texts[0].isBase)
      let language = locale.identifier?.displayName(in: console.localizer.language)
      return Section(
        title: (language.map { Self.escaped($0) + " " } ?? "") + Self.code(locale.spelling),
        columns: [Phrase("Key")] + (isBase ? [] : [Phrase("Base text")]) + [Phrase("Old"), Phrase("New")],
        count: texts.count,
        row: {
          [name(texts[$0].name, in: texts[$0].table.name)] + (isBase ? [] : [texts[$0].base]) + [
            texts[$0].old, texts[$0].new,
          ]
        },
        isOpen: isBase)
    }
    guard let first = changes.open.first else { return sections }
    let open = Section(
      title: console.say(Phrase("Still to translate")),
      columns: [Phrase("Key"), Phrase("Base text")] + first.states.map(\.title), count: changes.open.count,
      row: { index in
        let key = changes.open[index]
        return [name(key.key.text, in: key.table.name), key.base]
          + key.states.map { $0.locales.isEmpty ? nil : $0.locales.listed }
      }, isOpen: true)
    sections.insert(open, at: sections.count(where: \.isOpen))
    return sections
  }

  private func html(of section: Section, room: Int) -> String {
    var (rows, shown) = ("", 0)
    while shown < section.count {
      let row = "<tr>" + section.row(shown).map { "<td>\($0.map(Self.code) ?? "")</td>" }.joined() + "</tr>\n"
      guard rows.utf8.count + row.utf8.count <= room else { break }
      (rows, shown) = (rows + row, shown + 1)
    }
    let header = section.columns.map { "<th>\(console.say($0))</th>" }.joined()
    let isOpen = section.isOpen && section.count <= Self.mostOpenRows
    return "<details\(isOpen ? " open" : "")><summary>\(section.title) (\(section.count))</summary>\n"
      + (shown == 0 ? "" : "<table>\n<tr>\(header)</tr>\n\(rows)</table>\n")
      + (shown < section.count ? more(section.count - shown) : "") + "</details>\n\n"
  }

  private func more(_ count: Int) -> String { "<p>\(console.say(Phrase("… and %lld more", .number(count))))</p>\n" }

  /// Line breaks are spelled out, since a blank line would end the HTML.
  private static func code(_ text: String) -> String {
    let scalars = text.unicodeScalars
    let shortened = scalars.count > longestText ? String(scalars.prefix(longestText)) + "…" : text
    return "<code>\(escaped(shortened.isEmpty ? "\"\"" : shortened.escapingControls))</code>"
  }

  /// Markdown's own signs become entities too, for services that do read it inside HTML.
  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { markup.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
