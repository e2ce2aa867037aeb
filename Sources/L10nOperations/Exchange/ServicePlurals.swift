import L10nKit

/// Gives each form of a plural its own unit and path, however a translation service has spelled them.
///
///     ducks.one    ducks[0]    {"one": "%d Ente", "other": "%d Enten"}    {n, plural, one {# Ente} other {# Enten}}
struct ServicePlurals {
  private typealias Forms = [(name: String, text: String)]

  private let entry: ExchangeEntry
  private let rules: PluralRules
  private(set) var findings: [Finding] = []

  init(of entry: ExchangeEntry, rules: PluralRules) {
    self.entry = entry
    self.rules = rules
  }

  mutating func spellingOut(_ returned: [ReturnedForm]) -> [ReturnedForm] {
    let forms = returned.flatMap { unpacking($0) }
    let count = forms.compactMap { $0.unit.pluralForm.flatMap { UInt8($0) } }.max().map { Int($0) + 1 } ?? 0
    return forms.compactMap { form in
      guard let name = form.unit.pluralForm, form.path.steps.isEmpty else { return form }
      // Weblate numbers the only form of a text that is no plural too.
      if name == "0", count == 1, entry.base.message.isPlain { return form }
      guard let category = PluralCategory(rawValue: name) ?? category(numbered: name, of: count), let place else {
        findings.append(form.unit.heldBack(.pluralStructure, because: Phrase("nothing says which plural form it is")))
        return nil
      }
      var form = form
      form.path = place.appending(.variant(.plural, category.rawValue))
      return form
    }
  }

  /// Where the entry's plural lies. Nil if it has several, or varies in another way.
  private var place: FormPath? {
    let paths = (entry.template.isPlain ? entry.base.message : entry.template).forms.map(\.path).filter {
      !$0.steps.isEmpty
    }
    let places = Set(paths.map { FormPath($0.steps.dropLast()) })
    guard places.count < 2, paths.allSatisfy({ $0.withOtherPlural.steps.last == .variant(.plural, "other") }) else {
      return nil
    }
    return places.first ?? FormPath()
  }

  /// Crowdin numbers all of CLDR's categories, and gettext only those of whole numbers, so their count tells which.
  private func category(numbered name: String, of count: Int) -> PluralCategory? {
    let whole = rules.establishedCategories.filter { rules.smallestCount(in: $0) != nil }
    let fitting = [rules.categories, rules.establishedCategories, whole].first { $0.count == count }
    return UInt8(name).flatMap { fitting?[Int($0)] }
  }

  private mutating func unpacking(_ form: ReturnedForm) -> [ReturnedForm] {
    guard form.path.steps.isEmpty, !form.unit.isVerbatim, let text = form.unit.target?.resolved(), Self.isPacked(text),
      !entry.base.message.hasText(where: Self.isPacked)
    else { return [form] }
    guard let forms = forms(in: text) else {
      let reason = Phrase("its text seems to hold several plural forms, in a spelling that cannot be read")
      findings.append(form.unit.heldBack(.pluralStructure, because: reason))
      return []
    }
    let source = form.unit.source?.resolved().map { (Self.isPacked($0) ? self.forms(in: $0)?.last?.text : nil) ?? $0 }
    return forms.map { name, text in
      var form = form
      (form.unit.pluralForm, form.unit.target) = (name, ExchangeText(text))
      form.unit.source = source.map { ExchangeText($0) }
      return form
    }
  }

  private static func isPacked(_ text: String) -> Bool {
    guard text.contains(byte: .openBrace) else { return text.contains(byte: 0x1E) }
    return text.contains("\"other\"") || text.contains("\"one\"") || text.contains("plural,")
  }

  private func forms(in text: String) -> Forms? {
    // Weblate joins the forms with two record separators.
    if text.contains(byte: 0x1E) {
      let texts = text.split(separator: "\u{1E}\u{1E}", omittingEmptySubsequences: false)
      return texts.count > PluralCategory.allCases.count ? nil : texts.enumerated().map { (String($0), String($1)) }
    }
    guard let members = (try? JSONValue(parsing: SourceText(path: "", bytes: Bytes(text))))?.members else {
      return messageFormatForms(in: Bytes(text))
    }
    let forms = members.compactMap { member in member.value.string.map { (name: member.name, text: $0) } }
    return forms.count == members.count && forms.count <= PluralCategory.allCases.count ? forms : nil
  }

  /// ICU's MessageFormat, with one plural and nothing nested in it. The text around it goes into every form.
  private func messageFormatForms(in bytes: Bytes) -> Forms? {
    guard let start = bytes.offset(of: .openBrace), let keyword = bytes.offset(of: "plural,", from: start) else {
      return nil
    }
    let variable = "{" + bytes.string(in: start + 1..<keyword).filter { !$0.isWhitespace && $0 != "," } + "}"
    var (forms, offset) = (Forms(), keyword + 7)
    while let close = bytes.offset(of: .closeBrace, from: offset),
      let open = bytes.offset(of: .openBrace, from: offset, before: close)
    {
      var end = close
      // The count may be spelled `{n}`.
      while bytes.string(in: end + 1 - variable.utf8.count..<end + 1) == variable, end - variable.utf8.count >= open,
        let next = bytes.offset(of: .closeBrace, from: end + 1)
      {
        end = next
      }
      let name = bytes.string(in: offset..<open).trimmed
      let text = bytes.string(in: open + 1..<end).replacing(variable, with: "#")
      guard !text.contains(byte: .openBrace) else { return nil }
      forms.append((name == "=0" ? "zero" : name, text))
      offset = end + 1
    }
    guard let end = bytes.offset(of: .closeBrace, from: offset),
      (1...PluralCategory.allCases.count).contains(forms.count)
    else { return nil }
    let (before, after) = (bytes.string(in: 0..<start), bytes.string(in: end + 1..<bytes.count))
    let other = FormatString(entry.source(at: (place ?? FormPath()).appending(.variant(.plural, "other"))))
    let count = other.specifiers.first { $0.printsNumber || $0.kind == .ownArgument }.map(other.spelling)
    guard !after.contains(byte: .openBrace),
      count != nil || !forms.contains(where: { $0.text.contains(byte: .numberSign) })
    else { return nil }
    return forms.map { ($0, before + $1.replacing("#", with: count ?? "").replacing("''", with: "'") + after) }
  }
}
