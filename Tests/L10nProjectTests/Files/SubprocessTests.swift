import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

struct SubprocessTests {
  /// More than a pipe holds.
  private static let input: String = String(repeating: "x", count: 300_000)

  private func run(_ script: String, until shouldStop: (() -> Bool)? = nil) throws -> Subprocess.Result {
    try Subprocess.run(
      ["/bin/sh", "-c", script], environment: ["PATH": "/usr/bin:/bin"], input: Bytes(Self.input), until: shouldStop)
  }

  @Test(arguments: [("cat", 0, 300_000), ("[ -p /dev/stdin ] && exit 3", 3, 0), ("head -c 5; kill $$", 143, 5)])
  func aProgramMayReadAllOfItsInputOrNot(script: String, status: Int, count: Int) throws {
    let result = try run(script)
    #expect(Int(result.status) == status)
    #expect(result.output.count == count)
  }

  @Test func endlessOutputIsCutOff() throws {
    let result = try Subprocess.run(["yes"], environment: [:], input: nil, outputLimit: 1000)
    #expect(result.status == 137)
    #expect(result.output.count > 1000)
  }

  @Test(arguments: ["", "exec >&- 2>&-;"])
  func aProgramCanBeStopped(prelude: String) throws {
    let folder = try ScratchFolder()
    let result = try run("\(prelude) : > '\(folder.path("started"))'; sleep 1000") { folder.has("started") }
    #expect(result.status == 137)
  }

  @Test func onlyTheEndOfEndlessErrorsIsKept() throws {
    let result = try run("head -c 9000000 /dev/zero >&2; echo cause >&2")
    #expect(result.errors.count <= 2 << 20)
    #expect(result.errors.string.hasSuffix("cause\n"))
  }
}
