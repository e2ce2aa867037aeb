import L10nKit

extension Command {
  static var find: Command {
    Command(name: "find", summary: Phrase("Go from text on a screen to its key and call sites."), examples: []) { _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
