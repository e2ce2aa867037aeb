import L10nKit
import L10nProject

/// The Swift symbols that Xcode 26 makes of a catalog's manual keys. A key that it cannot name fails the build.
struct StringSymbols {
  struct Fault {
    let entry: Entry
    /// An earlier key with the same symbol. Nil if no symbol can be made.
    let rival: Entry?

    /// Xcode may take two keys with other arguments for overloads, and may name a key by its specifiers.
    var isCertain: Bool {
      guard let rival else { return !entry.key.text.contains(byte: .percent) }
      return ![entry, rival].contains { $0.key.text.contains(byte: .percent) }
        && AccessorParameter.list(for: entry.message) == AccessorParameter.list(for: rival.message)
    }

    var message: Phrase {
      let key = Phrase.Argument.quoted(entry.key.text)
      return rival.map {
        Phrase("Xcode makes one symbol of %@ and %@, which fails the build", .quoted($0.key.text), key)
      }
        ?? Phrase("Xcode can make no symbol of %@, which fails the build", key)
    }
  }

  private static let reservedNames: Set<String> = ["", "self", "type", "protocol"]

  private let catalog: any TableFile
  private let manual: [Entry]

  init(in catalog: any TableFile) {
    self.catalog = catalog
    manual = catalog.sourceLocale.flatMap { catalog[$0] }?.entries.filter { $0.lifecycle == .manual } ?? []
  }

  var manualKeys: Set<Key> { Set(manual.map(\.key)) }

  /// - Parameter established: The keys that keep their symbols where a newcomer would take one.
  func faults(favouring established: Set<Key> = []) -> [Fault] {
    let entries = manual.filter { established.contains($0.key) } + manual.filter { !established.contains($0.key) }
    // Only the JSON says which keys have opted out, and most catalogs need no second reading.
    guard !Self.faults(among: entries).isEmpty, let members = try? root()["strings"]?.members else { return [] }
    let symbols = members.filter {
      $0.value["extractionState"]?.string == "manual" && $0.value["generatesSymbol"]?.bool != false
    }
    let keys = Set(symbols.map { Key($0.name) })
    return Self.faults(among: entries.filter { keys.contains($0.key) })
  }

  /// The catalog with `"generatesSymbol" : false` for these keys.
  func data(optingOut keys: Set<Key>) throws -> Bytes {
    let root = try root()
    var (edited, members) = (root, root["strings"]?.members ?? [])
    for index in members.indices where keys.contains(Key(members[index].name)) {
      members[index].value[field: "generatesSymbol"] = false
    }
    edited[field: "strings"] = JSONValue(members: members)
    var splicer = JSONSplicer(source: catalog.source, root: root)
    try splicer.splice(root, into: edited)
    return try catalog.source.data(applying: splicer.edits)
  }

  private func root() throws -> JSONValue {
    var scanner = JSONScanner(catalog.source)
    return try JSONValue(from: &scanner, levels: 3)
  }

  private static func faults(among entries: [Entry]) -> [Fault] {
    var owners: [String: Entry] = [:]
    return entries.compactMap { entry in
      let name = AccessorNaming.xcode.path(of: entry.key).last ?? ""
      if reservedNames.contains(name) { return Fault(entry: entry, rival: nil) }
      if let rival = owners[name] { return Fault(entry: entry, rival: rival) }
      owners[name] = entry
      return nil
    }
  }
}
