import L10nKit

/// The text of `--help`, from the commands' declarations.
struct Help {
  static let introduction: Phrase = Phrase(
    "l10n keeps the localizations of an Apple-platform app or Swift package in step with its code.")

  private let console: Console

  init(_ console: Console) {
    self.console = console
  }

  private var width: Int { min(console.width, 100) }

  var overview: String {
    let column = Command.all.map(\.name.count).max()
    let groups = Command.groups.map { section($0.title, rows($0.commands.map { ($0.name, $0.summary) }, by: column)) }
    let loop: [(String, Phrase)] = [
      ("l10n check", Phrase("See what is wrong.")), ("l10n extract", Phrase("Take new keys from the code.")),
      ("l10n stub de", Phrase("Give German what it lacks.")), ("l10n status", Phrase("See what is left.")),
    ]
    let start = [
      paragraph(Self.introduction), section(Phrase("Usage:"), ["  l10n COMMAND [OPTIONS]"]),
      section(Phrase("The usual loop:"), rows(loop)),
    ]
    let end = paragraph(Phrase("`l10n COMMAND --help` shows a command's options and examples."))
    return (start + groups + [end]).joined(separator: "\n\n")
  }

  func text(for command: Command) -> String {
    let parts: [String?] = [
      paragraph(command.summary),
      section(Phrase("Usage:"), ["  " + command.usage + (command.readsOwnArguments ? "" : " [OPTIONS]")]),
      command.details.map(paragraph),
      options(Phrase("Options:"), command.particularOptions),
      options(Phrase("Common options:"), command.commonOptions),
      section(Phrase("Examples:"), command.examples.map { "  l10n " + $0 }),
    ]
    return parts.compactMap(\.self).joined(separator: "\n\n")
  }

  private func options(_ title: Phrase, _ options: [Option]) -> String? {
    options.isEmpty ? nil : section(title, rows(options.map { ($0.synopsis, $0.help) }))
  }

  private func paragraph(_ phrase: Phrase) -> String { console.say(phrase).wrapped(to: width).joined(separator: "\n") }

  private func section(_ title: Phrase, _ lines: [String]) -> String {
    ([console.styled(console.say(title), .bold)] + lines).joined(separator: "\n")
  }

  /// Terms and their descriptions in two columns. A long term gets a line of its own.
  private func rows(_ items: [(term: String, help: Phrase)], by widest: Int? = nil) -> [String] {
    let column = (widest ?? items.map(\.term.count).filter { $0 <= 24 }.max() ?? 0) + 2
    return items.flatMap { term, help in
      let lines = console.say(help).wrapped(to: width - column - 2)
      let terms = term.count < column ? [term] : []
      return (terms.isEmpty ? ["  " + term] : [])
        + lines.enumerated().map { "  " + ($0 == 0 ? terms.first ?? "" : "").padded(to: column) + $1 }
    }
  }
}
