import Testing

@testable import L10nKit

struct ParallelTests {
  @Test func nestedLoopsKeepTheirOrder() {
    let sums = Array(0..<40).parallelMap { row in Array(0..<200).parallelMap { $0 * row }.reduce(0, +) }
    #expect(sums == (0..<40).map { 19_900 * $0 })
  }

  @Test func jobsThatAllWaitForOneValueGetItAndItIsComputedOnce() {
    let (total, runs) = (Lazy<Int>(), Locked(0))
    let results = Array(0..<500).parallelMap { index in
      index
        + total.value {
          runs.withLock { $0 += 1 }
          return Array(0..<50_000).parallelMap { String($0).utf8.count }.reduce(0, +)
        }
    }
    #expect(results == (0..<500).map { $0 + 238_890 })
    #expect(runs.withLock { $0 } == 1)
  }
}
