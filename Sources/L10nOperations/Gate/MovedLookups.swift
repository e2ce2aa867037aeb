import L10nExtraction
import L10nKit
import L10nProject

/// Compares the lookups that ask for another key after a change. Where no table gives them a text, no table need
/// change for users to see another one: "Feed the ducks" becomes "ducks.feed".
struct MovedLookups {
  private typealias Move = (old: KeyUse, new: KeyUse)

  private let gate: Gate
  private let misdirected: Set<Location.Place>

  static func harms(of gate: Gate) -> [Harm] {
    let moves = moves(in: gate)
    guard !moves.isEmpty else { return [] }
    let lookups = MovedLookups(
      gate: gate, misdirected: Set(gate.before.usage.misdirected.values.joined().map(\.location.place)))
    let before = texts(for: moves.map(\.old), in: gate.before) { _ in false }
    let after = texts(for: moves.map(\.new), in: gate.after, alsoShipping: gate.isTrustedToShip)
    return moves.compactMap {
      lookups.harm(of: $0, text: before[$0.old.location.place], hasNewText: after[$0.new.location.place] != nil)
    }
  }

  /// A file's lookups are paired in their order, if it keeps their number. The key may be a constant of another file.
  private static func moves(in gate: Gate) -> [Move] {
    let rewritesCode = gate.changes.changes.contains {
      $0.old != nil && SourceIndex.isSource($0.path) && gate.before.index.sources[$0.path]?.accessorFile == nil
    }
    guard rewritesCode else { return [] }
    return gate.before.sources.flatMap { path -> [Move] in
      let (old, new) = (gate.before.index.uses(in: path), gate.after.index.uses(in: path))
      guard old.count == new.count else { return [] }
      return zip(old, new).filter { old, new in
        old.key != new.key && old.origin != .generated && !gate.intent.rewordedKeys.contains(old.key)
      }
    }
  }

  private func harm(of move: Move, text: Message?, hasNewText: Bool) -> Harm? {
    guard let shown = move.new.defaultText, let fallback = move.old.defaultText else { return nil }
    let message: Phrase
    if misdirected.contains(move.old.location.place) {
      guard shown != fallback, !move.old.key.isIdentifier else { return nil }
      message = Phrase(
        "this lookup lacks `bundle: .module`, so users would see %@ in place of %@", .quoted(shown), .quoted(fallback))
    } else if let target = gate.before.usage.targetWithoutTable(running: move.old) {
      // Where that target showed a raw key, this is an old fault.
      guard shown != fallback, text?.reads(as: fallback) ?? !move.old.key.isIdentifier else { return nil }
      message = Phrase(
        "%@ ships no table for this lookup, so its users would see %@ in place of %@", .text(target), .quoted(shown),
        .quoted(fallback))
    } else {
      guard !hasNewText, text != nil || !move.old.key.isIdentifier,
        case let earlier = text ?? Message(text: fallback), !earlier.reads(as: shown)
      else { return nil }
      message = Phrase(
        "no table that ships has a text for this lookup, so users would see %@ in place of %@; add it first",
        .quoted(shown),
        .quoted(earlier.summary))
    }
    return Harm(.undefinedKey, message, at: move.old.location, table: nil, key: move.old.key)
  }

  /// What those of the base language's files that ship say for each lookup.
  private static func texts(for uses: [KeyUse], in project: Project, alsoShipping isTrusted: (String) -> Bool)
    -> [Location.Place: Message]
  {
    let places = Set(uses.map(\.location.place))
    let texts = project.layout.tables.flatMap { table -> [(Location.Place, Message)] in
      let uses = (project.usage.uses(of: table) + project.usage.declined(by: table)).filter {
        places.contains($0.location.place)
      }
      guard !uses.isEmpty else { return [] }
      var shipped = table
      shipped.files.removeAll { !isTrusted($0.path) && project.shipping.isUnlisted($0.path) }
      let copies = project.cache.baseCopies(of: shipped)
      return uses.flatMap { use in copies.compactMap { $0[use.key] }.map { (use.location.place, $0.message) } }
    }
    return Dictionary(texts) { first, _ in first }
  }
}

extension KeyUse {
  /// What it shows without an entry. Nil if that cannot be told from the source.
  fileprivate var defaultText: String? {
    guard !hasComputedValue else { return nil }
    // With `value: ""`, Foundation gives the key.
    return (hasExplicitValue ? value : fallback).flatMap { $0.isEmpty ? nil : $0 } ?? key.text
  }
}
