import L10nKit

/// One finding a line, as `path:line:column: severity: message [rule]`.
enum TextReporter {
  /// - Parameter forXcode: Whether paths are absolute, as Xcode and SwiftPM need them.
  static func print(
    _ findings: [Finding], to console: Console, stream: Console.Stream = .output, forXcode: Bool = false
  ) {
    guard !findings.isEmpty else { return }
    let (localizer, folder, isQuiet) = (console.localizer, console.workingFolder, console.isQuiet)
    let markers = Severity.allCases.map { ($0, console.styled($0.rawValue + ":", $0.style, on: stream)) }
    console.print(lineCount: findings.count, to: stream) { run in
      var text = ""
      var shown: (source: SourceText, path: String)?
      for finding in findings[run] where finding.severity != .note || !isQuiet {
        if let location = finding.location, shown?.source !== location.source {
          shown = (
            location.source, (forXcode ? location.path : Path.relative(location.path, to: folder)).escapingControls
          )
        }
        // Editors link only what has a line, so a finding about a whole file points at its start.
        let (line, column) = finding.location?.position ?? (1, 1)
        if !text.isEmpty { text += "\n" }
        text += finding.location == nil ? "l10n" : "\(shown?.path ?? ""):\(line):\(column)"
        text += ": \(markers.first { $0.0 == finding.severity }?.1 ?? "") "
        text += localizer.say(finding.message, relativeTo: folder).escapingControls
        text += " [\(finding.rule.rawValue)]"
      }
      return text
    }
  }
}

extension Severity {
  var style: Console.Style {
    switch self {
    case .error: .red
    case .warning: .yellow
    case .note: .cyan
    }
  }
}
