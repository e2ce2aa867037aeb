import L10nKit
import L10nProject

enum OutdatedRule: Rule {
  static let name: RuleName = .outdated
  static let severity: Severity = .warning
  static let commands: RuleCommands = .check
  static var summary: Phrase { Phrase("The base text changed and the translation did not.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users of that language still read the old meaning. Only `l10n check --since REV` reports this, as it needs the \
      project as it was. Update the translation, or add `--fix` to mark it for review.
      """)
  }

  static var passing: [RuleExample] { [reworded(.texts("Lake", "See"))] }
  static var failing: [RuleExample] { [reworded(.texts("Lake", "Teich"))] }

  static func check(_ contents: TableContents, changes: BaseChanges) -> [Finding] {
    contents.translations.flatMap { translation in
      (changes.outdated[translation.locale]?.entries ?? []).compactMap { entry -> Finding? in
        guard let base = contents.base[entry.key], let before = changes.reworded[entry.key],
          let change = change(from: before, to: base.message)
        else { return nil }
        let text = entry.message.forms.first { $0.path == change.path }?.text ?? entry.message.summary
        let message = Phrase(
          "the base text of %@ changed from %@ to %@, but its translation is still %@", .quoted(entry.key.text),
          .quoted(change.old), .quoted(change.new), .quoted(text))
        return finding(message, about: entry, base: base, fix: .edit(entry.markingForReview))
          .with(locale: translation.locale)
      }
    }
  }

  /// Two texts that show the change, and their form unless they stand for the whole. Nil if only the shape changed.
  private static func change(from old: Message, to new: Message) -> (old: String, new: String, path: FormPath?)? {
    guard old.summary.hasSameBytes(as: new.summary) else { return (old.summary, new.summary, nil) }
    func text(of message: Message, at path: FormPath) -> String {
      message.forms.first { $0.path == path }?.text ?? message.summary
    }
    return (new.forms + old.forms).map {
      (old: text(of: old, at: $0.path), new: text(of: new, at: $0.path), path: $0.path)
    }
    .first { !$0.old.hasSameBytes(as: $0.new) }
  }

  private static func reworded(_ example: RuleExample) -> RuleExample {
    var example = example
    example.earlier = RuleExample.texts("Pond", "Teich").files
    return example
  }
}
