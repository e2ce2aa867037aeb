import L10nKit

/// The completion script for bash. It needs neither the bash-completion package nor more than the bash 3.2 of macOS.
enum BashCompletion {
  static var script: String {
    """
    # Completion of l10n for bash, from `l10n completions bash`.
    _l10n() {
      local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words='' paths='' word
      # Bash splits --name=value into three words.
      if [ "$current" = = ]; then current=''; elif [ "$previous" = = ]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
      if [ "$COMP_CWORD" -eq 1 ] || [ "${COMP_WORDS[1]}" = help ]; then
        words='\(Command.all.map(\.name).joined(separator: " ")) --help --version'
      else
        case ${COMP_WORDS[1]} in
    \(Command.all.map(branch).joined(separator: "\n"))
        esac
      fi
      COMPREPLY=()
      while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
        if [ -n "$paths" ]; then compgen "$paths" -- "$current"; else compgen -W "$words" -- "$current"; fi)
      [ -z "$paths" ] || compopt -o filenames 2>/dev/null || true
    }
    complete -F _l10n l10n
    """
  }

  private static func branch(for command: Command) -> String {
    let values = command.allOptions.compactMap { option in
      option.value.map { "\(option.spellings.map { $0 + ":*" }.joined(separator: "|"))) \(offer($0)) ;;" }
    }
    let names = Option.Value.choice(command.allOptions.map { "--" + $0.name })
    let cases = values + ["*:-*) \(offer(names)) ;;", "*) \(offer(command.operandValue)) ;;"]
    return
      (["\(command.name))", "  case $previous:$current in"] + cases.map { "    " + $0 } + ["  esac ;;"])
      .map { "      " + $0 }.joined(separator: "\n")
  }

  private static func offer(_ value: Option.Value) -> String {
    switch value {
    case .text, .count: ":"
    case .path: value.isFolder ? "paths=-d" : "paths=-f"
    case .choice(let words): "words='\(words.joined(separator: " "))'"
    }
  }
}
