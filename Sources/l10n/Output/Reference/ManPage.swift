import L10nKit

/// The man page, as roff source.
struct ManPage {
  let console: Console

  var text: String {
    let header = [
      ".\\\" -*- coding: UTF-8 -*-", ".TH L10N 1 \"\" \"l10n \(Program.version)\"", ".nh", ".ad l", ".SH NAME",
      "l10n \\- " + say(Phrase("localization toolchain for Apple-platform apps")), heading(Phrase("Usage:")),
      ".B l10n", "COMMAND [OPTIONS]", ".PP", say(Help.introduction), heading(Phrase("Commands:")),
    ]
    let statuses = ExitStatus.allCases.flatMap { [".TP", ".B \($0.rawValue)", say($0.meaning)] }
    let footer =
      [heading(Phrase("Common options:"))] + Option.common().flatMap(item) + [heading(Phrase("Exit status:"))]
    return (header + Command.all.flatMap(section) + footer + statuses).joined(separator: "\n")
  }

  private func section(for command: Command) -> [String] {
    [".SS " + escaped(command.usage), say(command.summary)] + (command.details.map { [".PP", say($0)] } ?? [])
      + command.ownOptions.flatMap(item) + [".PP", say(Phrase("Examples:")), ".RS", ".nf"]
      + command.examples.map { escaped("l10n " + $0) } + [".fi", ".RE"]
  }

  private func item(for option: Option) -> [String] {
    [".TP", "\\fB\(escaped(option.synopsis))\\fR", say(option.help)]
  }

  private func heading(_ title: Phrase) -> String {
    ".SH " + escaped(console.say(title).uppercased().filter { $0 != ":" })
  }

  private func say(_ phrase: Phrase) -> String { escaped(console.say(phrase)) }

  /// Roff takes a line that starts with a period for a request, and would turn hyphens and quotes into typography.
  private func escaped(_ text: String) -> String {
    let escapes: [Unicode.Scalar: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "`": "\\(ga", "\"": "\\(dq"]
    return text.split(separator: "\n").map { line in
      let characters = line.unicodeScalars.map { escapes[$0] ?? String($0) }
      return (line.hasPrefix(".") ? "\\&" : "") + characters.joined()
    }.joined(separator: "\n.br\n")
  }
}
