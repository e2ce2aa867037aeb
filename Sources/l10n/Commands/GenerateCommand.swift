import L10nKit
import L10nOperations
import L10nProject

extension Command {
  static var generate: Command {
    Command(
      name: "generate", summary: Phrase("Write Swift accessors for the base language's keys."),
      details: Phrase(
        """
        Without -o, it writes the files that l10n.json and swiftgen.yml ask for, and those that it wrote before. \
        Nothing is written if code calls an accessor that would be gone.
        """),
      options: [.swiftFile, .enumerationName, .publicAccess, .resourceBundle, .swiftGenConfiguration] + Option.writing,
      examples: ["generate -o Sources/L10n.swift", "generate --check"]
    ) { session in
      var generate = Generate()
      generate.output = try session.generatedOutput()
      generate.configuration = session.arguments.value(.swiftGenConfiguration).map(session.path)
      let request = try session.request()
      return try session.finish(generate.run(request), of: request)
    }
  }
}

extension Session {
  fileprivate func generatedOutput() throws -> GenerateSettings.Output? {
    guard let file = arguments.value(.swiftFile) else {
      if let option = [Option.enumerationName, .publicAccess, .resourceBundle].first(where: arguments.has) {
        throw L10nError(Phrase("%@ needs -o", .text("--" + option.name)))
      }
      return nil
    }
    guard !arguments.has(.swiftGenConfiguration) else { throw L10nError(Phrase("give either -o or --config")) }
    var output = GenerateSettings.Output(path: path(file))
    (output.name, output.resourceBundle) = (arguments.value(.enumerationName), arguments.value(.resourceBundle))
    output.isPublic = arguments.has(.publicAccess) ? true : nil
    return output
  }
}

extension Option {
  fileprivate static let swiftFile: Option = Option(
    "output", letter: "o", .path("FILE"), help: Phrase("The Swift file to write."))
  fileprivate static let enumerationName: Option = Option(
    "name", .text("NAME"), help: Phrase("The name of the enumeration, if not L10n."))
  fileprivate static let publicAccess: Option = Option("public", help: Phrase("Let other modules call the accessors."))
  fileprivate static let resourceBundle: Option = Option(
    "resource-bundle", .text("EXPRESSION"),
    help: Phrase("The bundle to look in, such as .module or .main, if not the one that holds the code."))
  fileprivate static let swiftGenConfiguration: Option = Option(
    "config", .path("FILE"), help: Phrase("A SwiftGen configuration that is not called swiftgen.yml."))
}
