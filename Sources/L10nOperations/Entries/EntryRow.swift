import L10nKit

/// One text of one entry in one locale, as `list` prints it and as `set --entries` and `import` read it.
package struct EntryRow: Sendable {
  package enum Field: String, CaseIterable, Sendable {
    case key, locale, text, form, state, base, comment, table, bundle, was, reason

    package var isRequired: Bool { self == .key || self == .locale }

    /// For the schema that agents get.
    package var meaning: String {
      switch self {
      case .key: "Exactly as listed. Only an entry in the base language adds a key."
      case .locale: "Such as de or pt-BR. It need not exist yet."
      case .text: "As users will read it, with no escapes or entities. Without it, the text stays."
      case .form: "One of several forms, such as plural.one or substitutions.NAME.plural.few."
      case .state: "translated or review. Give one to confirm a text that equals the base."
      case .base: "The base text that was translated. The entry is refused if that has changed."
      case .comment: "The key's note for translators."
      case .table: "Needed if several tables have the key."
      case .bundle: "Needed if several bundles have the table."
      case .was: "The text that this one replaces. The entry is refused if that has changed."
      case .reason: "Why a text has the state rejected."
      }
    }
  }

  /// What a row asks to be done with its text.
  package enum Verdict: String, Sendable {
    case translated, review, rejected
    /// The row still has the state that `list` gave to an untranslated text, which asks for nothing.
    case open
  }

  private static let version: Int = 1
  /// What `list` and the server add to a row.
  private static let ignoredFields: Set<String> = ["locations", "totalLocations"]

  package var key: Key
  /// Nil for the base language.
  package var locale: LocaleName?
  package var text: String?
  package var form: String?
  package var verdict: Verdict?
  package var base: String?
  package var comment: String?
  package var table: String?
  /// A table's folder, from the project's root, or a target's name.
  package var bundle: String?
  /// The text that the row replaces, if it says so. The inner nil stands for no text.
  package var was: String??
  package var reason: String?
  package var location: Location?
  /// Why the row could not be read, so that it is reported among the other bad ones.
  var fault: Phrase?

  package init(key: Key, locale: LocaleName?, text: String?) {
    self.key = key
    self.locale = locale
    self.text = text
  }

  /// Reads `{"entries": […]}` or the array alone. Throws only if the file as a whole is something else.
  package static func read(path: String, data: Bytes) throws -> [EntryRow] {
    let source = try SourceText(path: path, decoding: data)
    if let offset = source.firstUnknownByte {
      throw L10nError(Phrase("JSON has to be saved as UTF-8"), at: Location(source, offset: offset))
    }
    let json = try JSONValue(parsing: source)
    if let stated = json["version"], stated.integer != version {
      throw L10nError(
        Phrase("only version %@ of these entries can be read; update l10n", .text(String(version))),
        at: Location(source, offset: stated.range?.lowerBound))
    }
    guard let rows = json.elements ?? json["entries"]?.elements else {
      throw L10nError(
        Phrase("the JSON needs an array \"entries\", as `l10n list --format json` prints it"),
        at: Location(source, offset: json.range?.lowerBound))
    }
    return rows.map { EntryRow($0, in: source) }
  }

  private init(_ json: JSONValue, in source: SourceText) {
    func string(_ field: Field) -> String? { json[field.rawValue]?.string }
    self.init(key: Key(string(.key) ?? ""), locale: string(.locale).map { LocaleName($0) }, text: string(.text))
    (base, comment, table, bundle, reason) = (
      string(.base), string(.comment), string(.table), string(.bundle), string(.reason)
    )
    form = string(.form).flatMap { $0.isEmpty ? nil : $0 }
    verdict = string(.state).map { Verdict(rawValue: $0) ?? .open }
    was = json[Field.was.rawValue].map(\.string)
    location = Location(source, offset: json.range?.lowerBound)
    fault = Self.fault(in: json)
  }

  private static func fault(in json: JSONValue) -> Phrase? {
    if let field = Field.allCases.first(where: { $0.isRequired && json[$0.rawValue]?.isNull != false }) {
      return Phrase("an entry needs the field %@", .quoted(field.rawValue))
    }
    for member in json.members ?? [] where !ignoredFields.contains(member.name) {
      // A script may carry fields of its own along. But with "value" in place of "text", nothing would be set.
      guard Field(rawValue: member.name) != nil else {
        guard [Field.text, .state, .comment].allSatisfy({ json[$0.rawValue] == nil }) else { continue }
        return Phrase("an entry has no field %@", .quoted(member.name)).suggesting(Field.text.rawValue)
      }
      guard member.value.isNull || member.value.string != nil else {
        return Phrase("the field %@ has to be text in quotes", .quoted(member.name))
      }
    }
    let states = TextState.allCases.map(\.rawValue) + [Verdict.rejected.rawValue]
    guard let state = json[Field.state.rawValue]?.string, !states.contains(state) else { return nil }
    return Phrase("there is no state %@; give translated or review", .quoted(state))
  }
}
