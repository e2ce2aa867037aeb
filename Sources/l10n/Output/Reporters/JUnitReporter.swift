import L10nKit

/// JUnit XML, for CI servers that show test results: a test case for each error and warning.
enum JUnitReporter {
  /// - Parameter isStrict: Whether warnings fail too, as they then fail the command.
  static func print(_ findings: [Finding], isStrict: Bool, to console: Console) {
    let cases = findings.filter { $0.severity != .note }
    let failures = cases.count { $0.severity == .error || isStrict }
    let counts = "tests=\"\(max(cases.count, 1))\" failures=\"\(failures)\""
    console.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>")
    console.print("<testsuites \(counts)>\n  <testsuite name=\"l10n\" \(counts)>")
    // Some servers take a report without a single case for a broken run.
    if cases.isEmpty { console.print("    <testcase classname=\"l10n\" name=\"no findings\"/>") }
    var repeats: [String: Int] = [:]
    for finding in cases {
      let message = escaped(console.say(finding.message))
      let place = escaped(finding.location.map(console.show) ?? "l10n")
      let file = escaped(finding.location.map { console.show($0.path) } ?? "l10n")
      let subject = [finding.locale?.spelling, finding.key?.text ?? finding.text].compactMap(\.self)
      var name = escaped(([finding.rule.rawValue] + subject).joined(separator: ": "))
      // Of the cases that share a name, GitLab shows only the first.
      let count = repeats[file + "\n" + name, default: 0] + 1
      repeats[file + "\n" + name] = count
      if count > 1 { name = "#\(count) " + name }
      console.print("    <testcase classname=\"\(file)\" name=\"\(name)\">")
      if finding.severity == .error || isStrict {
        console.print(
          "      <failure type=\"\(finding.rule.rawValue)\" message=\"\(message)\">\(place): \(message)</failure>")
      } else {
        console.print("      <system-out>\(place): warning: \(message)</system-out>")
      }
      console.print("    </testcase>")
    }
    console.print("  </testsuite>\n</testsuites>")
  }

  private static func escaped(_ text: String) -> String {
    var text = text.escapingControls
    // XML cannot hold U+FFFE and U+FFFF, which start with this byte.
    if text.contains(byte: 0xEF) { text.unicodeScalars.removeAll { $0.value == 0xFFFE || $0.value == 0xFFFF } }
    return XMLEscaping.attribute(text)
  }
}
