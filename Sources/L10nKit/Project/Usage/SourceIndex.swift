/// What a project's code looks up. It reads and lexes each source once, and learns the vocabulary across them.
package final class SourceIndex: Sendable {
  package init(paths: [String], files: any FileSource, routines: [Routine]) {}

  package static func isSource(_ path: String) -> Bool { LexedSource.Language(path: path) != nil }

  package func uses(in path: String) -> [KeyUse] { [] }

  package func computedLookups(in path: String) -> [ComputedLookup] { [] }

  package func reach(of paths: [String]) -> KeyReach { KeyReach() }
}
