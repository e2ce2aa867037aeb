import L10nExtraction
import L10nKit
import L10nProject

/// Chooses Foundation's lookup, its bundle and its table for a source whose target has no lookup to go by.
struct StandardLookup {
  let request: Request

  /// Stands for a framework's bundle in a file that declares no class.
  private static let tokenName: String = "LocalizationBundleToken"

  private var layout: Layout { request.layout }

  /// Throws, with the reason, if no one bundle is right for all that build the file.
  func style(for file: Syntax, in bundles: [ResourceBundle]) throws -> LookupStyle {
    guard
      let owner = bundles.first(where: { !$0.isExecutable }) ?? bundles.first(where: layout.hasCodeTable)
        ?? bundles.first
    else { throw Self.noBundle }
    var (home, reference, appendix): (ResourceBundle, LookupTemplate.Bundle, String?) = (owner, .main, nil)
    if let package = bundles.first(where: {
      $0.target?.kind == .packageLibrary || $0.target?.kind == .packageExecutable
    }) {
      guard bundles.count == 1 else { throw Self.noBundle }
      try requireResources(of: package)
      reference = .module
    } else if owner.target?.isLinkedStatically == true {
      guard let app = layout.programsLinking(owner).first(where: { $0.target?.kind == .app }) else {
        throw Self.noBundle
      }
      home = app
    } else if owner.target?.kind == .tool, !layout.hasCodeTable(owner), case let hosts = layout.hosts(ofHelper: owner),
      hosts.isEmbedded
    {
      home = hosts.apps.first ?? owner
    } else if !owner.isExecutable {
      let name = file.ownClassName
      guard name != nil || file.language == .swift else { throw Self.noBundle }
      reference = .ofClass(name ?? Self.tokenName)
      appendix = name == nil ? "private final class \(Self.tokenName) {}" : nil
    }
    if !home.isExecutable, !layout.hasCodeTable(home) { try requireNoPodspec(for: home) }
    let table =
      layout.table(named: LocalizedTable.defaultName, in: home) ?? layout.tables(of: home).first {
        $0.kind == .code && !$0.isUnlocalized
      }
      ?? newTable(in: home)
    let isInCatalog = layout.isOrStartsAsCatalog(table)
    // A package builds for old systems unless it names each one, and for Linux, which lacks the initializer.
    let hasInitializer = bundles.allSatisfy { $0.target.map { $0.hasLocalizedInitializer == true } ?? true }
    let template = LookupTemplate(
      language: file.language, table: table.name, bundle: reference, usesInitializer: isInCatalog && hasInitializer)
    return LookupStyle(spelling: .call(template), table: table, appendix: appendix)
  }

  private static var noBundle: L10nError { L10nError(Phrase("no lookup in its target shows which bundle to name")) }

  private func newTable(in bundle: ResourceBundle) -> LocalizedTable {
    var table = LocalizedTable(folder: bundle.primaryFolder, name: LocalizedTable.defaultName)
    (table.bundles, table.baseLanguage) = ([bundle.id], bundle.baseLanguage)
    return table
  }

  /// Without resources, a package's target has no `Bundle.module`.
  private func requireResources(of bundle: ResourceBundle) throws {
    guard let definition = layout.definitions.packages.first(where: { $0.path == bundle.target?.definitionPath }) else {
      throw Self.noBundle
    }
    guard definition.missingDefaultLocalization != nil else { return }
    guard request.buildProjectEdits != nil, PackageEdits(definition, files: request.files)?.takesResources == true
    else {
      throw L10nError(PackageEdits.stepNeeded(in: definition))
    }
  }

  /// A pod has neither `Bundle.module` nor, as a rule, its tables in the bundle of its classes.
  private func requireNoPodspec(for bundle: ResourceBundle) throws {
    guard let folder = bundle.target.map({ $0.xcodeFolder ?? Path.parent($0.definitionPath) }),
      let name = request.files.names(in: folder).sorted().first(where: { $0.hasSuffix(".podspec") })
    else { return }
    throw L10nError(Phrase("%@ builds it too, and would not ship a new table", .path(Path.join(folder, name))))
  }
}
