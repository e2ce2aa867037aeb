import L10nExtraction
import L10nKit
import L10nProject

/// An app with a language picker opens an `.lproj` folder by name, and mostly `Base.lproj` for English. A catalog is
/// compiled into the folders of its own locales, so that such a lookup would no longer find the table.
struct OpenedFolders {
  private let project: Project
  /// The first literal that spells each text.
  private let places: Cache<String, Location?> = Cache()

  init(in project: Project) {
    self.project = project
  }

  func harms(in change: BundleChange.TableChange, after: FileCache) -> [Harm] {
    let table = change.old.table
    guard table.kind == .code, table.catalog == nil, let catalog = change.new.table.catalog.map(after.table) else {
      return []
    }
    let compiled = Set((catalog.locales + [catalog.sourceLocale].compactMap(\.self)).map(\.spelling))
    let filled = change.old.files.filter { project.cache.table($0).tables.values.contains { !$0.isEmpty } }
    let gone = filled.compactMap(\.locale?.spelling).uniqued().filter { !compiled.contains($0) }
    return gone.compactMap { name in
      guard
        let location = place(of: [name + ".lproj"])
          ?? place(of: ["lproj", ".lproj"]).flatMap({ _ in place(of: [name]) })
      else { return nil }
      let message = Phrase(
        "code seems to open %@ by its name, and a catalog would leave no table %@ there", .text(name + ".lproj"),
        .quoted(table.name))
      return Harm(.missingTable, message, at: location, table: table)
    }
  }

  private func place(of texts: [String]) -> Location? {
    texts.lazy.compactMap { text in
      places.value(for: text) { [project] in
        project.sources.parallelMap { project.index.literalsOutsideLookups(equalTo: Key(text), in: $0).first }
          .lazy.compactMap(\.self).first
      }
    }.first
  }
}
