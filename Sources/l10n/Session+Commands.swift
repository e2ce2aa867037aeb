import L10nKit

/// Command lines for messages that say what to run next.
extension Session {
  /// A command for the same folder as this one.
  func command(_ words: [String]) -> String {
    let folders = arguments.values(.directory).flatMap { ["-C", $0] }
    return (["l10n"] + words + folders).map(\.shellQuoted).joined(separator: " ")
  }

  /// The `check` that looks at what this one did.
  /// - Parameter rule: The one rule to ask for, in place of those that were asked for.
  func checkCommand(rule: RuleName? = nil, adding flag: String) -> String {
    let options: [Option] = [.bundle, .table, .base, .staged, .since, .onlyLocale, .errorsOnly, .noBaseline]
    let given = (options + (rule == nil ? [.rule] : [])).flatMap { option in
      arguments.values(option).flatMap { ["--" + option.name] + (option.value == nil ? [] : [$0]) }
    }
    let paths = arguments.has(.preCommit) ? [] : operands
    return command(["check"] + paths + given + (rule.map { ["--rule", $0.rawValue] } ?? []) + [flag])
  }
}
