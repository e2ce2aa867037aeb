import Foundation
import Testing

struct FileSafetyTests {
  /// What makes a program heed file permissions. The superuser has to give up the right to ignore them first.
  private static let heedingPermissions: [String]? =
    getuid() != 0
    ? []
    : FileManager.default.isExecutableFile(atPath: "/usr/bin/setpriv")
      ? ["/usr/bin/setpriv", "--bounding-set", "-dac_override,-dac_read_search"] : nil

  private let french = "fr.lproj/Localizable.strings"

  private func shell(_ script: String, in app: ScratchFolder) throws -> ScratchFolder.Run {
    try app.run(["sh", "-c", script, ScratchFolder.binary])
  }

  @Test func aWriteThatRunsOutOfSpaceChangesNothing() throws {
    let app = try ScratchFolder([english: "k = v;", german: "", french: "/* \(String(repeating: "x", count: 9000)) */"])
    let before = (try app.snapshot(), try app.contents())
    let result = try shell(#"ulimit -f 4; exec "$0" stub --all ar"#, in: app)
    #expect(result.status == 2 && result.errors.contains(french), "\(result.errors)")
    #expect(try (app.snapshot(), app.contents()) == before)
  }

  @Test(.enabled(if: heedingPermissions != nil), arguments: ["fr.lproj", "fr.lproj/Localizable.strings"])
  func whatIsReadOnlyStopsEveryWrite(name: String) throws {
    let app = try ScratchFolder([english: "k = v;", german: "", french: ""])
    let before = try app.snapshot()
    chmod(app.path(name), 0o555)
    defer { chmod(app.path(name), 0o755) }
    let result = try app.run((Self.heedingPermissions ?? []) + [ScratchFolder.binary, "stub", "--all"])
    #expect(result.status == 2 && result.errors.contains("permission is denied"), "\(result.errors)")
    #expect(try app.snapshot() == before)
  }

  @Test(.enabled(if: heedingPermissions != nil))
  func anUnreadableTableIsReportedAndNotReplaced() throws {
    let app = try ScratchFolder([english: "k = v; l = w;", german: "k = d;", french: "k = f;", "private/a": ""])
    for name in [german, "private"] { chmod(app.path(name), 0) }
    let tool = (Self.heedingPermissions ?? []) + [ScratchFolder.binary]
    let (check, stub) = (try app.run(tool + ["check"]), try app.run(tool + ["stub", "--all"]))
    for name in [german, "private"] { chmod(app.path(name), 0o755) }
    #expect(check.status == 1 && check.output.contains("[unreadable-file]") && check.output.contains("[missing-key]"))
    #expect(try stub.status == 2 && app.text(german) == "k = d;")
  }

  @Test func loopsAndPipesAreNeitherFollowedNorReplaced() throws {
    let app = try ScratchFolder([english: "k = v;", "de.lproj/.keep": ""])
    for (name, target) in ["loop": ".", "it.lproj": "it.lproj", "gone.swift": "nowhere"] {
      try app.link(name, to: target)
    }
    for name in ["pipe.swift", german] { mkfifo(app.path(name), 0o644) }
    try app.l10n("check")
    #expect(try app.l10n("stub", "de", status: 2).errors.contains("not a regular file"))
    try app.l10n("stub", "it", status: 2)
  }

  @Test(arguments: ["TERM", "HUP"])
  func anInterruptLeavesAllOrNothing(signal: String) throws {
    let tables = (0..<150).flatMap { [("en.lproj/T\($0).strings", "k = v;"), ("de.lproj/T\($0).strings", "")] }
    let app = try ScratchFolder(Dictionary(uniqueKeysWithValues: tables))
    let before = try app.contents()
    // The signal is sent as soon as a temporary file shows, or else when the output does.
    _ = try shell(
      #"""
      "$0" stub de > log 2>&1 &
      until set -- de.lproj/.l10n-*; [ -e "$1" ] || [ -s log ]; do :; done
      kill -\#(signal) $!; wait; rm log
      """#, in: app)
    #expect(try app.contents() == before)
    #expect(try Set(app.snapshot().filter { $0.key.hasPrefix("de") }.values).count == 1)
  }

  @Test func runsAtOnceKeepEachOthersEntries() throws {
    let app = try ScratchFolder([english: "k = v;\n"])
    let result = try shell(#"for n in 1 2 3 4 5 6 7 8; do "$0" set key$n text -q & done; wait"#, in: app)
    #expect(try app.table(english).count == 9, "\(result.errors)")
    #expect(try app.contents() == ["en.lproj", english])
  }

  @Test func aClosedPipeEndsQuietly() throws {
    let app = try ScratchFolder([english: (0..<3000).map { "k\($0) = v;\n" }.joined(), german: "k0 = w;"])
    for prelude in ["", "trap '' PIPE; "] {
      let result = try shell(prelude + #""$0" diff en de --format json | head -c 1"#, in: app)
      #expect((result.output, result.errors) == ("{", ""))
    }
  }
}
