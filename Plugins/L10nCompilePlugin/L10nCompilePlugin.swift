import Foundation
import PackagePlugin

/// Compiles a target's String Catalogs into `.lproj` folders, which SwiftPM cannot do without Xcode.
@main struct L10nCompilePlugin: BuildToolPlugin {
  /// Compiles, and then stands in an empty table for each declared output that the catalog had no text for.
  private static let script: String = """
    catalog=$1 folder=$2
    shift 2
    rm -f -- "$@"
    "$0" compile "$catalog" -o "$folder" --quiet || exit
    for table; do
      [ -e "$table" ] || { mkdir -p "${table%/*}" && echo '<plist version="1.0"><dict/></plist>' > "$table"; }
    done
    """

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    #if canImport(XcodeProjectPlugin)
      // Only Xcode has that module. It compiles catalogs itself, and would refuse a second copy of each table.
      return []
    #else
      let tool = try context.tool(named: "l10n").url
      let catalogs = (target.sourceModule?.sourceFiles.map(\.url) ?? []).filter { $0.pathExtension == "xcstrings" }
      return catalogs.map { catalog in
        let folder = context.pluginWorkDirectoryURL
        let outputs = Self.tables(of: catalog).map { folder.appending(path: $0) }
        return .buildCommand(
          displayName: "Compiling \(catalog.lastPathComponent)",
          executable: URL(filePath: "/bin/sh"),
          arguments: ["-c", Self.script, tool.path, catalog.path, folder.path] + outputs.map(\.path),
          inputFiles: [catalog, tool], outputFiles: outputs)
      }
    #endif
  }

  /// SwiftPM has to know the outputs before the tool is built, so this reads just enough of the catalog to name them.
  /// A broken catalog gives one, so that the command runs and says what is wrong.
  private static func tables(of catalog: URL) -> [String] {
    let root = (try? JSONSerialization.jsonObject(with: Data(contentsOf: catalog))) as? [String: Any] ?? [:]
    let name = catalog.deletingPathExtension().lastPathComponent
    var tables: Set<String> = ["\(root["sourceLanguage"] as? String ?? "en").lproj/\(name).strings"]
    for case let entry as [String: Any] in (root["strings"] as? [String: Any] ?? [:]).values {
      for case (let locale, let node as [String: Any]) in entry["localizations"] as? [String: Any] ?? [:] {
        let variations = node["variations"] as? [String: Any]
        let isVaried = variations != nil || node["substitutions"] != nil
        if isVaried { tables.insert("\(locale).lproj/\(name).stringsdict") }
        if !isVaried || variations?["device"] != nil { tables.insert("\(locale).lproj/\(name).strings") }
      }
    }
    // The tool refuses a locale whose name would lead to another folder.
    return tables.filter { $0.count(where: { $0 == "/" }) == 1 }.sorted()
  }
}
