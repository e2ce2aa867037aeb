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
    let request = try Request(selection, files: files, routines: routines)
    Memory.keepUntilExit(request.project)
    return request
  }

  /// Ends a writing command: shows, counts or applies its changes as `--dry-run` and `--check` ask, and reports.

  func finish(_ outcome: Outcome) throws -> ExitStatus {
    try carryOut(outcome)
    if wantsJSON, !arguments.has(.dryRun) {
      console.print(ChangeReport.json(outcome, isApplied: !arguments.has(.check), console: console).text())
    } else {
      TextReporter.print(outcome.findings, to: console, stream: arguments.has(.dryRun) ? .error : .output)
      if !arguments.has(.dryRun) { ChangeReport.print(outcome.changes, isApplied: !arguments.has(.check), to: console) }
    }
    let hasErrors = outcome.findings.contains { $0.severity == .error }
    return hasErrors || (arguments.has(.check) && !outcome.changes.isEmpty) ? .problemsFound : .done
  }

  /// The part of `finish` for a command that reports in its own way.
  func carryOut(_ outcome: Outcome) throws {
    if arguments.has(.dryRun) {
      console.write(outcome.changes.unifiedDiff(relativeTo: workingFolder))
    } else if !arguments.has(.check) {
      try outcome.changes.apply()
    }
    for notice in outcome.notices { console.notice(notice) }
  }
}
