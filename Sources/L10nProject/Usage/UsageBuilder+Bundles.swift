import L10nExtraction
import L10nKit

// What the rest of the code says about a lookup whose own bundle cannot be read.
extension UsageBuilder {
  /// Whether a source is a library's, and neither that nor one that it links gives a key a bundle.
  static func isShownByApp(_ source: String, layout: Layout, naming: () -> Set<Int>) -> Bool {
    let libraries = (layout.bundlesBySource[source] ?? []).filter { !layout.bundles[$0].isExecutable }
    return !libraries.isEmpty
      && !naming().contains { other in libraries.contains { $0 == other || layout.linked[$0].contains(other) } }
  }

  /// The bundles with a source that shows a key which it is handed as `Text(title, bundle: .module)` does.
  static func bundlesNamingBundles(in index: SourceIndex, layout: Layout) -> Set<Int> {
    let paths = index.sources.filter { _, source in
      source.file.nodes(named: "Text").contains { $0.argument("bundle") != nil && $0.argument(nil)?.kind != .string }
    }.keys
    return Set(paths.flatMap { layout.bundlesBySource[$0] ?? [] })
  }

  /// A library's wrapper finds its own `Picker.bundle` in a way that cannot be read, but its file spells that name.
  func addingNamedBundles(to route: Route, for question: UseRouter.Question, index: SourceIndex) -> Route {
    guard question.bundle == .unknown, !question.isTest else { return route }
    func spells(_ text: String) -> Bool {
      !index.literalsOutsideLookups(equalTo: Key(text), in: question.source).isEmpty
    }
    let named = layout.bundles.filter { bundle in
      guard bundle.isNested, layout.table(named: question.table, in: bundle) != nil else { return false }
      return spells(Path.name(bundle.primaryFolder)) || (spells(Path.stem(bundle.primaryFolder)) && spells("bundle"))
    }
    guard !named.isEmpty else { return route }
    var route = route
    route.candidates.insert(((named.map(\.id) + route.bundles).uniqued(), .named), at: 0)
    return route
  }
}
