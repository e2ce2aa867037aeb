import L10nKit

/// One whole text of a sentence, which is one entry of a table. A choice by a count that it prints makes its plural
/// forms.
package struct TextVariant {
  package let arguments: [Sentence.Value]
  /// The argument that selects the plural form, from 1.
  package private(set) var countPosition: Int?
  private let pieces: [Sentence.Piece]
  private let decisions: Sentence.Decisions
  private let count: Sentence.Condition.Count?
  /// The base language's text for many.
  private let parts: [Sentence.Piece]

  /// - Parameter counts: What the choices ask that `decisions` leaves open.
  init(_ sentence: Sentence, decisions: Sentence.Decisions, counts: [Sentence.Condition.Count], texts: Sentence.Texts)
    throws
  {
    guard Set(counts.map(\.code)).count <= 1, Set(counts.map(\.takesZeroAsOne)).count <= 1 else {
      throw L10nError(Phrase("more than one count chooses its words"))
    }
    var singular = decisions
    singular.isOne = true
    guard let many = decisions.parts(of: sentence.pieces, texts: texts),
      let one = singular.parts(of: sentence.pieces, texts: texts)
    else { throw L10nError(Phrase("its specifiers do not fit its arguments")) }
    (pieces, self.decisions, count, parts) = (sentence.pieces, decisions, counts.first, many)
    let shown = many.compactMap(\.value)
    switch sentence.frame {
    case .format(let given), .lookups(_, _, let given): arguments = given
    case .string, .key: arguments = shown
    }
    guard let count else { return }
    guard shown.contains(where: { $0.code == count.code && $0.isInteger }),
      let index = arguments.firstIndex(where: { $0.code == count.code })
    else { throw Self.uncertainCount(count.code) }
    // Each argument is worked out for every count, and `ducks[1]` would trap for one duck.
    guard Set(one.compactMap(\.value?.code) + [count.code]) == Set(shown.map(\.code)) else {
      throw L10nError(Phrase("its singular and its plural show different values"))
    }
    // In `"\(count) \(noun)\(count == 1 ? "" : "s")"` only English can make the plural.
    let visible = many.filter { $0.text != "" }
    for (part, next) in zip(visible, visible.dropFirst()) where next.text == "s" || next.text == "es" {
      if let noun = part.value, !noun.isInteger { throw Self.englishWord(noun.code) }
    }
    countPosition = index + 1
  }

  static func englishWord(_ code: String) -> L10nError {
    L10nError(Phrase("`%@` would put an English word into every translation", .text(code.escapingControls)))
  }

  package static func uncertainCount(_ code: String) -> L10nError {
    L10nError(Phrase("the type of `%@` is not certain; write `Int(…)` around a count", .text(code.escapingControls)))
  }

  /// The text for many, as a key has it.
  package var text: String {
    let format = format(parts)
    return arguments.isEmpty ? format.replacing("%%", with: "%") : format
  }

  /// Each value of an unknown type, with the text that follows it.
  package var untypedValues: [(code: String, following: String)] {
    zip(parts, parts.dropFirst()).compactMap { part, next in
      guard let value = part.value, value.isUntyped, case .text(let text) = next else { return nil }
      return (value.code, text)
    }
  }

  /// The text of each plural category in the language of `texts`, or only that of `other`.
  package func forms(texts: Sentence.Texts) -> [PluralCategory: String]? {
    let categories: [PluralCategory] = count.map { ($0.takesZeroAsOne ? [.zero] : []) + [.one, .other] } ?? [.other]
    let forms = categories.compactMap { category -> (PluralCategory, String)? in
      var decisions = decisions
      decisions.isOne = category != .other
      guard let parts = decisions.parts(of: pieces, texts: texts) else { return nil }
      let text = format(category == .one ? printingCount(in: parts) : parts, isNumbered: arguments.count > 1)
      return (category, arguments.isEmpty ? text.replacing("%%", with: "%") : text)
    }
    return forms.count == categories.count ? Dictionary(forms) { $1 } : nil
  }

  /// A Swift literal that interpolates the values.
  /// - Parameter code: What goes between an interpolation's parentheses.
  package func literal(code: (Sentence.Value) -> String) -> String {
    let contents = parts.map { part in
      guard case .text(let text) = part else { return part.value.map { "\\(" + code($0) + ")" } ?? "" }
      return String(
        Syntax.Language.swift.literal(text.replacing("%%", with: "%")).unicodeScalars.dropFirst().dropLast())
    }
    return "\"" + contents.joined() + "\""
  }

  private func format(_ parts: [Sentence.Piece], isNumbered: Bool = false) -> String {
    let values = parts.compactMap(\.value)
    let isInOrder = values.map(\.code) == arguments.prefix(values.count).map(\.code)
    var next = 0
    return parts.map { part in
      guard let value = part.value else { return part.text ?? "" }
      next += 1
      let position = isInOrder ? next : (arguments.firstIndex { $0.code == value.code } ?? 0) + 1
      return isNumbered || !isInOrder ? "%\(position)$" + value.specifier.dropFirst() : value.specifier
    }.joined()
  }

  /// "1 goose" as "%lld goose", since other languages use that form for 21 too.
  private func printingCount(in parts: [Sentence.Piece]) -> [Sentence.Piece] {
    guard !parts.contains(where: { $0.value?.code == count?.code }),
      let counter = self.parts.first(where: { $0.value?.code == count?.code })
    else { return parts }
    var isDone = false
    return parts.flatMap { part -> [Sentence.Piece] in
      guard !isDone, case .text(let text) = part,
        case let words = text.split(separator: " ", omittingEmptySubsequences: false),
        let index = words.firstIndex(of: "1")
      else { return [part] }
      isDone = true
      return [
        .text((words[..<index] + [""]).joined(separator: " ")), counter,
        .text(([""] + words[(index + 1)...]).joined(separator: " ")),
      ]
    }
  }
}
