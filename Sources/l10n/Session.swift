import Foundation
import L10nExtraction
import L10nKit
import L10nOperations
import L10nProject

/// What a command has to work with: its arguments, the project that they select, and the console.
struct Session {
  let arguments: Arguments
  let console: Console
  let workingFolder: String
  let files: any FileSource = DiskFiles()

  init(_ arguments: Arguments, console: Console) throws {
    self.arguments = arguments
    self.console = console
    let given = arguments.values(.directory).reduce(console.workingFolder) { Path.resolve($1, in: $0) }
    var isFolder: ObjCBool = false
    if arguments.has(.directory),
      !FileManager.default.fileExists(atPath: given, isDirectory: &isFolder) || !isFolder.boolValue
    {
      throw L10nError(Phrase("there is no such folder"), at: Location(path: given))
    }
    workingFolder = Disk.realPath(given)
    console.workingFolder = workingFolder
    console.isQuiet = arguments.has(.quiet)
    console.choose(color: arguments.value(.color))
  }

  var operands: [String] { arguments.operands }
  /// The operands, for a command that takes locales.
  var locales: [LocaleName] { operands.map { LocaleName($0) } }
  var format: String { arguments.value(named: "format") ?? "text" }
  var wantsJSON: Bool { format == "json" }

  /// The top of the project. Commands such as `merge` also work where `l10n.json` cannot be read.
  var root: String { (try? Project.root(containing: workingFolder, in: files)) ?? workingFolder }

  /// The absolute form of a path on the command line.
  func path(_ given: String) -> String { Path.resolve(given, in: workingFolder) }

  /// What `--bundle`, `--table`, `--base` and the given paths select.
  func selection(paths: [String] = []) throws -> Selection {
    var selection = Selection(workingFolder: workingFolder)
    selection.paths = paths.map(path)
    selection.bundle = arguments.value(.bundle)
    selection.table = arguments.value(.table)
    selection.base = arguments.locale(.base)
    selection.editsProject = !arguments.has(.noProject)
    if let base = selection.base, base.isLocale, !base.isKnown { throw L10nError(.unknownLocale(base.spelling)) }
    return selection
  }

  func request(paths: [String] = [], routines: [Routine] = []) throws -> Request {
    try request(selection(paths: paths), routines: routines)
  }

  func request(_ selection: Selection, routines: [Routine] = []) throws -> Request {
    try attendToInterruptedWrite(in: root, mayWrite: arguments.mayWrite)
    let request = try Request(selection, files: files, routines: routines)
    Memory.keepUntilExit(request.project)
    return request
  }
}
