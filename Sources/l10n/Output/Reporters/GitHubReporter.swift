import Foundation
import L10nKit

/// Workflow commands, which GitHub Actions shows as annotations on a pull request.
enum GitHubReporter {
  static func print(_ findings: [Finding], to console: Console) {
    // GitHub wants paths from the top of the checkout, wherever the step runs.
    let workspace = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"]
    let top =
      workspace.flatMap { !$0.isEmpty && Path.isInside(console.workingFolder, $0) ? $0 : nil } ?? console.workingFolder
    for finding in findings {
      var properties: [String] = []
      if let location = finding.location {
        properties.append("file=" + escaped(Path.relative(location.path, to: top), "%:,"))
      }
      if let (line, column) = finding.location?.position { properties += ["line=\(line)", "col=\(column)"] }
      properties.append("title=" + finding.rule.rawValue)
      let level = finding.severity == .note ? "notice" : finding.severity.rawValue
      console.print("::\(level) \(properties.joined(separator: ","))::\(escaped(console.say(finding.message), "%"))")
    }
  }

  private static func escaped(_ text: String, _ special: String) -> String {
    text.escapingControls.unicodeScalars.map { scalar in
      special.unicodeScalars.contains(scalar) ? "%" + String(scalar.value, radix: 16, uppercase: true) : String(scalar)
    }.joined()
  }
}
