import L10nKit

/// The completion script for zsh. It works from a folder of `$fpath` and when it is sourced.
struct ZshCompletion {
  let console: Console

  var script: String {
    """
    #compdef l10n
    # Completion of l10n for zsh, from `l10n completions zsh`.
    _l10n() {
      local -a names
      if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then
        names=(
    \(Command.all.map { "      " + "\($0.name):\(console.say($0.summary))".shellQuoted }.joined(separator: "\n"))
        )
        _describe command names
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
    \(Command.all.map(branch).joined(separator: "\n"))
      esac
    }
    if [[ $funcstack[1] == _l10n ]]; then _l10n "$@"; else compdef _l10n l10n; fi
    """
  }

  private func branch(for command: Command) -> String {
    let operands = command.operands.isEmpty ? [] : ["*" + action(command.operandValue)]
    let specifications = (command.allOptions.flatMap(specifications) + operands).map(\.shellQuoted)
    return (["    \(command.name)) _arguments -S"] + specifications).joined(separator: " \\\n      ") + " ;;"
  }

  private func specifications(of option: Option) -> [String] {
    let help = console.say(option.help).map { "[]:\\".contains($0) ? "\\\($0)" : String($0) }.joined()
    return option.spellings.map { spelling in
      guard let value = option.value else { return "\(spelling)[\(help)]" }
      return "*\(spelling)\(spelling.hasPrefix("--") ? "=" : "+")[\(help)]\(action(value))"
    }
  }

  private func action(_ value: Option.Value) -> String {
    switch value {
    case .text, .count: ":\(value.placeholder): "
    case .path(let name): ":\(name):" + (value.isFolder ? "_files -/" : "_files")
    case .choice(let words): ": :(\(words.joined(separator: " ")))"
    }
  }
}
