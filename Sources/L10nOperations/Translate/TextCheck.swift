import Foundation
import L10nKit
import L10nProject

/// Compares one text of an answer with the base text that it translates.
struct TextCheck {
  /// No language needs more than this many times the bytes. A model that does has run on, or explained itself.
  private static let mostGrowth: Int = 12
  private static let slackInBytes: Int = 120

  private let form: Question.Form
  private let base: Message

  init(_ form: Question.Form, of base: Message) {
    self.form = form
    self.base = base
  }

  func fault(in text: String) -> (rule: RuleName, reason: Phrase)? {
    let (own, source) = (Phrase.Argument.quoted(text), Phrase.Argument.quoted(form.text))
    if text.isBlank { return (.emptyValue, Phrase("no translation of %@ came back", source)) }
    if text.utf8.count > Self.mostGrowth * form.text.utf8.count + Self.slackInBytes {
      return (.untranslated, Phrase("%@ is far too long to be a translation of %@", own, source))
    }
    if text.unicodeScalars.contains(where: { $0.isDamage && !form.text.unicodeScalars.contains($0) }) {
      return (.encoding, Phrase("%@ holds control or replacement characters", own))
    }
    if text == form.rejection?.text { return (.untranslated, Phrase("a reviewer has rejected %@", own)) }
    if let entity = Entities.spellings(in: text).first, Entities.spellings(in: form.text).isEmpty {
      return (.markupMismatch, adds(entity, text))
    }
    if text.contains(byte: .percent) || form.text.contains(byte: .percent), let reason = argumentFault(in: text) {
      return (.formatMismatch, reason)
    }
    if Self.isJSON(form.text), !Self.isJSON(text) {
      return (.markupMismatch, Phrase("%@ is not JSON, as %@ is", own, source))
    }
    return markupFault(in: text).map { (.markupMismatch, $0) }
  }

  private static func isJSON(_ text: String) -> Bool {
    (text.hasPrefix("{") || text.hasPrefix("[")) && (try? JSONSerialization.jsonObject(with: Data(text.utf8))) != nil
  }

  private func argumentFault(in text: String) -> Phrase? {
    let (wanted, given) = (arguments(in: form.text), arguments(in: text))
    let identities = Set(given.map(\.identity))
    if let lost = wanted.first(where: { !identities.contains($0.identity) }) { return lacks(lost.spelling, text) }
    // A form may print the count that the base's form spells out, as for "A duck". The checks of `import` see to it
    // that such an argument is passed.
    guard form.path.steps.isEmpty || !base.forms.contains(where: { $0.text.contains(byte: .percent) }) else {
      return nil
    }
    let known = Set(wanted.map(\.identity))
    return given.first { !known.contains($0.identity) }.map { adds($0.spelling, text) }
  }

  /// Each specifier with what it means, so that `%2$@` equals the second `%@`.
  private func arguments(in text: String) -> [(identity: String, spelling: String)] {
    let format = FormatString(text)
    let own = format.specifiers.filter { $0.kind == .ownArgument }.map(format.spelling)
    return own.map { ($0, $0) }
      + form.arguments(in: format).map { specifier, position in
        let spelling = format.spelling(of: specifier)
        return ("\(position) \(Self.withoutPositions(spelling))", spelling)
      }
  }

  private func markupFault(in text: String) -> Phrase? {
    func pieces(in text: String) -> [String] {
      Markup.ranges(in: text).map { [bytes = Bytes(text)] in Self.withoutPositions(bytes.string(in: $0)) }
    }
    let (wanted, given) = (pieces(in: form.text), pieces(in: text))
    guard wanted != given else { return nil }
    var surplus: [String: Int] = [:]
    for piece in wanted { surplus[piece, default: 0] -= 1 }
    for piece in given { surplus[piece, default: 0] += 1 }
    if let lost = wanted.last(where: { surplus[$0, default: 0] < 0 }) { return lacks(lost, text) }
    if let added = given.last(where: { surplus[$0, default: 0] > 0 }) { return adds(added, text) }
    guard Markup.isWellNested(wanted), !Markup.isWellNested(given) else { return nil }
    return Phrase("%@ has the tags or links of %@ in an order that breaks them", .quoted(text), .quoted(form.text))
  }

  private func lacks(_ piece: String, _ text: String) -> Phrase {
    Phrase("%@ lacks the %@ of %@", .quoted(text), .quoted(piece), .quoted(form.text))
  }

  private func adds(_ piece: String, _ text: String) -> Phrase {
    Phrase("%@ has a %@ that %@ has not", .quoted(text), .quoted(piece), .quoted(form.text))
  }

  private static func withoutPositions(_ text: String) -> String {
    guard text.contains(byte: .dollar) else { return text }
    let format = FormatString(text)
    let edits = format.specifiers.filter { $0.position != nil }.compactMap { specifier -> TextEdit? in
      let start = specifier.range.lowerBound + 1
      return format.bytes.offset(of: .dollar, from: start).map { TextEdit(removing: start..<$0 + 1) }
    }
    return format.bytes.applying(edits).string
  }
}

extension Unicode.Scalar {
  /// Whether no text for users holds it: a control character, U+FFFD or a noncharacter.
  fileprivate var isDamage: Bool {
    (value < 0x20 && self != "\n" && self != "\t") || (0x7F..<0xA0).contains(value) || (0xFFFD...0xFFFF).contains(value)
  }
}
