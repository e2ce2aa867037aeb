import L10nKit

/// Turns changes to a project's objects into edits of its project.xcproj that keep every other byte.
///
/// Only lists change. A new object is written inside the list that it joins, and a build file as part of its file.
struct XCProjSplicer {
  /// The field of a phase that says how a file names it.
  static let referenceField: String = "membership"

  private let document: PBXDocument
  private let changes: PBXChanges
  private let newObjects: [String: PBXChanges.NewObject]
  /// The phases that each new file or variant group joins.
  private var memberships: [String: [String]] = [:]

  /// The names in JSON of the lists that may be absent.
  private static let listNames: [String: String] = [
    "children": "children", "knownRegions": "supported", "buildPhases": "build-phases",
    "membershipExceptions": "inclusions",
  ]

  init(_ changes: PBXChanges, to document: PBXDocument) {
    self.document = document
    self.changes = changes
    newObjects = Dictionary(changes.added.map { ($0.link.id, $0) }) { $1 }
    for (owner, field, change) in changes.lists {
      let added = change.added.map(\.item)
      if field == "files" { addMemberships(of: added, in: owner.string(Self.referenceField) ?? "") }
      for phase in added.compactMap({ newObjects[$0.value] }) where phase.kind == .resourcesPhase {
        addMemberships(of: phase.fields["files"]?.items ?? [], in: (owner.string("name") ?? "") + "/resources")
      }
    }
  }

  func edits() -> [TextEdit] {
    changes.lists.flatMap { owner, field, change -> [TextEdit] in
      guard let name = Self.listNames[field] else { return [] }
      let items = owner[field]?.array?.filter { !$0.range.isEmpty } ?? []
      var added = change.added
      if field == "knownRegions" { added.sort { $0.item.value < $1.item.value } }
      let new = added.map { item, sibling in
        // Xcode keeps the languages sorted.
        let place = items.firstIndex { field == "knownRegions" ? $0.string ?? "" > item.value : $0.string == sibling }
        return JSON5ListSplicer.Insertion(lines: lines(of: item), place: place ?? items.count)
      }
      let splicer = JSON5ListSplicer(source: document.source)
      guard let list = owner[field]?.range, !list.isEmpty else {
        return splicer.edits(addingList: name, of: new.map(\.lines), to: owner.member.value.range)
      }
      let removed = Set(items.indices.filter { change.removed.contains(items[$0].string ?? "") })
      return splicer.edits(to: list, items: items.map(\.range), inserting: new, removing: removed)
    }
  }

  private mutating func addMemberships(of buildFiles: [PBXText.Value], in phase: String) {
    for file in buildFiles.compactMap({ newObjects[$0.value]?.fields["fileRef"] }) {
      memberships[file.value, default: []].append(phase)
    }
  }

  /// As Xcode writes them: only a file in just one phase takes one line.
  private func lines(of item: PBXText.Value) -> [String] {
    guard case .link = item, let object = newObjects[item.value] else { return [Self.quoted(item.value)] }
    guard object.kind != .resourcesPhase else { return [Self.quoted("resources")] }
    let phases = (memberships[item.value] ?? []).map(Self.quoted)
    let membership = phases.isEmpty ? [] : [JSON5ListSplicer.list("target-membership", of: phases.map { [$0] })]
    if object.kind == .variantGroup {
      let children = (object.fields["children"]?.items ?? []).map { lines(of: $0) }
      let head = [[#""kind": "variant-group""#], [#""name": "# + Self.quoted(object.link.name)]]
      return JSON5ListSplicer.object(head + membership + [JSON5ListSplicer.list("children", of: children)])
    }
    let relative = object.fields["path"]?.value ?? ""
    let isInGroup = object.fields["sourceTree"]?.value == "<group>"
    let spelling =
      isInGroup ? relative.replacing("\\", with: "\\\\").replacing("<", with: "\\<") : "<PROJECT>/" + relative
    let path = #""path": "# + Self.quoted(spelling)
    guard phases.count == 1 else { return JSON5ListSplicer.object([[path]] + membership) }
    return [#"{ \#(path), "target-membership": [ \#(phases[0]) ] }"#]
  }

  private static func quoted(_ text: String) -> String { JSONValue(text).text() }
}
