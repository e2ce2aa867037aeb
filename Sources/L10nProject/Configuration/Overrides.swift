import L10nExtraction
import L10nKit

/// What one run adds to `l10n.json` and to the files that are found.
package struct Overrides: Sendable {
  package var base: LocaleName?
  /// Files and folders that count even if they are ignored or outside the project, such as a built app. A source
  /// among them that no target builds joins the nearest one.
  package var paths: [String]
  package var routines: [Routine]
  /// The only sources that are read as code, if not all are.
  var readSources: Set<String>?

  package init(base: LocaleName? = nil, paths: [String] = [], routines: [Routine] = []) {
    self.base = base
    self.paths = paths
    self.routines = routines
  }
}
