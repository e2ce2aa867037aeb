import L10nKit
import L10nProject

/// The bundles and tables that a command acts on.
package struct Scope: Sendable {
  package let selection: Selection
  package var bundles: [ResourceBundle] = []
  package var tables: [LocalizedTable] = []
  /// Bundles that the command line covers but does not name, and that are vendored, tests or not shipped.
  package var skipped: [ResourceBundle] = []
  /// Tables of the scope's bundles that are left out for such a reason.
  package var skippedTables: [LocalizedTable] = []
  /// The locales that were asked for. With nil, each bundle has its own.
  package var locales: [LocaleName]?

  /// One line for each reason to skip.
  package var notices: [Phrase] {
    Exclusion.allCases.compactMap { exclusion in
      let folders =
        skipped.filter { $0.exclusion == exclusion }.map(\.primaryFolder)
        + skippedTables.filter { $0.exclusion == exclusion }.map(\.folder)
      return exclusion.notice(for: Set(folders).sorted())
    }
  }
}
