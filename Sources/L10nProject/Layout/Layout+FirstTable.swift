import L10nKit

/// Decides what a project that has no table yet starts with.
extension Layout {
  /// The `objectVersion` of Xcode 15, which brought String Catalogs.
  private static let firstFormatWithCatalogs: Int = 60

  /// Whether the table is built only by Xcode projects whose format has catalogs.
  package func startsWithCatalog(_ table: LocalizedTable) -> Bool {
    !table.bundles.isEmpty && bundles(of: table).allSatisfy { $0.target.map(compilesCatalogs) == true }
  }

  /// The shipped programs that a library's code runs in.
  package func programsLinking(_ library: ResourceBundle) -> [ResourceBundle] {
    programs.filter { linked[$0].contains(library.id) }.map { bundles[$0] }
  }

  /// A generator's next run decides the format, and Tuist's accessors cannot read a catalog.
  private func compilesCatalogs(_ target: Target) -> Bool {
    guard definitions.generatedProject(of: target) == nil,
      let document = definitions.xcodeProjects.first(where: { $0.path == target.definitionPath })?.document
    else { return false }
    return document.objectVersion ?? 0 >= Self.firstFormatWithCatalogs
  }
}
