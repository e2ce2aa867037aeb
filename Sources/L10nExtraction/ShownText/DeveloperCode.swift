import L10nKit

/// Recognizes code that only its developers see: debug screens, previews, samples, mocks and logs.
package enum DeveloperCode {
  /// How plainly a name says so.
  package enum Hint: Comparable, Sendable {
    /// Features have such names too: a link's preview, a blood sample. It counts where nothing is localized.
    case weak
    case strong
  }

  private static let strongWords: Set<String> = [
    "debug", "debugging", "debugger", "mock", "mocks", "mocked", "dummy", "fake", "stub", "stubs", "fixture",
    "fixtures",
    "previews", "playground", "playgrounds", "storybook",
  ]
  private static let weakWords: Set<String> = [
    "preview", "sample", "samples", "example", "examples", "demo", "test", "tests", "testing", "tester", "dev",
    "developer", "developers", "development", "internal", "experiment", "experiments", "diagnostic", "diagnostics",
    "placeholder", "placeholders", "snapshot", "screenshot", "screenshots", "log", "logs", "logger", "logging", "flag",
    "flags", "staging", "qa", "benchmark", "simulator", "simulated", "cli", "scripts", "analytics", "temp", "tmp",
  ]

  package static func hint(inName name: String) -> Hint? {
    let words = Wording.words(ofName: name)
    if words.contains(where: strongWords.contains) { return .strong }
    return words.contains(where: weakWords.contains) ? .weak : nil
  }

  /// Whether a function's or a receiver's name is that of a log or an assertion.
  fileprivate static func isLog(_ token: SourceToken, in bytes: Bytes) -> Bool {
    func has(_ part: StaticString) -> Bool { bytes.offset(of: part, from: token.start, before: token.end) != nil }
    guard has("og") || has("LOG") || has("ssert") || has("rint") else { return false }
    return Wording.words(ofName: bytes.string(in: token.start..<token.end)).contains(where: logWords.contains)
  }

  private static let logWords: Set<String> = ["log", "logger", "logging", "assert", "assertion", "print"]

  /// Functions that take localized text now and then without showing it.
  fileprivate static let silentCalls: Set<Symbol> = [
    "fatalError", "precondition", "preconditionFailure", "debug", "verbose", "trace", "contains", "hasPrefix",
    "hasSuffix", "isEqual", "isEqualToString", "compare", "range", "replacingOccurrences", "components", "set",
    "setValue", "setObject", "encode", "String", "URL", "appendingPathComponent", "firstIndex", "Image", "UIImage",
  ]
  fileprivate static let silentLabels: Set<Symbol> = [
    "verbatim", "comment", "id", "identifier", "key", "forKey", "named", "systemName", "systemImage", "imageName",
    "accessibilityIdentifier", "debugDescription", "separator", "keyEquivalent", "component", "path",
  ]
}

extension LexedSource {
  /// Whether an argument is a log's or an assertion's message, a key, or text that is meant to stay as it is.
  func isForDevelopers(call callee: Int, _ place: ArgumentPlace) -> Bool {
    if case .label(let label) = place, DeveloperCode.silentLabels.contains(label) { return true }
    if DeveloperCode.silentCalls.contains(self[callee].symbol) { return true }
    let receivers = self[callee - 1].kind == .period ? [callee - 2, callee - 4] : []
    return DeveloperCode.isLog(self[callee], in: source.bytes)
      || receivers.contains { self[$0 + 1].kind == .period && DeveloperCode.isLog(self[$0], in: source.bytes) }
  }

  /// Whether a statement, function or type around the token is named as one for developers.
  /// - Parameter localizes: Whether there is a lookup among some tokens.
  func isInDeveloperCode(_ index: Int, localizes: (Range<Int>) -> Bool) -> Bool {
    ([index] + ancestors(of: index)).contains { inner in
      guard self[inner].kind == .openBrace || self[self[inner].parent].kind == .openBrace || self[inner].parent < 0
      else { return false }
      let heading = heading(before: inner)
      return heading.contains { name in
        if self[name].symbol == "#Preview" || self[name].symbol == "PreviewProvider" { return true }
        // A predicate editor takes its items' titles for keys.
        if self[name].symbol == "NSPredicateEditorRowTemplate" { return true }
        // A keyword, and the property of every text field.
        guard self[name].symbol != "internal", self[name].symbol != "placeholder" || isVariableKeyword(name - 1),
          let hint = DeveloperCode.hint(inName: spelling(at: name))
        else { return false }
        let isDeclared = self[name - 1].kind == .name || self[inner].kind == .openBrace
        return hint == .strong || (isDeclared && !localizes(name..<after(inner)))
      }
    }
  }

  /// The names from the start of a statement up to `index`, outside groups but for a C condition's.
  private func heading(before index: Int) -> [Int] {
    var (names, current) = ([Int](), index)
    for _ in 0..<48 {
      guard current - 1 > self[index].parent, !startsStatement(current), self[current - 1].kind != .semicolon else {
        break
      }
      current = before(current)
      if self[current].kind == .name { names.append(current) }
      if language == .c, symbol(at: current - 1) == "if" {
        names += contents(of: current).prefix(16).filter { self[$0].kind == .name }
      }
    }
    return names
  }
}
