import L10nExtraction
import L10nKit

/// One table across all of its locales: where its files are, but not yet what they hold.
package struct LocalizedTable: Sendable {
  package struct ID: QuickHashable, Sendable {
    package let folder: String
    /// Lower-cased, as names that differ only in case are one file on a Mac.
    package let name: String

    package let quickHash: UInt64

    package init(folder: String, name: String) {
      self.folder = folder
      self.name = name.lowercased()
      quickHash = folder.quickHash &* 31 &+ self.name.quickHash
    }
  }

  /// What looks the table's keys up.
  package enum Kind: Sendable {
    case code, interface, infoPlist, settings
  }

  package static let defaultName: String = KeyUse.defaultTable
  package static let infoName: String = "InfoPlist"

  package let id: ID
  package var name: String
  /// The folder that holds the `.lproj`s or the catalog.
  package let folder: String
  package var kind: Kind
  /// Empty for a table that only code or an original speaks of.
  package var files: [TableReference] = []
  /// The interface file, `Info.plist`s or settings pages whose text the table translates.
  package var originals: [String] = []
  /// The `INFOPLIST_KEY_` build settings that the table translates.
  package var infoSettings: [Entry] = []
  /// Indexes into `Layout.bundles`. Several targets may ship one table.
  package var bundles: [Int] = []
  package var targetNames: [String] = []
  /// Why commands leave the table alone, whatever holds for the targets that ship it.
  package var exclusion: Exclusion?
  /// Whether its targets list none of its files, as with a leftover of an old language or a renamed table.
  package var isLeftOut: Bool = false
  /// The base language, spelled as the table's folder does if it has one.
  package var baseLanguage: LocaleName = "en"

  package init(folder: String, name: String) {
    id = ID(folder: folder, name: name)
    self.folder = folder
    self.name = name
    kind = id.name == "infoplist" ? .infoPlist : .code
  }

  /// The catalog that holds every locale, if the table is kept that way.
  package var catalog: TableReference? { files.indices.first { files[$0].format == .catalog }.map { files[$0] } }

  /// Whether Xcode keeps the table in step with its sources too, so that its conventions have to be followed.
  package var isSyncedByXcode: Bool { catalog != nil }

  /// Whether a key exists once for all locales, so that a translation can neither add nor rename one.
  package var sharesKeysAcrossLocales: Bool { catalog != nil }

  /// Whether a text's state lapses when someone edits the text, as a mark's hash makes it.
  package var statesLapseOnEdit: Bool { catalog == nil }

  /// The files that hold the base text: the base language's own, then those of `Base.lproj` or of no `.lproj`.
  package var baseFiles: [TableReference] {
    files.filter { $0.locale == baseLanguage }
      + files.filter { $0.locale != baseLanguage && $0.locale?.isBaseFolder != false }
  }

  /// What messages call the table: its catalog or base file, or without one, its name within its folder.
  package var basePath: String {
    let own = files.filter { $0.locale == nil || $0.locale == baseLanguage }
    return (catalog ?? own.first { $0.format == .strings } ?? own.first)?.path ?? Path.join(folder, name)
  }

  /// Whether the table is a plain file outside any `.lproj`, which every user gets.
  package var isUnlocalized: Bool { !files.isEmpty && files.allSatisfy { $0.locale == nil && $0.format != .catalog } }
}
