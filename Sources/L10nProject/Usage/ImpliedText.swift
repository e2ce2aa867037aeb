import L10nExtraction
import L10nKit

/// Decides which SwiftUI and App Intents literals are meant for a table.
///
/// Those frameworks look every literal up, also in an app that names its text by identifiers. There, a literal is
/// debug text or a symbol that nobody means to translate.
package enum ImpliedText: Sendable {
  /// A catalog takes all, as Xcode puts them there.
  case all
  case withLetters, identifiers
  /// Only what plainly names a `LocalizedStringResource`.
  case resourceIdentifiers
  case none

  /// A table takes all literals once it holds one in this many. Fewer are identifiers that happen to stand in a view.
  private static let literalsPerHeld: Int = 10

  static let inCatalog: Guess<ImpliedText> = Guess(.all, .sure, because: Phrase("Xcode puts them in a catalog"))

  /// What a `.strings` table takes, by the literals that it has already.
  package static func guess(for uses: [KeyUse], in keys: WrittenKeys, setting: Bool?) -> Guess<ImpliedText> {
    if let setting { return .configured(setting ? .withLetters : .none) }
    // A key that enters the table in any case says nothing about the others.
    let certain = uses.filter(Self.resourceIdentifiers.admits)
    if !keys.hasIdentifierKeys(with: certain) {
      return Guess(.withLetters, .likely, because: Phrase("most of its keys are text"))
    }
    let (literals, certainKeys) = (uses.filter { $0.origin.isImplied && $0.hasLetters }, Set(certain.map(\.key)))
    let held = literals.filter { !certainKeys.contains($0.key) && keys.match($0) != nil }
    if held.isEmpty {
      return Guess(
        .resourceIdentifiers, .likely, because: Phrase("its keys are identifiers, and it has no such literal"))
    }
    if held.allSatisfy(\.key.isIdentifier), literalsPerHeld * held.count < literals.count {
      return Guess(.identifiers, .doubtful, because: Phrase("the few literals that it has are identifiers"))
    }
    return Guess(.withLetters, .likely, because: Phrase("it has such literals already"))
  }

  /// What a `.strings` table that does not exist yet takes: it follows the project's other tables, unless its own
  /// keys are text.
  package static func guess(forNewTableWith uses: [KeyUse], like models: [ImpliedText], setting: Bool?) -> Guess<
    ImpliedText
  > {
    if let setting { return .configured(setting ? .withLetters : .none) }
    let stated = uses.filter { !$0.origin.isImplied }
    let hasTextKeys = !stated.isEmpty && 2 * stated.count { $0.key.names($0.value) } <= stated.count
    let othersDecline = !models.isEmpty && models.allSatisfy { $0 != .all && $0 != .withLetters }
    guard othersDecline, uses.first?.table == LocalizedTable.defaultName, !hasTextKeys else {
      return Guess(.withLetters, .likely, because: Phrase("the table is new"))
    }
    return Guess(.resourceIdentifiers, .likely, because: Phrase("the project's other tables leave them out"))
  }

  func admits(_ use: KeyUse) -> Bool {
    // A catalog keeps an App Shortcut's further phrases inside the entry of its first.
    guard !use.isIgnored, !(use.isAlternativePhrase && self == .all) else { return false }
    guard use.origin.isImplied else { return true }
    switch self {
    case .all: return true
    case .withLetters: return use.hasLetters
    case .identifiers: return use.key.isIdentifier
    case .resourceIdentifiers: return use.origin == .resource && use.key.isIdentifier
    case .none: return use.origin == .resource
    }
  }
}
