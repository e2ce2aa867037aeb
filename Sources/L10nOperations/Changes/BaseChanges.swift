import L10nKit
import L10nProject

/// How the base texts of a table differ from those of an earlier version, and which translations that outdates.
package struct BaseChanges: Sendable {
  /// The keys that the earlier base did not have.
  package private(set) var added: Set<Key> = []
  /// The keys whose base text changed, each with the message that it had.
  package private(set) var reworded: [Key: Message] = [:]
  /// For each locale, the finished translations of reworded keys that stayed as they were, in the base's order.
  package private(set) var outdated: [LocaleName: Table] = [:]

  /// - Parameter old: The same table as it was, or nil if it is new.
  package init(_ new: TableContents, since old: TableContents?) {
    var changed: [Entry] = []
    for entry in new.base.entries {
      guard let before = old?.base[entry.key] else {
        added.insert(entry.key)
        continue
      }
      guard !before.message.behaves(like: entry.message), before.showsItsText else { continue }
      reworded[entry.key] = before.message
      if entry.needsTranslation { changed.append(entry) }
    }
    for translation in new.translations where !changed.isEmpty {
      guard let earlier = old?.translation(translation.locale)?.table else { continue }
      let entries = changed.compactMap { base -> Entry? in
        guard let entry = translation.table[base.key], earlier[base.key]?.message.behaves(like: entry.message) == true,
          entry.canBeOutdated(by: base.message)
        else { return nil }
        return entry
      }
      if !entries.isEmpty { outdated[translation.locale] = Table(entries) }
    }
  }

  /// Whether the key is new or its base text changed.
  package func contains(_ key: Key) -> Bool { added.contains(key) || reworded[key] != nil }

  /// - Parameter locale: As the table spells it.
  package func isOutdated(_ key: Key, in locale: LocaleName) -> Bool { outdated[locale]?.contains(key) == true }

  package var outdatedCount: Int { outdated.values.reduce(0) { $0 + $1.entries.count } }

  /// Drops the outdated translations that once waited for review against today's base text. As they wait no more,
  /// someone has approved them.
  mutating func excuseReviewed(in then: TableContents, today: TableContents) {
    for (locale, translations) in outdated {
      guard let earlier = then.translation(locale)?.table else { continue }
      let open = translations.entries.filter { entry in
        guard let base = today.base[entry.key]?.message, let message = earlier[entry.key]?.message else { return true }
        return TextState(of: message, base: base) != .review
          || then.base[entry.key]?.message.behaves(like: base) != true
      }
      outdated[locale] = open.isEmpty ? nil : Table(open)
    }
  }
}

extension TableContents {
  /// The translations that giving a key this base text would outdate.
  package func translations(outdatedBy new: Message, of key: Key) -> [(locale: LocaleName, entry: Entry)] {
    guard let old = base[key], old.needsTranslation, old.showsItsText, !old.message.behaves(like: new) else {
      return []
    }
    return translations.compactMap { translation in
      translation.table[key].flatMap { $0.canBeOutdated(by: new) ? (translation.locale, $0) : nil }
    }
  }
}

extension Entry {
  /// Whether it is a finished translation, and not the new base text itself.
  fileprivate func canBeOutdated(by base: Message) -> Bool {
    TextState(of: message, base: base) == .translated && !message.hasSameText(as: base)
  }

  /// The edit that asks for a review of every form, and leaves the text alone.
  package var markingForReview: TableEdit {
    let hasVariables = !message.substitutions.isEmpty
    let marked = message.updatingForms { form in
      // A format such as `%#@count@` holds nothing to review.
      if !hasVariables || !form.path.steps.isEmpty || FormatString(form.text).hasLetters { form.state = .needsReview }
    }
    return .setMessage(key, marked)
  }

  /// False where a name such as `pause_button` only stands in for a text that no table holds yet. Writing that text
  /// down later does not change its meaning.
  fileprivate var showsItsText: Bool {
    let text = key.text
    let isWord = text.first?.isUppercase == true && text.dropFirst().allSatisfy(\.isLowercase)
    return !isImplicit || (!key.isIdentifier && (text.contains(byte: .space) || isWord))
  }
}
