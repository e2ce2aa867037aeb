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
    var (columns, uris) = (ColumnCounter(), [String: String]())
    let results = findings.map { finding in
      let place = finding.location.map { location in
        let uri = uris[location.path] ?? Self.uri(of: location.path, in: top)
        uris[location.path] = uri
        return (uri: uri, column: columns.column(of: location))
      }
      return (finding, place)
    }
    let run: JSONValue = [
      "tool": ["driver": ["name": "l10n", "version": JSONValue(Program.version), "rules": JSONValue(rules)]],
      "columnKind": "unicodeCodePoints",
      "results": JSONValue(results.parallelMap { result(for: $0, at: $1, in: top) }),
    ]
    let log: JSONValue = [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
    console.print(log.text(.compact))
  }

  private static func result(for finding: Finding, at place: (uri: String, column: Int)?, in folder: String)
    -> JSONValue
  {
    let line = JSONValue(finding.location?.position?.line ?? 1)
    let places: [JSONValue] = [place].compactMap(\.self).map { uri, column in
      let region: JSONValue = ["startLine": line, "startColumn": JSONValue(column)]
      return ["physicalLocation": ["artifactLocation": ["uri": JSONValue(uri)], "region": region]]
    }
    return [
      "ruleId": JSONValue(finding.rule.rawValue), "level": JSONValue(finding.severity.rawValue),
      "message": ["text": JSONValue(PhraseLocalizer.english.say(finding.message, relativeTo: folder))],
      "locations": JSONValue(places),
    ]
  }

  private static func uri(of path: String, in folder: String) -> String {
    let path = Path.relative(path, to: folder)
    return path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? path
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
