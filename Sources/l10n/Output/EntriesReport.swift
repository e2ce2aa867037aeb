import L10nKit
import L10nOperations

/// Prints what `list` found: a table for a terminal, tab-separated lines for a pipe, or JSON.
struct EntriesReport {
  let page: ListEntries.Page
  let console: Console

  /// - Parameter root: Where the path of a bundle starts, so that it means the same in every working folder.
  func printJSON(root: String) {
    let total = JSONValue.Member("total", JSONValue(page.total))
    console.print(page.entries, as: "entries", after: [total]) { [folder = console.workingFolder] entry in
      let row: JSONValue = [
        "bundle": JSONValue(Path.relative(entry.folder, to: root)), "table": JSONValue(entry.table),
        "key": JSONValue(entry.key.text), "form": JSONValue(entry.form.steps.isEmpty ? nil : entry.form.description),
        "locale": JSONValue(entry.locale.spelling), "base": JSONValue(entry.base), "comment": JSONValue(entry.comment),
        "text": JSONValue(entry.text), "state": JSONValue(entry.state.rawValue),
        "locations": JSONValue(entry.locations.map { $0.json(relativeTo: folder) }),
      ]
      return entry.reason.map { row.adding(["reason": JSONValue($0)]) } ?? row
    }
  }

  func print(from offset: Int) {
    if console.isTerminal {
      printTables()
    } else {
      console.print(lineCount: page.entries.count) { [entries = page.entries] run in
        entries[run].map { entry in
          [
            entry.table, entry.key.text, entry.form.description, entry.locale.spelling, entry.state.rawValue,
            entry.base, entry.text ?? "",
          ]
          .map(\.escapingControls).joined(separator: "\t")
        }.joined(separator: "\n")
      }
    }
    if page.total == 0 {
      console.notice(Phrase("no entry matches"))
    } else if !page.entries.isEmpty, case let end = offset + page.entries.count, end < page.total {
      console.notice(Phrase("--offset %@ goes on; there are %@ in all", .text(String(end)), .text(String(page.total))))
    }
  }

  private func printTables() {
    var rest = page.entries[...]
    while let first = rest.first {
      let entries = rest.prefix { $0.folder == first.folder && $0.table == first.table }
      if rest.startIndex > 0 { console.print("") }
      rest = rest.dropFirst(entries.count)
      console.print(console.styled(console.show(Path.join(first.folder, first.table)), .bold))
      printTable(entries)
    }
  }

  /// Key, locale, state, base text and text, and below each key its comment and its first call site.
  private func printTable(_ entries: ArraySlice<ListedEntry>) {
    let rows = entries.map { entry in
      let form = entry.form.description.split(separator: ".").enumerated().filter { $0.offset % 2 == 1 }.map(\.element)
      let place = entry.locale.spelling + (form.isEmpty ? "" : " " + form.joined(separator: "."))
      return [entry.key.text, place, entry.state.rawValue, entry.base, entry.text ?? ""].map(\.escapingControls)
    }
    let widest = (0..<5).map { column in rows.lazy.map { $0[column].columns }.max() ?? 0 }
    let room = max(console.width - widest[1] - widest[2] - 12, 18)
    let keyWidth = min(widest[0], room / 3)
    let baseWidth = min(widest[3], room - keyWidth - min(widest[4], (room - keyWidth) / 2))
    for (index, row) in zip(entries.indices, rows) {
      let entry = entries[index]
      let isFirst = index == entries.startIndex || entries[index - 1].key != entry.key
      let cells = [
        console.styled((isFirst ? row[0].shortenedInMiddle(to: keyWidth) : "").padded(to: keyWidth), .cyan),
        row[1].padded(to: widest[1]),
        console.styled(
          row[2].padded(to: widest[2]), entry.state == .translated ? .green : entry.state == .review ? .yellow : .red),
        row[3].shortened(to: baseWidth).padded(to: baseWidth) + console.styled(" │", .faint),
      ]
      console.print("  " + cells.joined(separator: "  ") + " " + row[4].shortened(to: room - keyWidth - baseWidth))
      guard index + 1 == entries.endIndex || entries[index + 1].key != entry.key else { continue }
      let context = [entry.locations.first.map { console.show($0) }, entry.comment?.escapingControls].compactMap(\.self)
      guard !context.isEmpty else { continue }
      console.print(console.styled("    " + context.joined(separator: "  ").shortened(to: console.width - 4), .faint))
    }
  }
}
