import L10nExtraction
import L10nKit
import L10nOperations

/// Prints what `extract --list` found: a key a line, in text as in JSON.
enum ListingReport {
  static func print(_ listing: KeyListing.Output, in session: Session) {
    let console = session.console
    session.keepUntilExit(listing)
    if session.wantsJSON {
      console.print(listing.strings, as: "strings") { [folder = console.workingFolder] in json($0, in: folder) }
    } else {
      let folder = console.workingFolder
      for (entry, comment) in listing.strings.parallelMap({ line($0, in: folder) }) {
        console.print(comment.map { entry + " " + console.styled($0, .faint) } ?? entry)
      }
    }
    TextReporter.print(listing.findings, to: console, stream: .error)
  }

  private static func line(_ string: ExtractedString, in folder: String) -> (entry: String, comment: String?) {
    let (key, value) = (OpenStepEscapes.quoted(string.key.text), OpenStepEscapes.quoted(string.value))
    let entry = "\(string.uses[0].location.text(relativeTo: folder)): \(string.table): \(key) = \(value);"
    return (entry.escapingControls, string.comment.map { "/* \($0.escapingControls) */" })
  }

  private static func json(_ string: ExtractedString, in folder: String) -> JSONValue {
    let locations = string.uses.map { $0.location.json(relativeTo: folder) }
    return [
      "key": JSONValue(string.key.text), "table": JSONValue(string.table), "value": JSONValue(string.value),
      "comment": JSONValue(string.comment), "locations": JSONValue(locations),
    ]
  }
}
