import L10nKit

/// One finding a line, as `path:line:column: severity: message [rule]`.
enum TextReporter {
  private static let batchSize: Int = 4096

  /// - Parameter forXcode: Whether paths are absolute, as Xcode and SwiftPM need them.
  static func print(
    _ findings: [Finding], to console: Console, stream: Console.Stream = .output, forXcode: Bool = false
  ) {
    guard !findings.isEmpty else { return }
    let (speaker, folder, isQuiet) = (console.speaker, console.workingFolder, console.isQuiet)
    let markers = Severity.allCases.map { ($0, console.styled($0.rawValue + ":", $0.style, on: stream)) }
    // Lines are put together on all cores, a batch at a time so that they need not all be in memory.
    for batch in stride(from: 0, to: findings.count, by: batchSize) {
      let lines = Array(findings[batch..<min(batch + batchSize, findings.count)]).parallelMap { finding -> String? in
        guard finding.severity != .note || !isQuiet else { return nil }
        let place = finding.location.map { location in
          // Editors link only what has a line, so a finding about a whole file points at its start.
          let (line, column) = location.position ?? (1, 1)
          return "\(forXcode ? location.path : Path.relative(location.path, to: folder)):\(line):\(column)"
        }
        let marker = markers.first { $0.0 == finding.severity }?.1 ?? ""
        let message = speaker.say(finding.message, relativeTo: folder).escapingControls
        return "\((place ?? "l10n").escapingControls): \(marker) \(message) [\(finding.rule.rawValue)]"
      }
      for case let line? in lines { console.print(line, to: stream) }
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
