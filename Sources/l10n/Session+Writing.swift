import Foundation
import L10nKit
import L10nOperations
import L10nProject

extension Session {
  /// Ends a command that changes the app. The gate lets all of the outcome through, or none.
  func finish(_ outcome: Outcome, of request: Request) throws -> ExitStatus { try finish(request.gated(outcome)) }

  /// Runs and ends a command whose edits do not depend on each other. The gate leaves out the harmful ones.
  func finishInPart(_ request: Request, _ operation: (Request) throws -> Outcome) throws -> ExitStatus {
    try finish(request.gatedInPart(operation))
  }

  /// Ends a command whose files are no part of the app: shows, counts or applies its changes as `--dry-run` and
  /// `--check` ask, and reports.
  func finish(_ outcome: Outcome) throws -> ExitStatus {
    try carryOut(outcome)
    return report(outcome)
  }

  /// The part of `finish` for a command that has written in its own way.
  func report(_ outcome: Outcome) -> ExitStatus {
    let isApplied = !arguments.has(.check)
    let printsFile = isApplied && outcome.changes.changes.contains { ChangeSet.descriptor(ofStream: $0.path) != nil }
    if arguments.has(.dryRun) || printsFile {
      // The output is data, which a report would spoil.
      TextReporter.print(outcome.findings, to: console, stream: .error)
    } else if wantsJSON {
      console.print(ChangeReport.json(outcome, isApplied: isApplied, console: console).text())
    } else {
      TextReporter.print(outcome.findings, to: console, stream: .output)
      ChangeReport.print(outcome.changes, isApplied: isApplied, to: console)
    }
    let hasErrors = outcome.findings.contains { $0.severity == .error }
    return hasErrors || (!isApplied && !outcome.changes.isEmpty) ? .problemsFound : .done
  }

  /// The part of `finish` for a command that reports in its own way.
  func carryOut(_ outcome: Outcome) throws {
    if arguments.has(.dryRun) {
      console.write(outcome.changes.unifiedDiff(relativeTo: workingFolder))
    } else if !arguments.has(.check) {
      try apply(outcome.changes)
    }
    for notice in outcome.notices { console.notice(notice) }
  }

  /// Writes changes whatever the options say, and reports nothing.
  func apply(_ changes: ChangeSet) throws {
    var changes = changes
    let streams = changes.removeStreams()
    if !changes.isEmpty {
      for change in changes.changes { try toolCall?.files.requireInside(change.path) }
      let root = root
      if changes.hasPassedGate { try attendToInterruptedWrite(in: root, mayWrite: true) }
      try changes.apply(in: root, shield: Interrupts.deferring)
    }
    for (descriptor, data) in streams {
      if descriptor == STDOUT_FILENO {
        console.write(data)
      } else if !Disk.write(data, to: descriptor) {
        throw L10nError(Phrase("the output could not be written: %@", Disk.cause(errno)))
      }
    }
  }

  /// Recovers from a run that was killed while writing. A command that may not write only says that there was one.
  func attendToInterruptedWrite(in root: String, mayWrite: Bool) throws {
    if mayWrite {
      for notice in try WriteJournal.recover(in: root) { console.notice(notice) }
    } else if WriteJournal.isAbandoned(in: root) {
      console.notice(Phrase("a run was interrupted while writing; the next command that writes will finish it"))
    }
  }
}
