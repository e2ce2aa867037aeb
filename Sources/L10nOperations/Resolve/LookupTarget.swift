import L10nKit
import L10nProject

/// The bundle and table that a question is most likely about, where the command line leaves them open.
struct LookupTarget {
  /// An app's text counts this many times, so that it wins against its libraries but a framework against its sample.
  private static let appWeight: Int = 4

  let bundle: ResourceBundle
  let table: String
  /// Whether another bundle could have been meant.
  let isAmbiguous: Bool

  init(for subject: Resolve.Subject, in request: Request) throws {
    let scope = try request.nonEmptyScope()
    let all = [scope.bundles.filter { !$0.folders.isEmpty }, scope.skipped, scope.bundles].first { !$0.isEmpty } ?? []
    let table = Self.table(for: subject, among: scope.tables, in: request)
    let holders = all.filter { Self.holds($0, subject, table: table, in: request) }
    let candidates = holders.isEmpty ? all : holders
    guard let best = candidates.max(by: { Self.weight(of: $0, in: request) < Self.weight(of: $1, in: request) }) else {
      throw L10nError(Phrase("there is no bundle here"))
    }
    bundle = best
    self.table = table
    isAmbiguous = candidates.contains { $0.folders != best.folders }
  }

  /// `Localizable`, as in code, unless only another table knows the key or there is no other choice.
  private static func table(for subject: Resolve.Subject, among tables: [LocalizedTable], in request: Request) -> String
  {
    let usual = LocalizedTable.defaultName
    guard case .key(let key) = subject else { return usual }
    let ordered = tables.filter { $0.name == usual } + tables.filter { $0.name != usual }
    let knowing = ordered.first {
      request.tables.file(holding: key, in: $0) != nil || request.usage.keys(of: $0).contains(key)
    }
    let names = Set(tables.filter { !$0.files.isEmpty || request.selection.table != nil }.map(\.name))
    return knowing?.name ?? (names.count == 1 ? names.first : nil) ?? usual
  }

  private static func holds(_ bundle: ResourceBundle, _ subject: Resolve.Subject, table: String, in request: Request)
    -> Bool
  {
    switch subject {
    case .localization: return true
    case .resource(let name):
      let paths = bundle.resources.map(\.name) + (bundle.target?.resources ?? [])
      return paths.contains { Path.stem($0) == Path.stem(name) }
    case .key(let key):
      return request.layout.table(named: table, in: bundle).flatMap { request.tables.file(holding: key, in: $0) } != nil
    }
  }

  /// How much text the bundle has. A built one that was named wins against the extensions inside it.
  private static func weight(of bundle: ResourceBundle, in request: Request) -> Int {
    let named = request.selection.bundleFolder ?? request.selection.workingFolder
    if bundle.isNested, [named, Path.join(named, "Contents/Resources")].contains(bundle.primaryFolder) { return .max }
    let files = request.layout.tables(of: bundle).flatMap(\.files).parallelMap(request.cache.table)
    let size = files.flatMap(\.tables.values).reduce(bundle.resources.count) { $0 + $1.entries.count }
    return bundle.target?.kind == .app ? appWeight * size : size
  }
}
