import L10nKit

/// The completion script for fish.
struct FishCompletion {
  let console: Console

  var script: String {
    let header = """
      # Completion of l10n for fish, from `l10n completions fish`.
      # Only the second word is the command: a later one may be a key that is spelled like one.
      function __l10n_runs
          set -l words (commandline -opc)
          test "$words[2]" = "$argv[1]"
      end
      complete -c l10n -f
      """
    return ([header] + Command.all.flatMap(lines)).joined(separator: "\n")
  }

  private func lines(for command: Command) -> [String] {
    let start = "complete -c l10n -n '__l10n_runs \(command.name)'"
    let options = command.allOptions.map { option in
      let value = option.value.map { value in offer(value).map { " -r " + $0 } ?? " -x" } ?? ""
      return "\(start) -l \(option.name)\(option.letter.map { " -s \($0)" } ?? "")\(value) -d \(quoted(option.help))"
    }
    return ["complete -c l10n -n '__l10n_runs; or __l10n_runs help' -a \(command.name) -d \(quoted(command.summary))"]
      + (offer(command.operandValue).map { ["\(start) \($0)"] } ?? []) + options
  }

  private func offer(_ value: Option.Value) -> String? {
    switch value {
    case .text, .count: nil
    case .path: value.isFolder ? "-f -a '(__fish_complete_directories)'" : "-F"
    case .choice(let words): "-f -a '\(words.joined(separator: " "))'"
    }
  }

  private func quoted(_ phrase: Phrase) -> String {
    "'" + console.say(phrase).replacing("\\", with: "\\\\").replacing("'", with: "\\'") + "'"
  }
}
