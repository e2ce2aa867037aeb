import L10nKit
import L10nProject

extension AccessorStyle {
  /// Fits the style to the targets that compile the file and that ship its tables.
  /// Throws if the code cannot find the tables' bundle by itself, and nothing names it.
  mutating func adapt(to output: String, reading tables: [LocalizedTable], in project: Project) throws {
    let layout = project.layout
    let holders = tables.flatMap(layout.bundles(of:)).uniqued(by: \.id)
    let known = layout.sourceOwnership[output] == .built ? layout.bundlesBySource[output] : nil
    let compilers =
      known?.map { layout.bundles[$0] }
      ?? layout.bundles.filter { $0.target?.folder.map { Path.isInside(output, $0) } == true }
    // The app's own lookup function or bundle may need the main actor.
    isNonisolated =
      lookupFunction == nil && ["Bundle.main", ".main", "Bundle.module", ".module", nil].contains(bundle)
      && (compilers.isEmpty ? holders : compilers).contains {
        $0.target?.isMainActorByDefault(in: project.files) == true
      }
    // SwiftGen's file is to stay as its users know it.
    guard bundle == nil, !replacesSwiftGen else { return }
    nestedBundles = holders.compactMap(Self.nameInsideAnother).uniqued()
    guard nestedBundles.isEmpty, let compiler = compilers.first, let holder = holders.first?.target,
      !holders.contains(where: { holder in compilers.contains { $0.id == holder.id } })
    else { return }
    if holders.contains(where: \.isExecutable) {
      bundle = ".main"
    } else {
      throw L10nError(
        Phrase(
          "%@ compiles this file, but the tables ship with %@; put the file there, or name that bundle with --resource-bundle",
          .text(compiler.target?.name ?? ""), .text(holder.name)), at: Location(path: output))
    }
  }

  /// The name of a copied `.bundle` folder, or of a target that holds only resources.
  private static func nameInsideAnother(of bundle: ResourceBundle) -> String? {
    if let target = bundle.target { return target.kind == .framework && target.sources.isEmpty ? target.name : nil }
    return bundle.folders.lazy.flatMap(Path.components).last { Path.fileExtension($0) == "bundle" }.map(Path.stem)
  }
}
