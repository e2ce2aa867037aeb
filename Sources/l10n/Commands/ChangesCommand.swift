import L10nKit

extension Command {
  static var changes: Command {
    Command(name: "changes", summary: Phrase("Show which texts changed since a revision."), examples: []) { _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
