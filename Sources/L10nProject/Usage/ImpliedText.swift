import L10nExtraction

/// Decides which SwiftUI and App Intents literals are meant for a table.
///
/// Those frameworks look every literal up, also in an app that names its text by identifiers. There, a literal is
/// debug text or a symbol that nobody means to translate.
enum ImpliedText {
  /// A catalog takes all, as Xcode puts them there.
  case all
  case withLetters, identifiers
  /// Only what plainly names a `LocalizedStringResource`.
  case resourceIdentifiers
  case none

  /// What a `.strings` table takes, by the literals that it has already.
  init(for uses: [KeyUse], in keys: WrittenKeys, setting: Bool?) {
    if let setting {
      self = setting ? .withLetters : .none
      return
    }
    let literals = uses.filter { $0.origin.isImplied && $0.hasLetters }
    // A key that enters the table in any case says nothing about the others.
    let certain = uses.filter(Self.resourceIdentifiers.admits)
    let certainKeys = Set(certain.map(\.key))
    let held = literals.filter { !certainKeys.contains($0.key) && keys.match($0) != nil }
    if !keys.hasIdentifierKeys(with: certain) || held.contains(where: { !$0.key.isIdentifier }) {
      self = .withLetters
    } else if held.isEmpty {
      self = .resourceIdentifiers
    } else {
      // A stray identifier among many literals does not make them all the table's.
      self = 10 * held.count < literals.count ? .identifiers : .withLetters
    }
  }

  /// What a `.strings` table that does not exist yet takes: it follows the project's other tables, unless its own
  /// keys are text.
  init(forNewTableWith uses: [KeyUse], like models: [ImpliedText], setting: Bool?) {
    let stated = uses.filter { !$0.origin.isImplied }
    let hasTextKeys = !stated.isEmpty && 2 * stated.count { $0.key.names($0.value) } <= stated.count
    let isHabit = !models.isEmpty && models.allSatisfy { $0 != .all && $0 != .withLetters }
    let isDefaultTable = uses.first?.table == LocalizedTable.defaultName
    self =
      setting.map { $0 ? .withLetters : .none }
      ?? (isHabit && isDefaultTable && !hasTextKeys ? .resourceIdentifiers : .withLetters)
  }

  func admits(_ use: KeyUse) -> Bool {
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
