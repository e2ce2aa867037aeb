import Foundation
import L10nExtraction
import L10nKit
import L10nOperations
import L10nProject

/// What a command has to work with: its arguments, the project that they select, and the console.
struct Session {
  /// What `-` stands for as the value of an option.
  static let standardInput: String = "/dev/stdin"
  static let standardOutput: String = "/dev/stdout"

  let arguments: Arguments
  let console: Console
  let workingFolder: String
  let files: any FileSource
  /// Set if the command runs as a tool of `l10n mcp`.
  let toolCall: ToolCall?
  /// A stream can be read only once, and a command may start over.
  private let streamed: Lazy<Result<Bytes, any Error>> = Lazy()

  init(_ arguments: Arguments, console: Console, toolCall: ToolCall? = nil) throws {
    self.arguments = arguments
    self.console = console
    self.toolCall = toolCall
    files = toolCall?.files ?? DiskFiles()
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
  /// The operands and `--locale`, for a command that takes locales.
  var locales: [LocaleName] { operands.map { LocaleName($0) } + arguments.locales(.localeOperand) }
  var format: String { arguments.value(named: "format") ?? "text" }
  var wantsJSON: Bool { format == "json" }

  /// The top of the project. Commands such as `merge` also work where `l10n.json` cannot be read.
  var root: String { (try? Project.root(containing: workingFolder, in: files)) ?? workingFolder }

  /// The absolute form of a path on the command line.
  func path(_ given: String) -> String { Path.resolve(given, in: workingFolder) }

  /// The data of the command's one input, which may be standard input or another pipe.
  func input(at path: String) throws -> Bytes {
    if let toolCall { return toolCall.input }
    guard let descriptor = path == Self.standardInput ? STDIN_FILENO : ChangeSet.descriptor(ofStream: path) else {
      return try files.read(path)
    }
    return try streamed.value { Result { try StreamReader(descriptor).whole(named: path) } }.get()
  }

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
    keepUntilExit(request.project)
    return request
  }

  /// Spares the time that freeing would take, unless the process goes on to serve more calls.
  func keepUntilExit(_ value: some Sendable) {
    if toolCall == nil { Memory.keepUntilExit(value) }
  }
}
