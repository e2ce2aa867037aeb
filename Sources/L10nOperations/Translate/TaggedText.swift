import L10nKit
import L10nProject

/// A text as XML for a service that takes no instructions. All that must not change stands in a tag with a number, and
/// is put back by that number, whatever the service did to the tag's content.
///
///     Feed %@ in <b>Pond</b>  ->  Feed <x id="0">%@</x> in <x id="1">&lt;b&gt;</x>Pond<x id="2">&lt;/b&gt;</x>
package struct TaggedText: Sendable {
  private struct Piece: Sendable {
    let text: String
    /// The text with the positions of its specifiers written out, for an answer that changes their order.
    let numbered: String
  }

  package static let tagName: String = "x"

  package private(set) var xml: String = ""
  private var pieces: [Piece] = []

  /// A term of the glossary goes out as its fixed translation.
  package init(_ unit: TranslationBatch.Unit, in batch: TranslationBatch) {
    let terms = batch.glossary.matches(in: unit.form.text, for: batch.target)
    let format = FormatString(unit.form.text)
    let bytes = format.bytes
    let specifiers = format.specifiers.filter { !format.looksLikeProse($0) }
    let positions = Dictionary(
      unit.form.arguments(in: format).filter { $0.specifier.position == nil }.map { ($0.range.lowerBound, $1) }
    ) { $1 }
    let replacements = Dictionary(terms.map { ($0.range, $0.translations[0]) }) { $1 }
    // A number in the place of the count gives the service a chance to choose the plural form.
    let count = specifiers.first(where: \.printsNumber)?.range
    let sample = (unit.counts.first { $0 > 0 } ?? unit.counts.first).map(String.init)
    let controls = bytes.indices.filter { bytes[$0] < .space && !"\t\n\r".utf8.contains(bytes[$0]) }.map { $0..<$0 + 1 }
    var offset = 0
    for range in Self.merging(
      specifiers.map(\.range) + Markup.ranges(in: unit.form.text) + terms.map(\.range) + controls)
    {
      let text = replacements[range] ?? bytes.string(in: range)
      let numbers = range.compactMap { start in
        positions[start].map { TextEdit(inserting: "\($0)$", at: start - range.lowerBound + 1) }
      }
      let shown = XMLEscaping.text((range == count ? sample : nil) ?? text)
      xml += XMLEscaping.text(bytes.string(in: offset..<range.lowerBound))
      xml += "<\(Self.tagName) id=\"\(pieces.count)\">\(shown)</\(Self.tagName)>"
      pieces.append(Piece(text: text, numbered: numbers.isEmpty ? text : bytes.slice(range).applying(numbers).string))
      offset = range.upperBound
    }
    xml += XMLEscaping.text(bytes.string(in: offset..<bytes.count))
  }

  /// The translation as plain text, or nil if it is no XML or has a tag that was not sent.
  package func restoring(_ answer: String) -> String? {
    guard answer.contains(byte: .lessThan) || answer.contains(byte: .ampersand) else { return answer }
    guard let tree = try? XMLTree(SourceText(path: "", bytes: Bytes("<text>\(answer)</text>"))) else { return nil }
    var (plain, numbered, order) = ("", "", [Int]())
    for node in tree.root.nodes {
      switch node {
      case .text(let text):
        plain += text
        numbered += text
      case .element(let element):
        guard element.name == Self.tagName, let index = element["id"].flatMap({ Int($0) }),
          pieces.indices.contains(index)
        else { return nil }
        plain += pieces[index].text
        numbered += pieces[index].numbered
        if pieces[index].text != pieces[index].numbered { order.append(index) }
      case .comment: return nil
      }
    }
    return zip(order, order.dropFirst()).allSatisfy { $0 < $1 } ? plain : numbered
  }

  /// The ranges in order, with those that overlap made one, as a link's address and a specifier in it do.
  private static func merging(_ ranges: [Range<Int>]) -> [Range<Int>] {
    ranges.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { merged, range in
      guard let last = merged.last, range.lowerBound < last.upperBound else { return merged.append(range) }
      merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
    }
  }
}
