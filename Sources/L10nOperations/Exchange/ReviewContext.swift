import L10nKit
import L10nProject

/// What a reviewer needs to know beyond the texts and their states.
package struct ReviewContext: Sendable {
  package let root: String
  package let rejections: Rejections
  private let places: TextPlaces
  private let states: TextStates

  package init(of request: Request) throws {
    root = request.root
    rejections = try Rejections(in: request)
    places = TextPlaces(in: request.project)
    states = TextStates(of: try request.scope(), in: request)
  }

  package func place(of key: Key, in table: LocalizedTable) -> String? { places.place(of: key, in: table) }

  /// For each entry, the forms that the language needs, as `list` gives them.
  package func forms(of entries: [Entry], in contents: TableContents, locale: LocaleName) -> [[ListedEntry]] {
    guard !entries.isEmpty else { return [] }
    let column = ListedColumn(of: contents, in: locale, states: states)
    return entries.map { column.entries(for: $0, in: []) }
  }
}
