import Testing

@testable import L10nKit

@Suite struct PathTests {
  private static let (composed, decomposed) = ("/app/\u{C9}tang", "/app/E\u{301}tang")

  @Test(arguments: [
    ("/a/b", "/a", "b"), ("/a/b/c", "/", "a/b/c"), ("/a", "/a", "."), (composed + "/de", decomposed, "de"),
    (decomposed + "/de/x", composed, "de/x"), (decomposed, composed, "."), ("/a/\u{301}b", "/a", "\u{301}b"),
  ])
  func aPathInsideAFolder(path: String, folder: String, relative: String) {
    #expect(Path.isInside(path, folder))
    #expect(Path.relative(path, to: folder) == relative)
  }

  @Test(arguments: [
    ("/ab", "/a"), ("/a", "/a/b"), (decomposed + "s", composed), (composed + "s/x", decomposed), (decomposed, "/app/E"),
    ("/app/\u{C8}tang/x", composed), ("/\u{C9}", composed),
  ])
  func aPathOutsideAFolder(path: String, folder: String) {
    #expect(!Path.isInside(path, folder))
  }
}
