import L10nKit
import L10nProject

/// A number before a plural noun in an English text, as in "%lld ducks left", which has to vary with that number.
package struct CountedNoun: Sendable {
  private struct Word {
    let range: Range<Int>
    /// In lower case.
    let text: Substring
  }

  private static let mostAdjectives: Int = 2

  /// As the text spells it.
  package let noun: String
  private let format: FormatString
  private let count: FormatString.NumberedSpecifier
  /// Whether Xcode makes the format key of its plural.
  private var isInCatalog: Bool = true
  /// The text for 1, if that is certain.
  let singular: String?

  package init?(in text: String) {
    guard text.contains(byte: .percent) else { return nil }
    let format = FormatString(text)
    let counts = format.numbered().filter { Self.isCount($0.specifier, in: format) }
    guard !counts.isEmpty else { return nil }
    let words = Prose.words(in: format).map {
      Word(range: $0, text: Substring(format.bytes.string(in: $0).lowercased()))
    }
    let found = counts.compactMap { count in
      Self.noun(after: count.specifier, among: words, in: format.bytes).map { (count, $0) }
    }
    guard let (count, index) = found.first else { return nil }
    self.format = format
    self.count = count
    noun = format.bytes.string(in: words[index].range)
    // Two counts need a variable each.
    singular =
      found.count == 1 ? Self.singular(of: format.bytes, words: words, noun: index, count: count.specifier) : nil
  }

  /// Nil unless the entry is a plain English text that code looks up.
  package init?(in entry: Entry, of contents: TableContents) {
    guard contents.table.kind == .code, contents.baseLanguage.identifier?.language == "en", entry.needsTranslation,
      let text = entry.message.plainText, !(entry.isImplicit && entry.key.isIdentifier)
    else { return nil }
    self.init(in: text)
    if Self.namesForm(entry.key) { return nil }
    isInCatalog = contents.table.catalog != nil
  }

  /// The entry with both English forms. Nil where the singular is not certain.
  package var plural: Message? {
    singular.flatMap { plural(one: $0, other: format.bytes.string.replacing("(s)", with: "s")) }
  }

  /// The entry as a plural that has the text as it is in both forms.
  package var uninflected: Message? { uninflected(format.bytes.string) }

  /// The same for a translation of the text.
  func uninflected(_ text: String) -> Message? { plural(one: text, other: text) }

  private func plural(one: String, other: String) -> Message? {
    let plural = Message.plural(one: one, other: other, countPosition: count.position)
    return isInCatalog ? plural : plural.namingEarlierArguments
  }

  /// Whether a translation prints the count. A plural takes its argument and type from the number that it prints, so
  /// "Einige Enten" would read a `%d` as `%lld`, and a text with only another number would vary with that.
  func isPrinted(in text: String) -> Bool {
    FormatString(text).numbered().contains { $0.position == count.position && $0.specifier.printsNumber }
  }

  /// Whether the app chooses among keys such as `ducks.few` and `ducks.other` by itself.
  private static func namesForm(_ key: Key) -> Bool {
    guard !key.text.contains(byte: .space), let last = key.text.split(whereSeparator: { !$0.isLetter }).last else {
      return false
    }
    return PluralCategory(rawValue: last.lowercased()) != nil && last.count < key.text.count
  }

  private static func isCount(_ specifier: FormatString.Specifier, in format: FormatString) -> Bool {
    guard case .value(.integer) = specifier.kind, let last = specifier.conversion.last, "diu".contains(last) else {
      return false
    }
    // Not the end of "1.%d", "#%d" or "%d:%02d".
    let before = format.bytes[specifier.range.lowerBound - 1]
    return !format.looksLikeProse(specifier) && specifier.width == nil && !".#:".utf8.contains(before)
      && !before.isLetter
  }

  private static func noun(after count: FormatString.Specifier, among words: [Word], in text: Bytes) -> Int? {
    let first = words.partitionPoint { $0.range.lowerBound >= count.range.upperBound }
    // "Step %d requires" and "Page %d results" number a thing, and count nothing.
    if first > 0, words[first - 1].range.upperBound + 1 == count.range.lowerBound,
      English.labels.contains(words[first - 1].text)
    {
      return nil
    }
    var end = count.range.upperBound
    for index in first..<min(first + mostAdjectives + 1, words.count) {
      let word = words[index]
      guard word.range.lowerBound == end + 1, text[end] == .space else { return nil }
      end = word.range.upperBound
      if English.isPluralNoun(word.text) || text.has("(s)", at: end) { return index }
      guard English.mayDescribeNoun(word.text) else { return nil }
    }
    return nil
  }

  private static func singular(of text: Bytes, words: [Word], noun index: Int, count: FormatString.Specifier) -> String?
  {
    let noun = words[index]
    var edits: [TextEdit] = []
    if text.has("(s)", at: noun.range.upperBound) {
      edits.append(TextEdit(removing: noun.range.upperBound..<noun.range.upperBound + 3))
    } else if let singular = English.singular(of: text.string(in: noun.range)) {
      edits.append(TextEdit(replacing: noun.range, with: singular))
    } else {
      return nil
    }
    let first = words.partitionPoint { $0.range.lowerBound >= count.range.upperBound }
    let (before, after) = (words[..<first], words[(index + 1)...])
    let end = edits[0].range.upperBound
    let next = after.first.flatMap { text[end] == .space && $0.range.lowerBound == end + 1 ? $0 : nil }
    // The verb of "There are %d ducks" or of "%d ducks are here".
    let verb = before.map(\.text) == ["there", "are"] ? before.last : before.isEmpty ? next : nil
    let agreeing = verb.flatMap { verb in
      English.singularVerbs[verb.text].map { TextEdit(replacing: verb.range, with: $0) }
    }
    let others = (before + after).filter { $0.range != agreeing?.range }
    guard !others.contains(where: { English.showsNumber($0.text) || $0.text == noun.text }),
      text.string.ranges(of: "(s)").count <= (edits[0].replacement.isEmpty ? 1 : 0)
    else { return nil }
    // An unknown word may be a verb, as in "%d ducks swim", also after a phrase such as "in the pond".
    if let next, next.range != agreeing?.range {
      guard English.needsNoAgreement(next.text) else { return nil }
      if before.isEmpty, English.prepositions.contains(next.text), after.count > 3 { return nil }
    }
    return text.applying((edits + [agreeing].compactMap(\.self)).sorted { $0.range.lowerBound < $1.range.lowerBound })
      .string
  }
}

extension Message {
  /// A plural of two whole texts, in a shape that every format takes.
  /// - Parameter countPosition: The argument that chooses the form, from 1.
  package static func plural(one: String, other: String, countPosition: Int) -> Message {
    let numbers = FormatString(other).numbered().filter(\.specifier.printsNumber)
    func forms(_ spelling: (String) -> String) -> Message {
      Message(
        .variants(
          .plural, [("one", one), ("other", other)].map { Variant(name: $0, message: Message(text: spelling($1))) }))
    }
    // Xcode takes a plural's first number for its count, and refuses one that prints numbers of two types.
    guard Set(numbers.map(\.position)).count > 1 else { return forms(\.self) }
    let conversion = numbers.first { $0.position == countPosition }?.specifier.conversion
    let variable = Substitution(name: "count", specifier: conversion, message: forms { FormatString($0).withPositions })
    return Message(.text("%\(countPosition)$#@count@"), substitutions: [variable]).catalogShaped
  }
}
