import L10nKit

/// Decides what a project that has no table yet starts with.
extension Layout {
  /// The `objectVersion` of Xcode 15, which brought String Catalogs.
  private static let firstFormatWithCatalogs: Int = 60
  private static let exampleWords: Set<Substring> = [
    "Example", "Examples", "Demo", "Demos", "Sample", "Samples", "Playground", "Test", "Testing",
  ]

  /// Whether the table is built only by Xcode projects whose format has catalogs.
  package func startsWithCatalog(_ table: LocalizedTable) -> Bool {
    !table.bundles.isEmpty && bundles(of: table).allSatisfy { $0.target.map(compilesCatalogs) == true }
  }

  /// The shipped programs that a library's code runs in.
  package func programsLinking(_ library: ResourceBundle) -> [ResourceBundle] {
    programs.filter { linked[$0].contains(library.id) }.map { bundles[$0] }
  }

  /// Whether it is an app that only shows or hosts the project's product, such as `PondKitDemo` or `Examples/Pond`.
  package func isExample(_ bundle: ResourceBundle) -> Bool {
    isNamedAsExample(bundle)
      && bundles.contains { $0.target != nil && $0.exclusion == nil && !isNamedAsExample($0) }
  }

  private func isNamedAsExample(_ bundle: ResourceBundle) -> Bool {
    guard let target = bundle.target, bundle.isExecutable else { return false }
    let folders = Path.components(Path.relative(bundle.sourceFolder, to: root))
    // "Sample Library" and "TestFlight Helper" are products, so the word has to end the name.
    return (folders + [target.name]).contains { name in
      let stem = ["App", "Host", "iOS", "macOS"].reduce(Substring(name)) { stem, suffix in
        (stem.hasSuffix(suffix) ? stem.dropLast(suffix.count) : stem).trimmingSuffix { !$0.isLetter }
      }
      return Self.exampleWords.contains { stem.hasSuffix($0) || stem == $0.lowercased() }
    }
  }

  /// A generator's next run decides the format, and Tuist's accessors cannot read a catalog.
  private func compilesCatalogs(_ target: Target) -> Bool {
    guard definitions.generatedProject(of: target) == nil,
      let document = definitions.xcodeProjects.first(where: { $0.path == target.definitionPath })?.document
    else { return false }
    return document.objectVersion ?? 0 >= Self.firstFormatWithCatalogs
  }
}

extension Substring {
  fileprivate func trimmingSuffix(while predicate: (Character) -> Bool) -> Substring {
    dropLast(reversed().prefix(while: predicate).count)
  }
}
