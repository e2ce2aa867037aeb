import L10nExtraction
import L10nKit
import L10nProject

/// A bundle's files under the paths that they will have once it is built.
struct ShippedFiles {
  private typealias File = (path: String, shippedPath: String)

  private let bundle: ResourceBundle
  private let request: Request
  private let files: [File]
  /// The paths of localized files that lie among the bundle's, but that its target does not copy.
  let unshipped: Set<String>

  init(of bundle: ResourceBundle, in request: Request) {
    self.bundle = bundle
    self.request = request
    guard let target = bundle.target else {
      files = bundle.folders.flatMap { folder in
        request.tree.paths(atOrBelow: folder).map { ($0, Path.relative($0, to: folder)) }
          .filter {
            !$0.1.contains(byte: .slash) || TableFormat(path: $0.0) != .catalog || LocalizedPath($0.0)?.folder == folder
          }
      }
      unshipped = []
      return
    }
    let localized = request.layout.tables(of: bundle).flatMap(\.files).map(\.path) + bundle.resources.map(\.path)
    // A build puts every plain resource at the bundle's top, whichever folder it comes from.
    let plain = target.resources.filter { LocalizedPath($0) == nil && !ResourceBundle.isWrapper(Path.parent($0)) }
    files = (localized + plain.filter(request.files.exists)).compactMap { path in
      // A catalog that is copied is not compiled.
      guard TableFormat(path: path) != .catalog || !target.copiedFolders.contains(where: { Path.isInside(path, $0) })
      else { return nil }
      let top = target.copiedFolders.contains(path) ? path : target.copiedFolder(hiding: path)
      return (path, Path.relative(path, to: top.map(Path.parent) ?? ProjectItem(path).folder))
    }
    unshipped = Set(localized).subtracting(target.resources)
  }

  func index(withUnshipped: Bool) throws -> BundleIndex {
    var index = BundleIndex { [request] path, locale in
      let format = TableFormat(path: path) ?? .strings
      return request.cache.table(
        TableReference(path: path, locale: format == .catalog ? nil : LocaleName(locale), format: format))
    }
    index.baseLanguage = bundle.baseLanguage.spelling
    index.catalogLanguages = bundle.target?.builtLanguages
    for file in files where withUnshipped || !unshipped.contains(file.path) {
      try index.add(file.path, as: file.shippedPath)
    }
    // `check` reports an Info.plist that cannot be read. Here it only fails to declare any localization.
    if let path = bundle.infoPlist,
      let info = try? ParsedPropertyList(infoPlistAt: path, data: request.files.read(path))
    {
      index.add(info: info.root)
    }
    return index
  }

  /// What the user would have got if the target shipped every file.
  func findings(answer: Resolve.Answer, intended: Resolve.Answer) -> [Finding] {
    let tried = intended.resolution.attempts.compactMap(\.path).filter(unshipped.contains)
    let known = (tried + unshipped.sorted()).compactMap(LocalizedPath.init)
    let lacking = intended.choice.localizations.filter { !answer.choice.localizations.contains($0) }
    let folders = lacking.compactMap { name in known.first { $0.locale.spelling == name }?.lproj }
    return (folders.isEmpty ? tried : folders).map { path in
      // Shipping one folder of a language offers the whole app in it, so the advice names them all.
      let wanted = folders.isEmpty ? [path] : known.filter { $0.locale.spelling == Path.stem(path) }.map(\.lproj)
      if let target = bundle.target, let description = request.project.definitions.generatedProject(of: target) {
        let message = Phrase(
          "%@ exists, but does not ship, as %@ does not give it to the target %@", .text(Path.name(path)),
          .path(description.path), .text(target.name))
        return Finding(.notInProject, .warning, message, at: Location(path: path))
      }
      let operands = wanted.sortedWithoutRepeats.map { Path.relative($0, to: request.selection.workingFolder) }
      let message = Phrase(
        "%@ exists, but does not ship, as the project does not list it for the target %@; `l10n check --fix %@` adds it",
        .text(Path.name(path)), .text(bundle.target?.name ?? ""),
        .text(operands.map(\.shellQuoted).joined(separator: " ")))
      return Finding(.notInProject, .warning, message, at: Location(path: path))
    }
  }
}
