import L10nKit

extension Command {
  static var unused: Command {
    Command(name: "unused", summary: Phrase("List the keys that nothing uses."), examples: []) { _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
