@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

extension Request {
  /// New contents for files, or nil to remove one, with nothing asked for by name.
  func proposing(_ files: [String: String?]) -> Outcome {
    var outcome = Outcome()
    for (name, text) in files {
      outcome.changes.replace("/p/" + name, old: try? self.files.read("/p/" + name), new: text.map { Bytes($0) })
    }
    return outcome
  }

  /// Why the gate refuses them, without the place.
  func refusal(of files: [String: String?]) -> String? {
    failure { try gated(proposing(files)) }?.split(separator: "nothing was written: ").last.map(String.init)
  }

  /// The project after an operation whose harmful edits are left out, and what was said of those.
  func gating(_ operation: (Request) throws -> Outcome) throws -> (project: Request, leftOut: [String]) {
    let outcome = try gatedInPart(operation)
    return (applying(outcome.changes), outcome.findings.map { $0.message.english(relativeTo: "/p") })
  }
}
