import L10nKit

/// Tells the apps that only show or host the project's product.
extension Layout {
  private static let demoWords: Set<Substring> = ["Example", "Examples", "Demo", "Demos", "Sample", "Samples"]
  private static let exampleWords: Set<Substring> = demoWords.union(["Playground", "Previews", "Test", "Testing"])

  /// Whether it is an app that only shows or hosts the project's product, such as `PondKitDemo` or `Examples/Pond`.
  package func isExample(_ bundle: ResourceBundle) -> Bool {
    func isNamed(_ bundle: ResourceBundle) -> Bool { bundle.target != nil && self.isNamed(bundle, Self.exampleWords) }
    return isNamed(bundle) && bundles.contains { $0.target != nil && $0.exclusion == nil && !isNamed($0) }
  }

  /// The examples whose texts are no part of the product's. Leaving out a real app would make its progress false, so
  /// "SpeedTest" is none, and another bundle than an extension has to have texts.
  package var demoBundles: Set<Int> {
    let demos = Set(bundles.filter { isNamed($0, Self.demoWords) }.map(\.id))
    guard !demos.isEmpty else { return [] }
    let hasProduct = tables.contains { table in
      table.kind == .code && table.exclusion == nil && !isOwned(table, by: demos)
        && bundles(of: table).contains { $0.exclusion == nil && $0.target?.kind != .appExtension }
    }
    return hasProduct ? demos : []
  }

  /// Whether only these bundles ship the table. A demo may compile a pod's or a package's files as its own.
  package func isOwned(_ table: LocalizedTable, by owners: Set<Int>) -> Bool {
    table.bundles.allSatisfy { owners.contains($0) || bundles[$0].exclusion == .tests }
      && !table.files.contains { file in
        definitions.isPackaged(file.path) || definitions.droppedTargets.contains { $0.resources.contains(file.path) }
      }
  }

  /// Whether the path lies in a folder such as `Examples`.
  package func isInDemoFolder(_ path: String) -> Bool { hasName(in: path, Self.demoWords) }

  private func isNamed(_ bundle: ResourceBundle, _ words: Set<Substring>) -> Bool {
    bundle.isExecutable
      && (hasName(in: bundle.sourceFolder, words) || bundle.target.map { Self.ends($0.name, in: words) } == true)
  }

  private func hasName(in path: String, _ words: Set<Substring>) -> Bool {
    Path.components(Path.relative(path, to: root)).contains { Self.ends($0, in: words) }
  }

  /// "Sample Library" and "TestFlight Helper" are products, so the word has to end the name.
  private static func ends(_ name: String, in words: Set<Substring>) -> Bool {
    let stem = ["App", "Host", "iOS", "macOS"].reduce(Substring(name)) { stem, suffix in
      (stem.hasSuffix(suffix) ? stem.dropLast(suffix.count) : stem).trimmingSuffix { !$0.isLetter }
    }
    return words.contains { stem.hasSuffix($0) || stem == $0.lowercased() }
  }
}

extension Substring {
  fileprivate func trimmingSuffix(while predicate: (Character) -> Bool) -> Substring {
    dropLast(reversed().prefix(while: predicate).count)
  }
}
