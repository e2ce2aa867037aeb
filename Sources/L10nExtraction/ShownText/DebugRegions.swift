import L10nKit

/// The parts of a source that a release build leaves out: those under `#if DEBUG` and its like.
///
/// It reads lines and not tokens, as the C lexer keeps no directives.
struct DebugRegions {
  private var ranges: [Range<Int>] = []

  private static let debugFlags: Set<String> = [
    "alpha", "beta", "adhoc", "dogfood", "nightly", "testflight", "testable", "false",
  ]
  private static let releaseFlags: Set<String> = ["release", "ndebug", "production"]

  init(_ source: SourceText) {
    let bytes = source.bytes
    // For each open `#if`: where its current branch starts if that is for debugging, and whether later ones are.
    var open: [(start: Int?, restIsDebug: Bool)] = []
    var offset = 0
    while let mark = bytes.offset(of: .numberSign, from: offset) {
      offset = mark + 1
      guard bytes.has("if", at: offset) || bytes.has("el", at: offset) || bytes.has("endif", at: offset) else {
        continue
      }
      let line = source.lineRange(at: mark)
      offset = max(offset, line.upperBound)
      guard bytes.string(in: line.lowerBound..<mark).trimmed.isEmpty else { continue }
      let previous = bytes.has("#if", at: mark) ? nil : open.popLast()
      if let start = previous?.start { ranges.append(start..<mark) }
      guard !bytes.has("#endif", at: mark) else { continue }
      let end = bytes.offset(of: .slash, from: mark, before: offset) ?? offset
      let holds = Self.holdsInRelease(bytes.string(in: mark..<end))
      let isDebug = previous?.restIsDebug == true
      open.append((isDebug || holds == false ? mark : nil, isDebug || holds == true))
    }
  }

  func contains(_ offset: Int) -> Bool { ranges.contains { $0.contains(offset) } }

  /// Nil if the directive does not depend on the kind of build.
  private static func holdsInRelease(_ directive: String) -> Bool? {
    let terms = directive.drop { $0 != " " && $0 != "\t" }.split { $0 == "&" || $0 == "|" }.map { term -> Bool? in
      let isNegated = term.contains("!") != directive.hasPrefix("#ifndef")
      let (name, words) = (String(term).trimmed, Wording.words(ofName: String(term)))
      if name == "0" || words.contains(where: debugFlags.contains) || DeveloperCode.hint(inName: name) != nil {
        return isNegated
      }
      return words.contains(where: releaseFlags.contains) ? !isNegated : nil
    }
    let deciding = directive.contains("|")
    if terms.contains(deciding) { return deciding }
    // `DEBUG || FEATURE` is for debugging too: such a flag is nearly always that of an internal build.
    return terms.contains(false) ? false : !terms.isEmpty && !terms.contains(nil) ? true : nil
  }
}
