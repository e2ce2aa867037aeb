import L10nKit
import L10nProject

/// `l10n compile`: catalogs to `.lproj` folders. It needs no project, so that a build step reads only its input.
package enum Compile {
  package static func run(catalogs paths: [String], into folder: String, files: any FileSource) throws -> Outcome {
    var outcome = Outcome()
    var names: [String: String] = [:]
    for path in paths {
      guard TableFormat(path: path) == .catalog else {
        throw L10nError(Phrase("only a String Catalog (.xcstrings) can be compiled"), at: Location(path: path))
      }
      if let earlier = names.updateValue(path, forKey: Path.name(path).lowercased()), earlier != path {
        throw L10nError(
          Phrase("this catalog would overwrite the tables of %@", .path(earlier)), at: Location(path: path))
      }
      let catalog = CatalogFile(path: path, data: try files.read(path), locale: LocaleName.base.spelling)
      let outputs = try CatalogCompiler(catalog).outputs()
      for (output, data) in zip(outputs, outputs.parallelMap { output in Result { try output.data() } }) {
        try outcome.changes.write(try data.get(), to: Path.join(folder, output.path), over: files)
      }
      outcome.findings += catalog.findings.map { $0.with(severity: .warning) }
    }
    return outcome
  }
}
