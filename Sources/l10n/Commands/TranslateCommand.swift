import L10nKit

extension Command {
  static var translate: Command {
    Command(name: "translate", summary: Phrase("Fill the gaps of locales by machine."), examples: []) { _ in
      throw L10nError(Phrase("this command is not built yet"))
    }
  }
}
