import L10nKit
import L10nOperations

extension Command {
  static var compile: Command {
    Command(
      name: "compile", operands: [.path("CATALOG", .oneOrMore)],
      summary: Phrase("Turn a String Catalog into .lproj folders, as Xcode's build does."),
      details: Phrase("Plain text goes to .strings files, and plurals and other variants to .stringsdict files."),
      options: [.compiledFolder] + Option.writing, examples: ["compile Localizable.xcstrings -o out"]
    ) { session in
      guard let folder = session.arguments.value(.compiledFolder) else {
        throw L10nError(Phrase("name the folder for the .lproj folders, as in `-o out`"))
      }
      return try session.finish(
        Compile.run(catalogs: session.operands.map(session.path), into: session.path(folder), files: session.files))
    }
  }
}

extension Option {
  fileprivate static let compiledFolder: Option = Option(
    "output", letter: "o", .path("DIR"), help: Phrase("The folder that gets the .lproj folders."))
}
