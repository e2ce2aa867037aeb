import L10nKit
import L10nProject

/// Gives a key a new name in every locale of one table. Entries that the new name has already are replaced.
struct KeyMove {
  let old: Key
  let new: Key
  let table: LocalizedTable
  /// Whether the text has changed with the key, so that its translations need a second look.
  var isRewording: Bool = false

  /// Whether a key that is its own text leaves that text as it is. Code that changed only its case has reworded it.
  var keepsText: Bool { new.isName(forTextOf: old) && !(isRewording && new.text.lowercased() == old.text.lowercased()) }

  /// Throws if a file that holds the key is generated, as the move would then be only half done.
  func apply(to editor: inout TableEditor, in request: Request) throws {
    let contents = request.tables.contents(of: table)
    let holders = contents.files.filter { $0.tables.values.contains { $0.contains(old) } }
    if let generated = holders.first(where: request.writePolicy.protects) {
      throw L10nError(
        Phrase(
          "this file is generated, so %@ has to be renamed where it comes from; or give both --bundle and --table",
          .quoted(old.text)),
        at: Location(generated.source, offset: nil))
    }
    let renaming: [TableEdit] = [.remove(new), .rename(old, to: new)]
    let base = request.cache.baseCopies(of: table).lazy.compactMap { $0[old] }.first
    if let base {
      editor.apply(
        renaming + [text(for: base)].compactMap { $0.map { .setMessage(old, $0) } }, to: table, locale: .base
      )
    } else if keepsText, let shown = contents.base[old], shown.isOwnText {
      editor.apply(
        .add(Entry(key: new, message: shown.message, comment: shown.comment), .sorted), to: table,
        locale: .base)
    }
    for translation in contents.translations {
      guard let entry = translation.table[old] else { continue }
      var edits = table.sharesKeysAcrossLocales ? [] : renaming
      if isRewording, !keepsText, entry.message.plainText == old.text {
        // A copy of the old English would only outdate the new.
        edits.append(.setMessage(old, Message(text: FormatString(new.text).withPositions, state: .new)))
      } else if isRewording, !entry.message.isStub {
        edits.append(.setMessage(old, entry.message.updatingForms { if $0.state.isDone { $0.state = .needsReview } }))
      }
      editor.apply(edits, to: table, locale: translation.locale)
    }
  }

  /// A key that is its own text takes the text along, unless it becomes an identifier, which must never show.
  private func text(for entry: Entry) -> Message? {
    guard entry.isOwnText else { return nil }
    if keepsText {
      return entry.isImplicit || entry.isLeftToCode ? Message(text: FormatString(old.text).withPositions) : nil
    }
    let text = FormatString(new.text).withPositions
    return entry.isImplicit ? nil : Message(text: text, state: entry.message.state)
  }
}
