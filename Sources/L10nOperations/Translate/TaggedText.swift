import L10nKit
import L10nProject

/// A text as XML for a service that takes no instructions. All that must not change stands in a tag with a number, and
/// is put back by that number, whatever the service did to the tag's content.
///
///     Feed %@ in <b>Pond</b>  ->  Feed <x id="0">%@</x> in <x id="1">&lt;b&gt;</x>Pond<x id="2">&lt;/b&gt;</x>
package struct TaggedText: Sendable {
  package static let tagName: String = "x"

  package private(set) var xml: String = ""
  private let form: Question.Form
  /// What each tag stands for.
  private var meanings: [String: String] = [:]
  private var source: [ExchangeText.Piece] = []

  /// A term of the glossary goes out as its fixed translation.
  package init(_ unit: TranslationBatch.Unit, in batch: TranslationBatch) {
    form = unit.form
    // Where English has no form for 1, "1 ducks" would mislead a service that is told nothing else.
    let counted = unit.counts.first == 1 && batch.source.identifier?.language == "en" ? CountedNoun(in: form.text) : nil
    let sent = counted?.singular ?? form.text
    let terms = batch.glossary.matches(in: sent, for: batch.target)
    let format = FormatString(sent)
    let bytes = format.bytes
    let specifiers = format.specifiers.filter { !format.looksLikeProse($0) }
    let replacements = Dictionary(terms.map { ($0.range, $0.translations[0]) }) { $1 }
    // A number in the place of the count gives the service a chance to choose the plural form.
    let count = specifiers.first(where: \.printsNumber)?.range
    let sample = (unit.counts.first { $0 > 0 } ?? unit.counts.first).map(String.init)
    let controls = bytes.indices.filter { bytes[$0] < .space && !"\t\n\r".utf8.contains(bytes[$0]) }.map { $0..<$0 + 1 }
    var offset = 0
    for range in Self.merging(
      specifiers.map(\.range) + Markup.ranges(in: sent) + terms.map(\.range) + controls)
    {
      let (id, before) = (String(meanings.count), bytes.string(in: offset..<range.lowerBound))
      let text = replacements[range] ?? bytes.string(in: range)
      let shown = XMLEscaping.text((range == count ? sample : nil) ?? text)
      xml += XMLEscaping.text(before) + "<\(Self.tagName) id=\"\(id)\">\(shown)</\(Self.tagName)>"
      source += [.text(before), .code(ExchangeText.Code(id: id, meaning: nil))]
      meanings[id] = text
      offset = range.upperBound
    }
    xml += XMLEscaping.text(bytes.string(in: offset..<bytes.count))
  }

  /// The translation as plain text, or nil if it is no XML or has a tag that was not sent.
  package func restoring(_ answer: String) -> String? {
    guard answer.contains(byte: .lessThan) || answer.contains(byte: .ampersand) else { return answer }
    guard let tree = try? XMLTree(SourceText(path: "", bytes: Bytes("<text>\(answer)</text>"))) else { return nil }
    var pieces: [ExchangeText.Piece] = []
    for node in tree.root.nodes {
      switch node {
      case .text(let text): pieces.append(.text(text))
      case .element(let element) where element.name == Self.tagName:
        pieces.append(.code(ExchangeText.Code(id: element["id"] ?? "", meaning: nil)))
      default: return nil
      }
    }
    return ExchangeText(pieces: pieces).resolved(
      with: meanings, translating: ExchangeText(pieces: source), by: form.arguments)
  }

  /// The ranges in order, with those that overlap made one, as a link's address and a specifier in it do.
  private static func merging(_ ranges: [Range<Int>]) -> [Range<Int>] {
    ranges.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, range in
      guard let last = merged.last, range.lowerBound < last.upperBound else { return merged.append(range) }
      merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
    }
  }
}
