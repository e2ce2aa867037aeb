import Foundation
import Testing

/// Sends real signals to a run that is writing many tables.
struct InterruptedWriteTests {
  private static let tableCount: Int = 150
  private static let attempts: Int = 50

  /// An app whose `stub de` got the signal while its journal was on disk. The run is paused to make sure of that, and
  /// one that ended too soon is tried again.
  private func appInterrupted(by signal: Int32) throws -> ScratchFolder {
    let tables = (0..<Self.tableCount).flatMap {
      [("en.lproj/T\($0).strings", "k = v;"), ("de.lproj/T\($0).strings", "")]
    }
    let script = #"""
      "$0" stub de > log 2>&1 &
      until [ -s .l10n-journal/plan.json ] || [ -s log ]; do :; done
      kill -STOP $!
      [ -e .l10n-journal/plan.json ] && kill -\#(signal) $!
      kill -CONT $!; wait $!; status=$?; rm log; exit $status
      """#
    var hit: ScratchFolder?
    for _ in 0..<Self.attempts where hit == nil {
      let app = try ScratchFolder(Dictionary(uniqueKeysWithValues: tables))
      let isHit = try app.run(["sh", "-c", script, ScratchFolder.binary]).status == 128 + signal
      if isHit, signal != SIGKILL || app.has(".l10n-journal") { hit = app }
    }
    return try #require(hit, "the signal never came during the write")
  }

  private func expectWhole(_ app: ScratchFolder) throws {
    let files = try app.snapshot()
    #expect(files.count == 2 * Self.tableCount)
    #expect(files.filter(\.value.isEmpty).keys.sorted() == [])
  }

  @Test(arguments: [SIGTERM, SIGHUP])
  func anInterruptWaitsForTheWrite(signal: Int32) throws {
    try expectWhole(appInterrupted(by: signal))
  }

  @Test func onlyACommandThatWritesRecoversFromAKill() throws {
    let app = try appInterrupted(by: SIGKILL)
    let before = try app.snapshot()
    for command in [["check"], ["status"], ["extract", "--list"], ["stub", "de", "--dry-run"], ["fmt", "--check"]] {
      #expect(try app.run([ScratchFolder.binary] + command).errors.contains("was interrupted"), "\(command)")
    }
    #expect(try app.snapshot() == before)
    try app.commitAll()
    #expect(try !app.git("ls-files").contains(".l10n"))
    try app.l10n("stub", "de")
    try expectWhole(app)
  }
}
