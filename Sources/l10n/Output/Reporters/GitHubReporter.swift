import Foundation
import L10nKit
import L10nProject

/// Workflow commands, which GitHub Actions shows as annotations on a pull request.
enum GitHubReporter {
  /// How many annotations of each level GitHub shows for a step. Of the others, only the message is in the log.
  private static let mostAnnotations: Int = 10

  static func print(_ findings: [Finding], to console: Console) {
    let top = console.repositoryTop
    var counts: [Severity: Int] = [:]
    for finding in findings {
      var properties: [String] = []
      if let location = finding.location {
        properties.append("file=" + escaped(Path.relative(location.path, to: top), "%:,"))
      }
      if let (line, column) = finding.location?.position { properties += ["line=\(line)", "col=\(column)"] }
      properties.append("title=" + finding.rule.rawValue)
      let level = finding.severity == .note ? "notice" : finding.severity.rawValue
      var message = console.say(finding.message)
      counts[finding.severity, default: 0] += 1
      if counts[finding.severity, default: 0] > mostAnnotations {
        message =
          (finding.location.map { $0.text(relativeTo: top) + ": " } ?? "") + message + " [\(finding.rule.rawValue)]"
      }
      console.print("::\(level) \(properties.joined(separator: ","))::\(escaped(message, "%"))")
    }
  }

  private static func escaped(_ text: String, _ special: String) -> String {
    guard text.utf8.contains(where: special.utf8.contains) else { return text.escapingControls }
    return text.escapingControls.unicodeScalars.map { scalar in
      special.unicodeScalars.contains(scalar) ? "%" + String(scalar.value, radix: 16, uppercase: true) : String(scalar)
    }.joined()
  }
}

extension Console {
  /// Where the paths start that a service links to a repository's files, whichever folder the step runs in.
  var repositoryTop: String {
    if let repository = GitRepository(containing: workingFolder) { return repository.root }
    // Where git is not installed, GitHub checks the files out without a repository.
    let workspace = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"].flatMap {
      $0.isEmpty ? nil : Disk.realPath($0)
    }
    return workspace.flatMap { Path.isInside(workingFolder, $0) ? $0 : nil } ?? workingFolder
  }
}
