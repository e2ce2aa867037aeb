import L10nKit
import L10nProject

extension Request {
  /// Whether a table may be started in a bundle. An example app that has none gets none unless it is named.
  func mayStartTable(in bundle: ResourceBundle) -> Bool {
    let layout = project.layout
    guard layout.isExample(bundle), !layout.tables(of: bundle).contains(where: { $0.kind == .code }) else {
      return true
    }
    let places = selection.paths + [selection.bundleFolder ?? selection.workingFolder]
    return selection.bundle == bundle.target?.name
      || places.contains { place in
        // The example's own folder, one within it, or the one that holds its project.
        place != project.root
          && (Path.isInside(place, bundle.primaryFolder)
            || Path.parent(bundle.primaryFolder) == place)
      }
  }
}
