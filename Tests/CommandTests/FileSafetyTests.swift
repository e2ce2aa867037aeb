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
    #expect(result.status == 2)
    #expect(result.errors.contains(french))
    #expect(try (app.snapshot(), app.contents()) == before)
  }

  @Test(.enabled(if: heedingPermissions != nil), arguments: ["fr.lproj", "fr.lproj/Localizable.strings"])
  func whatIsReadOnlyStopsEveryWrite(name: String) throws {
    let app = try ScratchFolder([english: "k = v;", german: "", french: ""])
    let before = try app.snapshot()
    chmod(app.path(name), 0o555)
    defer { chmod(app.path(name), 0o755) }
    let result = try app.run((Self.heedingPermissions ?? []) + [ScratchFolder.binary, "stub", "--all"])
    #expect(result.status == 2)
    #expect(result.errors.contains("permission is denied"))
    #expect(try app.snapshot() == before)
  }

  @Test(.enabled(if: heedingPermissions != nil))
  func anUnreadableTableIsReportedAndNotReplaced() throws {
    let app = try ScratchFolder([english: "k = v; l = w;", german: "k = d;", french: "k = f;", "private/a": ""])
    for name in [german, "private"] { chmod(app.path(name), 0) }
    let tool = (Self.heedingPermissions ?? []) + [ScratchFolder.binary]
    let (check, stub) = (try app.run(tool + ["check"]), try app.run(tool + ["stub", "--all"]))
    for name in [german, "private"] { chmod(app.path(name), 0o755) }
    #expect([check.status, stub.status] == [1, 2])
    for rule in ["[unreadable-file]", "[missing-key]"] { #expect(check.output.contains(rule)) }
    #expect(try app.text(german) == "k = d;")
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

  @Test(arguments: [["set", "k", "x"], ["remove", "k"], ["migrate"], ["rename", "k", "l"]])
  func everyCommandRefusesAReadOnlyTable(command: [String]) throws {
    let app = try ScratchFolder([english: "k = v;", german: "k = w;"])
    let before = try app.snapshot()
    chmod(app.path(english), 0o444)
    let result = try app.run([ScratchFolder.binary] + command)
    #expect(result.status == 2)
    #expect(result.errors.contains("permission is denied"))
    #expect(try app.snapshot() == before)
  }

  @Test func anArgumentThatIsNotUTF8IsRefused() throws {
    let app = try ScratchFolder([english: "k = v;"])
    let result = try shell(#""$0" set k "$(printf 'caf\351')""#, in: app)
    #expect(result.status == 2)
    #expect(result.errors.contains("not UTF-8"))
    try app.l10n("set", "k", "a real \u{FFFD}")
  }

  @Test(arguments: ["/dev/stdout | cat >> log", "/dev/stdout >> log", "/dev/fd/3 3>> log", "/dev/stderr 2>> log"])
  func outputGoesToAStream(destination: String) throws {
    let app = try ScratchFolder([english: "k = v;", "log": "first\n"])
    let result = try shell(#""$0" convert \#(english) --to json -o \#(destination)"#, in: app)
    #expect(result.output + result.errors == "")
    #expect(try app.text("log") == "first\n{\n  \"k\": \"v\"\n}\n")
  }

  #if os(Linux)
    /// Python has the calls that Swift's Glibc lacks. The second attribute is an access control list.
    private static let attributes: String = """
      import os, struct, sys
      entries = [(1, 6, -1), (2, 6, 1234), (4, 4, -1), (16, 6, -1), (32, 4, -1)]
      acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
      for name, value in {"user.tag": b"red", "user.empty": b"", "system.posix_acl_access": acl}.items():
        if sys.argv[1] == "set": os.setxattr(sys.argv[2], name, value)
        assert os.getxattr(sys.argv[2], name) == value
      """

    private static let canSetAttributes: Bool =
      (try? ScratchFolder(["a": ""]).run(["python3", "-c", attributes, "set", "a"]))?.status == 0

    @Test(.enabled(if: canSetAttributes)) func extendedAttributesSurvive() throws {
      let app = try ScratchFolder([english: "k = v;"])
      try app.run(["python3", "-c", Self.attributes, "set", english])
      try app.l10n("set", "k", "w")
      #expect(try app.run(["python3", "-c", Self.attributes, "get", english]).errors == "")
    }
  #else
    @Test func extendedAttributesSurvive() throws {
      let app = try ScratchFolder([english: "k = v;"])
      try app.run(["xattr", "-w", "user.tag", "red", english])
      try app.l10n("set", "k", "w")
      #expect(try app.run(["xattr", "-p", "user.tag", english]).output == "red\n")
    }
  #endif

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
