import Foundation
import L10nKit
import L10nOperations

/// SARIF 2.1.0, for code scanning services.
enum SARIFReporter {
  static func print(_ findings: [Finding], to console: Console) {
    let rules = Rules.all.map { rule -> JSONValue in
      [
        "id": JSONValue(rule.name.rawValue), "shortDescription": ["text": JSONValue(rule.summary.description)],
        "fullDescription": ["text": JSONValue(rule.explanation.description)],
        "defaultConfiguration": ["level": JSONValue(rule.severity.rawValue)],
      ]
    }
    let top = console.repositoryTop
    var columns = ColumnCounter()
    let run: JSONValue = [
      "tool": ["driver": ["name": "l10n", "version": JSONValue(Program.version), "rules": JSONValue(rules)]],
      "columnKind": "unicodeCodePoints",
      "results": JSONValue(findings.map { result(for: $0, in: top, columns: &columns) }),
    ]
    let log: JSONValue = [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
    console.print(log.text())
  }

  private static func result(for finding: Finding, in folder: String, columns: inout ColumnCounter) -> JSONValue {
    let places: [JSONValue] =
      finding.location.map { [["physicalLocation": place(of: $0, in: folder, column: columns.column(of: $0))]] } ?? []
    return [
      "ruleId": JSONValue(finding.rule.rawValue), "level": JSONValue(finding.severity.rawValue),
      "message": ["text": JSONValue(PhraseLocalizer.english.say(finding.message, relativeTo: folder))],
      "locations": JSONValue(places),
    ]
  }

  private static func place(of location: Location, in folder: String, column: Int) -> JSONValue {
    let path = Path.relative(location.path, to: folder)
    let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? path
    return [
      "artifactLocation": ["uri": JSONValue(uri)],
      "region": ["startLine": JSONValue(location.position?.line ?? 1), "startColumn": JSONValue(column)],
    ]
  }
}

/// Counts columns in code points. It goes on from the last location, as a minified file has all of them on one line.
private struct ColumnCounter {
  private var last: (source: SourceText, lineStart: Int, offset: Int, column: Int)?

  mutating func column(of location: Location) -> Int {
    guard let offset = location.offset, let position = location.position else { return 1 }
    let lineStart = offset - position.column + 1
    var (start, column) = (lineStart, 1)
    if let last, last.source === location.source, last.lineStart == lineStart, last.offset <= offset {
      (start, column) = (last.offset, last.column)
    }
    column += location.source.bytes.slice(start..<offset).count { $0 & 0xC0 != 0x80 }
    last = (location.source, lineStart, offset, column)
    return column
  }
}
