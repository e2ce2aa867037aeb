import L10nKit

extension Command {
  static var generate: Command {
    Command(name: "generate", summary: Phrase("Write Swift accessors for the base language's keys."), examples: []) {
      _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
