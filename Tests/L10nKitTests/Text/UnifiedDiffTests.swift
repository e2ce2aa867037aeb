import Testing

@testable import L10nKit

@Suite struct UnifiedDiffTests {
  private func lines(_ numbers: [Int]) -> [Bytes] { numbers.map { Bytes("\($0)\n") } }

  @Test func showsHunksWithContext() {
    let old = Bytes(joining: lines(Array(1...12)))
    let new = Bytes(joining: lines([0] + Array(1...11)) + [Bytes("end")])
    #expect(
      UnifiedDiff.describe(name: "f", old: old, new: new)
        == "--- a/f\n+++ b/f\n@@ -1,3 +1,4 @@\n+0\n 1\n 2\n 3\n"
        + "@@ -9,4 +10,4 @@\n 9\n 10\n 11\n-12\n+end\n\\ No newline at end of file\n")
  }

  @Test func showsUTF16AsTextAndNamesBinaryFiles() {
    let text = TextEncoding.utf16.encode(Bytes("é\n"))
    #expect(UnifiedDiff.describe(name: "f", old: nil, new: text) == "--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+é\n")
    #expect(
      UnifiedDiff.describe(name: "f", old: Bytes([0x89, 0, 0, 0, 1]), new: nil)
        == "Binary files a/f and /dev/null differ\n")
  }

  @Test(arguments: [2, 5, 50, 5000])
  func changesTurnOneTextIntoTheOther(alphabet: Int) {
    var state = UInt64(alphabet)
    func random(_ limit: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1
      return Int(state >> 33) % limit
    }
    for size in [1, 2, 3, 5, 8, 20, 20, 20, 100, 600] {
      let (old, new) = ((0..<random(size)).map { _ in random(alphabet) }, (0..<size).map { _ in random(alphabet) })
      var result = old
      for change in LineMatcher.changes(from: lines(old), to: lines(new)).reversed() {
        result.replaceSubrange(change.old, with: new[change.new])
      }
      #expect(result == new)
    }
  }

  @Test func scatteredInsertionsRemoveNothing() {
    let old = (1...3000).flatMap { [$0, 0] }
    let new = (1...3000).flatMap { $0 % 10 == 0 ? [-$0, 0, $0, 0] : [$0, 0] }
    let changes = LineMatcher.changes(from: lines(old), to: lines(new))
    #expect(changes.count == 300)
    #expect(changes.allSatisfy { $0.old.isEmpty })
  }
}
