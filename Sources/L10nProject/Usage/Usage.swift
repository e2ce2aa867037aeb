import L10nExtraction
import L10nKit

/// The lookups in a project's code, sorted into the tables that they read.
package struct Usage: Sendable {
  /// A lookup that several bundles without a project file have an equal claim to.
  package struct Ambiguity: Sendable {
    package let use: KeyUse
    package let candidates: [Int]
  }

  /// An extension that ships no table, and looks up keys that its app's table has.
  package struct MissingTable: Sendable {
    package let target: String
    package let uses: [KeyUse]
  }

  /// The generated accessors that some of the lookups lie in.
  package var accessors: AccessorIndex = AccessorIndex()
  /// By the app's table.
  package var extensionsWithoutTable: [LocalizedTable.ID: [MissingTable]] = [:]
  /// Lookups in a source that several programs build, with one of those that lacks the table.
  var sharedWithoutTable: [MissingTable] = []
  var usesByTable: [LocalizedTable.ID: [KeyUse]] = [:]
  /// For each table that SwiftUI literals are looked up in, which of them it takes.
  package var impliedText: [LocalizedTable.ID: Guess<ImpliedText>] = [:]
  var declinedByTable: [LocalizedTable.ID: [KeyUse]] = [:]
  var keysByTable: [LocalizedTable.ID: Set<Key>] = [:]
  /// Lookups in a package's library that search the app's bundle for a key that only the package has.
  package var misdirected: [LocalizedTable.ID: [KeyUse]] = [:]
  /// Every lookup once, with the specifiers and the table that the project's files show it to mean.
  package var all: [KeyUse] = []
  /// Tables that code looks up and that have no file yet.
  package var unwrittenTables: [LocalizedTable] = []
  /// A file of each table that code looks up and a target lists, but that is not there.
  package internal(set) var absentTables: [String] = []
  package var ambiguities: [Ambiguity] = []
  /// Lookups of a library or a helper tool in the bundle of an app that is not known.
  package var withoutHost: [KeyUse] = []
  /// Lookups whose table name is no plain file name, and new keys for which code computes one of several tables.
  package var unplaceable: [KeyUse] = []

  /// The lookups whose keys belong in a table, in the order of their files and positions.
  package func uses(of table: LocalizedTable) -> [KeyUse] { usesByTable[table.id] ?? [] }

  /// The SwiftUI literals that are looked up in a table and are not meant for it.
  package func declined(by table: LocalizedTable) -> [KeyUse] { declinedByTable[table.id] ?? [] }

  /// The keys that code asks the table for, declined ones too.
  package func keys(of table: LocalizedTable) -> Set<Key> { keysByTable[table.id] ?? [] }

  /// A target that runs the lookup without its table, and so shows the key or the default value.
  package func targetWithoutTable(running use: KeyUse) -> String? {
    (sharedWithoutTable + extensionsWithoutTable.values.joined())
      .filter { $0.uses.contains { $0.location.place == use.location.place } }.map(\.target).min()
  }

  package func unwrittenTables(of bundle: ResourceBundle) -> [LocalizedTable] {
    unwrittenTables.filter { $0.bundles.contains(bundle.id) }
  }
}
