import L10nKit

/// One finding a line, as `path:line:column: severity: message [rule]`.
enum TextReporter {
  /// - Parameter forXcode: Whether paths are absolute, as Xcode and SwiftPM need them.
  static func print(
    _ findings: [Finding], to console: Console, stream: Console.Stream = .output, forXcode: Bool = false
  ) {
    var shown: (source: SourceText, path: String)?
    for finding in findings where finding.severity != .note || !console.isQuiet {
      var place = "l10n"
      if let location = finding.location {
        if shown?.source !== location.source {
          shown = (location.source, forXcode ? location.path.escapingControls : console.show(location.path))
        }
        // Editors link only what has a line, so a finding about a whole file points at its start.
        let (line, column) = location.position ?? (1, 1)
        place = "\(shown?.path ?? ""):\(line):\(column)"
      }
      let marker = console.styled(finding.severity.rawValue + ":", finding.severity.style, on: stream)
      console.print(
        "\(place): \(marker) \(console.say(finding.message).escapingControls) [\(finding.rule.rawValue)]", to: stream)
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
