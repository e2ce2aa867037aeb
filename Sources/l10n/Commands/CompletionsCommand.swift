import L10nKit

extension Command {
  static var completions: Command {
    Command(
      name: "completions", operands: [.choice("SHELL", among: Reference.allCases.map(\.rawValue))],
      summary: Phrase("Print a completion script for bash, zsh or fish, or the man page."),
      details: Phrase("SHELL may also be man, or markdown for the manual's page of commands."),
      examples: [
        "completions bash >> ~/.bashrc", "completions zsh > ~/.zfunc/_l10n",
        "completions fish > ~/.config/fish/completions/l10n.fish",
      ]
    ) { session in
      let (name, names, console) = (session.operands[0], Reference.allCases.map(\.rawValue), session.console)
      switch Reference(rawValue: name) {
      case .bash: console.print(BashCompletion.script)
      case .zsh: console.print(ZshCompletion(console: console).script)
      case .fish: console.print(FishCompletion(console: console).script)
      case .man: console.print(ManPage(console: console).text)
      case .markdown: console.print(CommandsPage.markdown)
      case nil:
        throw L10nError(
          Phrase("%@ takes %@, not %@", .text("`l10n completions`"), .text(names.joined(separator: "|")), .quoted(name))
            .suggesting(for: name, among: names))
      }
      return .done
    }
  }
}

private enum Reference: String, CaseIterable {
  case bash, zsh, fish, man, markdown
}
