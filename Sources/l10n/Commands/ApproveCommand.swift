import L10nKit

extension Command {
  static var approve: Command {
    Command(name: "approve", summary: Phrase("End the review of translations."), examples: []) { _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
