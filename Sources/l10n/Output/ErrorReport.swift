import L10nKit

/// Says on standard error why a command could not do its job.
enum ErrorReport {
  static func print(_ error: L10nError, to console: Console) {
    for cause in error.causes {
      let place = cause.location.map(console.show) ?? "l10n"
      let marker = console.styled("error:", .red, on: .error)
      console.print("\(place): \(marker) \(console.say(cause.message).escapingControlsWithinLines)", to: .error)
      for line in cause.location?.excerpt ?? [] { console.print("  " + line, to: .error) }
    }
  }
}

extension Console {
  /// `path:line:column`, as editors link it.
  func show(_ location: Location) -> String { location.text(relativeTo: workingFolder) }
}

extension Location {
  func text(relativeTo folder: String) -> String {
    Path.relative(path, to: folder).escapingControls + (position.map { ":\($0.line):\($0.column)" } ?? "")
  }

  func json(relativeTo folder: String) -> JSONValue {
    let position = position
    return [
      "file": JSONValue(Path.relative(path, to: folder)), "line": JSONValue(position?.line),
      "column": JSONValue(position?.column),
    ]
  }

  private static let context: Int = 60

  /// The line around the location, and a caret below it.
  var excerpt: [String] {
    guard let offset, case let line = source.lineRange(at: offset), !line.isEmpty, !source.bytes.has("bplist") else {
      return []
    }
    let point = min(max(offset, line.lowerBound), line.upperBound)
    func text(_ range: Range<Int>) -> String {
      source.bytes.string(in: range).replacing("\t", with: " ").escapingControls
    }
    let before = text(max(line.lowerBound, point - 8 * Self.context)..<point)
    let lead = before.count > Self.context ? "…" + before.suffix(Self.context) : before
    let rest = text(point..<min(line.upperBound, point + 8 * Self.context)).shortened(to: Self.context)
    return [lead + rest, String(repeating: " ", count: lead.columns) + "^"]
  }
}
