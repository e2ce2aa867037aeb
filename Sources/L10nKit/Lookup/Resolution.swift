/// The localizations that a language list gets from a bundle, and the places that a lookup tries for it.
package struct Choice: Sendable {
  /// The preferred language that decided, as an index, or nil if none has a match.
  package let preference: Int?
  /// The match and its parents as the bundle spells them, or else the base language.
  package let localizations: [String]
  package let places: [Place]
}

/// One folder of a bundle, and why it is searched.
package struct Place: Sendable {
  package enum Role: String, Sendable {
    case unlocalized, match, baseFolder, parent, baseLanguage
  }

  /// The name of the `.lproj`, or nil for the bundle's top.
  package let localization: String?
  package let role: Role
}

/// What all lookups in one table have in common for one choice of languages.
package struct Search: Sendable {
  final class Step: Sendable {
    let place: Place
    let format: TableFormat
    /// The file's name in the built bundle.
    let name: String
    /// Nil if there is no such file. It is read when a lookup first comes this far.
    let table: Lazy<ShippedTable?> = Lazy()

    init(place: Place, format: TableFormat, name: String) {
      (self.place, self.format, self.name) = (place, format, name)
    }
  }

  let table: String
  let fallback: Localizer.Fallback
  let steps: [Step]
}

/// One file that a lookup tried.
package struct Attempt: Sendable {
  package enum Outcome: Sendable {
    case absent
    case found
    case lacksKey
    /// A fault in the file keeps the runtime from seeing the key, or any key.
    case lost(Finding)

    var isMiss: Bool {
      switch self {
      case .absent, .lacksKey: true
      case .found, .lost: false
      }
    }
  }

  package let place: Place
  /// The file's name in the built bundle.
  package let name: String
  /// Where the file is, or the catalog that it is compiled from.
  package let path: String?
  package let outcome: Outcome
}

/// How a lookup went.
package struct Resolution: Sendable {
  /// Every file tried, in order.
  package var attempts: [Attempt] = []
  /// The entry that a key's lookup found.
  package var entry: Entry?
  /// The entry's message as the built app holds it.
  package var compiled: Message?

  package init(attempts: [Attempt] = [], entry: Entry? = nil) {
    self.attempts = attempts
    self.entry = entry
  }

  package var winner: Attempt? {
    guard let last = attempts.last, case .found = last.outcome else { return nil }
    return last
  }

  package var faults: [Finding] {
    attempts.compactMap { attempt in
      guard case .lost(let fault) = attempt.outcome else { return nil }
      return fault
    }
  }
}
