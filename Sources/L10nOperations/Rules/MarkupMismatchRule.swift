import L10nExtraction
import L10nKit
import L10nProject

enum MarkupMismatchRule: Rule {
  static let name: RuleName = .markupMismatch
  static let severity: Severity = .warning
  static var summary: Phrase { Phrase("Tags, links, placeholders or edge newlines differ from the base.") }
  static var explanation: Phrase {
    Phrase(
      """
      Users see raw brackets, lose a link or its emphasis, or get text that runs into its neighbour. A link's \
      address may differ. An App Shortcut phrase without `${applicationName}` never works.
      """)
  }

  static var passing: [RuleExample] {
    [
      .texts("<b>New</b> ducks", "Enten, <b>neu</b>"),
      .texts("<none>", "<keine>"),
    ]
  }

  static var failing: [RuleExample] {
    [
      .texts("See [help](https://example.com)", "Siehe [Hilfe] (https://example.com)"),
      .texts("<b>New</b>", "<b>Neu<b>"),
      .texts("Feed ${duck}", "${Ente} füttern"),
      .texts(#"Ducks:\n"#, #"Enten:"#),
      ["en.lproj/AppShortcuts.strings": #""Feed in ${applicationName}" = "Feed the ducks";"#],
    ]
  }

  private static let appNamePlaceholder: String = "${applicationName}"
  static let htmlTags: Set<String> = [
    "a", "b", "i", "u", "p", "em", "strong", "span", "font", "ul", "ol", "li",
  ]
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .underscore || $0 == .hyphen }

  /// Every App Shortcut phrase needs the app's name, in the base language too.
  static func check(_ contents: TableContents, in project: Project) -> [Finding] {
    guard contents.table.name == KeyUse.shortcutsTable else { return [] }
    return contents.written.table.entries.filter { !$0.isImplicit && $0.lifecycle != .stale }.compactMap { entry in
      // Apps keep the titles of their intents in this table too.
      guard entry.key.text.contains(appNamePlaceholder),
        let phrase = entry.message.forms.first(where: { !$0.text.contains(appNamePlaceholder) })
      else { return nil }
      return finding(lack(of: appNamePlaceholder, in: phrase.text), about: entry).with(locale: contents.baseLanguage)
    }
  }

  static func check(_ review: TranslationReview) -> [Finding] {
    review.pairs(with: .markup).compactMap { pair in
      // An identifier that stands in for its text says nothing about markup.
      guard pair.isWritten, !pair.base.hasOnlyName else { return nil }
      let kind = review.contents.table.kind
      let placeholders =
        kind == .code || kind == .interface ? placeholderDifference(pair.base.message, pair.translation.message) : nil
      return (placeholders ?? difference(pair.base.message.summary, pair.translation.message.summary))
        .map { finding($0, about: pair.translation, base: pair.base) }
    }
  }

  /// A text needs the `${names}` that all of the base's phrases have, and may use those that any has.
  private static func placeholderDifference(_ base: Message, _ translation: Message) -> Phrase? {
    func names(in form: Message.Form) -> Set<String> {
      Set(Placeholders.spellings(in: form.text).filter { $0.hasPrefix("${") })
    }
    guard base.hasText(where: { $0.contains(byte: .dollar) }) else { return nil }
    let inBase = base.forms.map(names)
    let known = inBase.reduce(Set<String>()) { $0.union($1) }
    guard !known.isEmpty else { return nil }
    // Of several phrases, each may leave out any parameter but the app's name.
    let isPhrase = known.contains(appNamePlaceholder)
    let needed =
      isPhrase && inBase.count + translation.forms.count > 2
      ? [appNamePlaceholder] : inBase.reduce(known) { $0.intersection($1) }
    for form in translation.forms where FormatString(form.text).hasLetters {
      if let unknown = names(in: form).subtracting(known).min() {
        return Phrase(
          "nothing fills in the %@ of %@; use the base's placeholders untranslated", .text(unknown), .quoted(form.text))
      }
      if let lacking = needed.subtracting(names(in: form)).min() {
        return lack(of: lacking, in: form.text)
      }
    }
    return nil
  }

  private static func lack(of placeholder: String, in text: String) -> Phrase {
    Phrase("%@ lacks %@, so the system drops the phrase or its value; add it", .quoted(text), .text(placeholder))
  }

  private static func difference(_ baseText: String, _ text: String) -> Phrase? {
    let (base, own) = (Bytes(baseText), Bytes(text))
    if linkCount(in: base) != linkCount(in: own) {
      return Phrase(
        "%@ does not have the links of %@; write each as [text](address), with no space", .quoted(text),
        .quoted(baseText))
    }
    if let tag = differingTag(tags(in: base), tags(in: own)) {
      return Phrase(
        "%@ and %@ differ in the tag %@; use the base's tags", .quoted(text), .quoted(baseText), .text("<\(tag)>"))
    }
    guard base.isEmpty || edges(of: base) == edges(of: own) else {
      return Phrase("%@ does not start and end with the newlines of %@", .quoted(text), .quoted(baseText))
    }
    return nil
  }

  private static func edges(of text: Bytes) -> (Bool, Bool) {
    (
      text.prefix(while: \.isWhitespace).contains(.newline),
      text.reversed().prefix(while: \.isWhitespace).contains(.newline)
    )
  }

  static func linkCount(in text: Bytes) -> Int {
    var (count, position) = (0, 0)
    while let open = text.offset(of: .openBracket, from: position), let middle = text.offset(of: "](", from: open),
      let close = text.offset(of: .closeParenthesis, from: middle)
    {
      // `^[text](inflect: true)` asks for grammar, which not every language has or needs.
      if text[open - 1] != UInt8(ascii: "^") { count += 1 }
      position = close
    }
    return count
  }

  /// The names of the tags, with a slash before a closing one's.
  private static func tags(in text: Bytes) -> [String] {
    var tags: [String] = []
    var position = 0
    while let open = text.offset(of: .lessThan, from: position), let close = text.offset(of: .greaterThan, from: open) {
      let start = text[open + 1] == .slash ? open + 2 : open + 1
      let end = text.skip(nameBytes, from: start)
      let isTag = end > start && (end == close || text[end] == .space || text[end] == .equals)
      if isTag { tags.append(text.string(in: open + 1..<end).lowercased()) }
      position = isTag ? close : open + 1
    }
    return tags
  }

  /// A word in angle brackets is a placeholder to translate, unless it is HTML or is closed somewhere.
  private static func differingTag(_ base: [String], _ own: [String]) -> String? {
    guard base != own else { return nil }
    var balance: [String: Int] = [:]
    for tag in base { balance[tag, default: 0] += 1 }
    for tag in own { balance[tag, default: 0] -= 1 }
    return (base + own).first {
      balance[$0] != 0 && ($0.hasPrefix("/") || htmlTags.contains($0) || balance["/" + $0] != nil)
    }
  }
}
