import L10nKit
import L10nProject

/// What a change does to the builds that no bundle stands for: a podspec, a Bazel package, or the manifest of a library
/// whose demo app compiles its sources.
struct OtherBuilds {
  /// The tables as each of them ships them.
  private(set) var tables: [BundleChange.TableChange] = []
  private(set) var harms: [Harm] = []

  init(of changes: [BundleChange.TableChange], in gate: Gate) {
    for change in changes {
      let later = Self.files(of: change.new.table, in: gate.after)
      for (path, files) in Self.files(of: change.old.table, in: gate.before).sorted(by: { $0.key < $1.key }) {
        // The files of other languages make up for no catalog.
        let lacksCatalog =
          change.old.table.catalog == nil && change.new.table.catalog != nil
          && later[path]?.contains { $0.format == .catalog } != true
        let own = BundleChange.TableChange(
          old: .init(table: change.old.table, files: files),
          new: .init(table: change.new.table, files: lacksCatalog ? [] : later[path] ?? []))
        let loss = gate.intent.leavesToolsBehind ? nil : own.loss(at: path, intent: gate.intent)
        if let harm = loss ?? own.newCollision(in: .path(path)) {
          harms.append(harm)
        } else if !gate.intent.leavesToolsBehind {
          tables.append(own)
        }
      }
    }
  }

  /// By the file that defines each build.
  private static func files(of table: LocalizedTable, in project: Project) -> [String: [TableReference]] {
    let packagings = project.definitions.packagings.map { pod in
      (pod.path, table.files.filter { pod.delivers($0.path) })
    }
    let libraries = project.definitions.droppedTargets.filter { !$0.products.isEmpty }.map { target in
      (target.definitionPath, table.files.filter { target.resources.contains($0.path) })
    }
    return Dictionary((packagings + libraries).filter { !$1.isEmpty }) { first, _ in first }
  }
}
