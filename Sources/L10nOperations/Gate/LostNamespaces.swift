import L10nExtraction
import L10nKit
import L10nProject

/// A generated type such as `L10n.Pond` goes with its last key, and an alias or an extension may still name it.
enum LostNamespaces {
  private typealias Loss = (use: KeyUse, table: LocalizedTable, file: AccessorFile, accessor: AccessorFile.Accessor)

  static func harms(in tables: [BundleChange.TableChange], of gate: Gate) -> [Harm] {
    let byFile = Dictionary(grouping: tables.flatMap { losses(in: $0, of: gate) }, by: \.use.location.path)
    return byFile.sorted { $0.key < $1.key }.flatMap { harms(of: $0.value, in: gate) }
  }

  /// The accessors that leave their type. A key that is renamed after its last dot does not.
  private static func losses(in change: BundleChange.TableChange, of gate: Gate) -> [Loss] {
    let (table, before) = (change.old.table, gate.before)
    let (old, new) = (before.cache.baseCopies(of: table), gate.after.cache.baseCopies(of: change.new.table))
    let gone = zip(old, new).flatMap { old, new in old.keys(differingFrom: new).filter { !new.contains($0) } }
    guard table.kind == .code, !gone.isEmpty else { return [] }
    func namespace(of key: Key) -> [Substring] { key.text.split(separator: ".").dropLast() }
    let renames = gate.intent.renames[table.id] ?? [:]
    let leaving = Set(gone.filter { key in renames[key].map(namespace(of:)) != namespace(of: key) })
    return before.usage.uses(of: table).filter { leaving.contains($0.key) }.compactMap { use in
      before.usage.accessors.accessor(of: use).map { (use, table, $0.file, $0.accessor) }
    }
  }

  private static func harms(of losses: [Loss], in gate: Gate) -> [Harm] {
    guard let file = losses.first?.file else { return [] }
    /// Each type below the outermost, as the name around it and its own.
    func types(around accessor: AccessorFile.Accessor) -> [[String]] {
      let names = Array(file.path(of: accessor).dropLast())
      return zip(names, names.dropFirst()).map { [$0, $1] }
    }
    let lost = Set(losses.map(\.accessor.declaration))
    let kept = Set(file.accessors.filter { !lost.contains($0.declaration) }.flatMap(types(around:)))
    let gone = Set(losses.flatMap { types(around: $0.accessor) }).subtracting(kept)
    guard !gone.isEmpty else { return [] }
    let mentions = mentions(of: gone, in: gate.intent.renames.isEmpty ? gate.before : gate.after)
    return losses.flatMap { loss in
      types(around: loss.accessor).compactMap { type in
        mentions[type].map { location in
          let message = Phrase("%@ would be gone, and is used here", .quoted(type.joined(separator: ".")))
          return Harm(.undefinedKey, message, at: location, table: loss.table, key: loss.use.key)
        }
      }
    }
  }

  /// Where a chain of names ends in one of the types. One that goes on calls an accessor, and so keeps its key.
  private static func mentions(of types: Set<[String]>, in project: Project) -> [[String]: Location] {
    let filter = SymbolFilter(types.compactMap(\.last).map { Symbol($0) })
    let sources = project.sources.compactMap { project.index.sources[$0] }.filter { $0.accessorFile == nil }
    let found = sources.map(\.file).parallelMap { file in
      file.nodes(passing: filter).compactMap { node -> ([String], Location)? in
        guard let outer = node.receiver, node.nextInChain.map({ $0.name == "self" || $0.name == "Type" }) != false
        else { return nil }
        return ([outer.spelledName, node.spelledName], node.nameLocation)
      }
    }
    return Dictionary(found.joined().filter { types.contains($0.0) }) { first, _ in first }
  }
}
