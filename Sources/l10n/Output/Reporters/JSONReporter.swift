import L10nKit

enum JSONReporter {
  static func print(_ findings: [Finding], to console: Console) {
    console.print(findings, as: "findings") { [folder = console.workingFolder] in value(of: $0, in: folder) }
  }

  static func value(of finding: Finding, in folder: String) -> JSONValue {
    let position = finding.location?.position
    return [
      "rule": JSONValue(finding.rule.rawValue), "severity": JSONValue(finding.severity.rawValue),
      "message": JSONValue(PhraseLocalizer.english.say(finding.message, relativeTo: folder)),
      "file": JSONValue(finding.location.map { Path.relative($0.path, to: folder) }),
      "line": JSONValue(position?.line), "column": JSONValue(position?.column),
      "locale": JSONValue(finding.locale?.spelling), "table": JSONValue(finding.table),
      "key": JSONValue(finding.key?.text),
    ]
  }
}
