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
      project as it was. Update the translation, or mark it for review.
      """)
  }

  static var passing: [RuleExample] { [reworded(.texts("Lake", "See"))] }
  static var failing: [RuleExample] { [reworded(.texts("Lake", "Teich"))] }

  /// - Parameter old: The same table as it was.
  static func check(_ new: TableContents, since old: TableContents) -> [Finding] {
    let reworded = new.base.entries.compactMap { entry -> (now: Entry, before: Entry)? in
      guard let before = old.base[entry.key], !before.message.hasSameText(as: entry.message), entry.needsTranslation,
        // Text that only moved from the code into the table was not known before.
        !before.isImplicit || before.key.text.contains(byte: .space)
      else { return nil }
      return (entry, before)
    }
    return new.translations.flatMap { translation in
      let earlier = old.translation(translation.locale)?.table
      return reworded.compactMap { now, before -> Finding? in
        guard let entry = translation.table[now.key], entry.message.forms.allSatisfy({ $0.state.isDone }),
          earlier?[now.key]?.message.hasSameText(as: entry.message) == true,
          !entry.message.hasSameText(as: now.message),
          let change = change(from: before.message, to: now.message)
        else { return nil }
        let text = entry.message.forms.first { $0.path == change.path }?.text ?? entry.message.summary
        let message = Phrase(
          "the base text of %@ changed from %@ to %@, but its translation is still %@", .quoted(now.key.text),
          .quoted(change.old), .quoted(change.new), .quoted(text))
        return finding(message, about: entry, base: now).with(locale: translation.locale)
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
