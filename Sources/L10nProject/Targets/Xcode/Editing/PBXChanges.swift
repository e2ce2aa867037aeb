import L10nKit

/// Changes to a project's objects and their lists, before they are put in the project file's format.
struct PBXChanges {
  struct NewObject {
    let link: PBXText.Link
    let kind: PBXObject.Kind
    let fields: [String: PBXText.Value]
  }

  struct ListChange {
    var added: [(item: PBXText.Value, before: String?)] = []
    var removed: Set<String> = []
  }

  private struct ListKey: Hashable {
    let owner: Int
    let field: String
  }

  private let document: PBXDocument
  private(set) var added: [NewObject] = []
  private var addedIDs: Set<String> = []
  /// Indexes into the document's objects.
  private(set) var removed: Set<Int> = []
  private var changesByList: [ListKey: ListChange] = [:]

  init(_ document: PBXDocument) {
    self.document = document
  }

  var isEmpty: Bool { added.isEmpty && removed.isEmpty && changesByList.isEmpty }

  /// The changed lists of the objects that stay.
  var lists: [(owner: PBXObject, field: String, change: ListChange)] {
    changesByList.filter { !removed.contains($0.key.owner) }
      .sorted { ($0.key.field, $0.key.owner) < ($1.key.field, $1.key.owner) }
      .map { (document.objects[$0.owner], $0.field, $1) }
  }

  /// The edits that make the changes, or nil for a format that is not edited.
  var edits: [TextEdit]? {
    switch document.format {
    case .openStep: PBXSplicer(self, to: document).edits()
    case .json: XCProjSplicer(self, to: document).edits()
    case .other: nil
    }
  }

  /// Adds an object. Its id follows from `seed`, so that one change gives the same file on every machine.
  mutating func add(_ kind: PBXObject.Kind, named name: String, seed: String, _ fields: [String: PBXText.Value])
    -> PBXText.Link
  {
    var id = Self.identifier(for: kind.rawValue + seed)
    while document[id] != nil || !addedIDs.insert(id).inserted { id = Self.identifier(for: id) }
    let link = PBXText.Link(id: id, name: name)
    added.append(NewObject(link: link, kind: kind, fields: fields))
    return link
  }

  mutating func remove(_ object: PBXObject) { removed.insert(object.index) }

  func removes(_ object: PBXObject) -> Bool { removed.contains(object.index) }

  /// Adds an item to a list: before the item `sibling`, or else at the end.
  mutating func insert(_ item: PBXText.Value, into field: String, of owner: PBXObject, before sibling: String? = nil) {
    changesByList[ListKey(owner: owner.index, field: field), default: ListChange()].added.append((item, sibling))
  }

  mutating func remove(_ item: String, from field: String, of owner: PBXObject) {
    changesByList[ListKey(owner: owner.index, field: field), default: ListChange()].removed.insert(item)
  }

  /// Xcode's 24 hex digits, from the hashes of the seed and of the seed twice.
  private static func identifier(for seed: String) -> String {
    [seed, seed + seed].map { text in
      let hash = StableHash.of64Bits(Bytes(text))
      return String(String(hash | 1 << 63, radix: 16, uppercase: true).suffix(12))
    }.joined()
  }
}
