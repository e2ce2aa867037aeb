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
    let run: JSONValue = [
      "tool": ["driver": ["name": "l10n", "version": JSONValue(Program.version), "rules": JSONValue(rules)]],
      "columnKind": "unicodeCodePoints",
      "results": JSONValue(findings.map { result(for: $0, in: console.workingFolder) }),
    ]
    let log: JSONValue = [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
    console.print(log.text())
  }

  private static func result(for finding: Finding, in folder: String) -> JSONValue {
    [
      "ruleId": JSONValue(finding.rule.rawValue), "level": JSONValue(finding.severity.rawValue),
      "message": ["text": JSONValue(Speaker.english.say(finding.message, relativeTo: folder))],
      "locations": JSONValue(
        [finding.location].compactMap { $0.map { ["physicalLocation": place(of: $0, in: folder)] } }),
    ]
  }

  private static func place(of location: Location, in folder: String) -> JSONValue {
    let path = Path.relative(location.path, to: folder)
    let uri = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? path
    let (line, column) = location.position ?? (1, 1)
    let offset = location.offset ?? 0
    let characters = location.source.bytes.slice(offset - column + 1..<offset).count { $0 & 0xC0 != 0x80 }
    return [
      "artifactLocation": ["uri": JSONValue(uri)],
      "region": ["startLine": JSONValue(line), "startColumn": JSONValue(characters + 1)],
    ]
  }
}
