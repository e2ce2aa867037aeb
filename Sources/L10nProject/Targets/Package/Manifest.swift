import L10nExtraction
import L10nKit

/// A Package.swift as tokens. It is never run, so only literals and constants made of them have a value.
struct Manifest {
  /// A call such as `.target(name: "Pond")`.
  struct Call {
    fileprivate let arguments: [LexedSource.Argument]
    let location: Location

    var argumentCount: Int { arguments.count }

    subscript(label: Symbol) -> Range<Int>? { arguments.first { $0.label == label }?.value }
  }

  private let file: LexedSource
  private var constants: [Symbol: Range<Int>] = [:]
  /// How many constants one value may go through. It also ends those that refer to themselves.
  private static let longestChain: Int = 64

  init(_ source: SourceText) {
    file = LexedSource.lex(source, as: .swift)
    for keyword in file.names("let") + file.names("var") {
      guard let name = file.symbol(at: keyword + 1),
        let equals = file.first(
          in: keyword + 2..<endOfStatement(from: keyword + 1), where: { file.symbol(at: $0) == "=" })
      else { continue }
      constants[name] = equals + 1..<endOfStatement(from: equals + 1)
    }
  }

  func calls(of name: Symbol) -> [Call] {
    file.names(name).filter { file[$0 + 1].kind == .openParenthesis && file.symbol(at: $0 - 1) != "func" }.map {
      Call(arguments: file.arguments(in: $0 + 1), location: file.location(at: $0))
    }
  }

  func text(_ expression: Range<Int>?) -> String? {
    var budget = Self.longestChain
    return expression.flatMap { text($0, budget: &budget) }
  }

  /// The texts of a list. An element that is a call, such as `.product(name:)` or `.copy(_:)`, gives its first one.
  /// - Parameter name: The only call whose text counts.
  func texts(_ expression: Range<Int>?, inCallsOf name: Symbol? = nil) -> [String] {
    var pending = expression.map(terms) ?? []
    var seen: Set<Range<Int>> = []
    var texts: [String] = []
    while let term = pending.popLast() {
      guard seen.insert(term).inserted else { continue }
      if let text = text(term) {
        texts.append(text)
      } else if file[term.lowerBound].kind == .openBracket {
        pending += file.arguments(in: term.lowerBound).map(\.value)
      } else if let call = file.first(in: term, where: { file[$0].kind == .openParenthesis }) {
        guard name == nil || file.symbol(at: call - 1) == name else { continue }
        pending += file.arguments(in: call).prefix(1).map(\.value)
      } else if let value = constant(term) {
        pending += terms(value)
      }
    }
    return texts.reversed()
  }

  private func text(_ expression: Range<Int>, budget: inout Int) -> String? {
    var result = ""
    for term in terms(expression) {
      budget -= 1
      guard budget > 0 else { return nil }
      if file[term.lowerBound].kind == .string, file.after(term.lowerBound) == term.upperBound {
        let groups = file.interpolations(ofLiteral: term.lowerBound)
        for (index, piece) in file.pieces(ofLiteral: term.lowerBound).enumerated() {
          guard let value = index < groups.count ? text(file.contents(of: groups[index]), budget: &budget) : "" else {
            return nil
          }
          result += piece + value
        }
      } else {
        guard let value = constant(term).flatMap({ text($0, budget: &budget) }) else { return nil }
        result += value
      }
    }
    return result
  }

  /// The value behind `name`, `.name` or `Type.name`.
  private func constant(_ term: Range<Int>) -> Range<Int>? {
    guard term.allSatisfy({ file[$0].kind == .name || file[$0].kind == .period }) else { return nil }
    return term.last.flatMap(file.symbol).flatMap { constants[$0] }
  }

  private func terms(_ sum: Range<Int>) -> [Range<Int>] { file.split(sum) { file.symbol(at: $0) == "+" } }

  private func endOfStatement(from start: Int) -> Int {
    var end = file.after(start)
    while !file[end].startsLine || file.symbol(at: end) == "+", file[end].kind != .close, file[end].kind != .semicolon {
      end = file.after(end)
    }
    return end
  }
}
