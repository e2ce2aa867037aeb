import Foundation
import SwiftParser
import SwiftSyntax

/// Reads paths from standard input and prints each literal that the two parsers do not agree on. compare-lexer.sh
/// builds it.
@main enum CompareLexer {
  /// A literal's offset, with its texts before, between and after its interpolations.
  private typealias Literals = [Int: [[UInt8]]]

  static func main() throws {
    var (files, invalid, literals, differences) = (0, 0, 0, 0)
    while let path = readLine() {
      let file = try LexedSource.read(path, data: Disk.read(path))
      let tree = Parser.parse(source: file.source.bytes.string)
      guard !tree.hasError else {
        invalid += 1
        continue
      }
      let (ours, theirs) = (self.literals(in: file), self.literals(in: tree))
      for offset in Set(ours.keys).union(theirs.keys).sorted() where ours[offset] != theirs[offset] {
        let texts = [ours, theirs].map { $0[offset]?.map { String(decoding: $0, as: UTF8.self) } ?? [] }
        print("\(path):\(file.source.position(of: offset).line): lexer \(texts[0]), SwiftSyntax \(texts[1])")
        differences += 1
      }
      files += 1
      literals += theirs.count
    }
    print(
      "\(differences) differences in \(literals) literals of \(files) files; \(invalid) more files are not valid Swift")
    exit(differences == 0 ? 0 : 1)
  }

  private static func literals(in file: LexedSource) -> Literals {
    Dictionary(
      uniqueKeysWithValues: file.tokens.indices(of: .string).map { index in
        (file[index].start, file.pieces(ofLiteral: index).map { Array($0.utf8) })
      })
  }

  private static func literals(in tree: SourceFileSyntax) -> Literals {
    var literals = Literals()
    for quote in tree.tokens(viewMode: .sourceAccurate)
    where [.stringQuote, .multilineStringQuote].contains(quote.tokenKind) {
      if let literal = quote.parent?.as(StringLiteralExprSyntax.self) {
        guard literal.openingQuote.id == quote.id else { continue }
        literals[literal.positionAfterSkippingLeadingTrivia.utf8Offset] = pieces(of: literal)
      } else if let literal = quote.parent?.as(SimpleStringLiteralExprSyntax.self), literal.openingQuote.id == quote.id
      {
        // The message of an attribute, which SwiftSyntax decodes only as an expression.
        let expression = Parser.parse(source: literal.trimmedDescription).statements.first?.item
        literals[quote.positionAfterSkippingLeadingTrivia.utf8Offset] = expression?.as(StringLiteralExprSyntax.self)
          .map(pieces)
      }
    }
    return literals
  }

  /// SwiftSyntax decodes only a literal without interpolation, so each run of text is made into one.
  private static func pieces(of literal: StringLiteralExprSyntax) -> [[UInt8]] {
    let runs = Array(literal.segments).split(omittingEmptySubsequences: false) { $0.is(ExpressionSegmentSyntax.self) }
    return runs.map { run in
      Array((literal.with(\.segments, StringLiteralSegmentListSyntax(run)).representedLiteralValue ?? "").utf8)
    }
  }
}
