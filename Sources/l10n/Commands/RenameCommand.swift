import L10nKit
import L10nOperations

extension Command {
  static var rename: Command {
    Command(
      name: "rename", operands: [.text("OLD"), .text("NEW")],
      summary: Phrase("Change a key in every locale and at every call site."),
      details: Phrase("Nothing changes if the new key exists, or if a lookup of the old one cannot be rewritten."),
      options: Option.writing, examples: ["rename pond.title lake.title", "rename Save 'Save File' --dry-run"]
    ) { session in
      let request = try session.request()
      let rename = Rename(Key(session.operands[0]), to: Key(session.operands[1]))
      return try session.finish(rename.run(request), of: request)
    }
  }
}
