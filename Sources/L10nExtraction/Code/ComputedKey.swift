import L10nKit

/// Works out which keys the expressions of one file that are not literals could come to.
struct ComputedKey {
  /// What a lookup could ask for, and for one key, where that is spelled.
  typealias Reach = (reach: ComputedLookup.Reach, definition: KeyDefinition?)

  let evaluator: Evaluator
  private let resolver: NameResolver

  static let anyKey: ComputedLookup.Reach = .pattern(["", ""])
  /// How many values that are given to variables and parameters are followed for one key.
  private static let mostSources: Int = 512

  init(resolver: NameResolver, vocabulary: Vocabulary) {
    self.resolver = resolver
    evaluator = Evaluator(resolver) { Self.isFinishedText($0, resolver: resolver, vocabulary: vocabulary) }
    isFinished = { Self.isFinishedText($0, resolver: resolver, vocabulary: vocabulary) }
  }

  private let isFinished: (Node) -> Bool

  /// Empty if the value is plainly no key.
  func reaches(of value: Value) -> [Reach] {
    var (reaches, seen) = ([Reach](), Set<ComputedLookup.Reach>())
    var (pending, followed, sources) = (Array(value.choices.reversed()), Set<Node>(), 0)
    while let value = pending.popLast() {
      let origin = value.origin
      var reach = Self.anyKey
      switch value.content {
      case .text(let text): reach = origin.kind == .string && !origin.isInterpolated ? .literals : .pattern([text])
      case .pattern(let pieces): reach = .pattern(pieces)
      case _ where value.isNil: continue
      // An accessor may be a key instead of a finished text, and then its literal keeps that key.
      case _ where isFinished(origin):
        guard origin.startOfChain.isAccessorRoot(resolver) else { continue }
        reach = .literals
      case _ where origin.name == "rawValue": if !isForeign(origin) { reach = .names }
      default:
        let holders = origin.kind.isReference ? resolver.candidates(for: origin) : []
        let given = holders.filter { followed.insert($0).inserted }.map(resolver.values(givenTo:))
        sources += given.reduce(0) { $0 + ($1?.count ?? 0) }
        guard !holders.isEmpty, origin.kind != .call, resolver.resolve(origin, depth: 0).isCertain,
          !given.contains(nil),
          sources <= Self.mostSources
        else { break }
        pending += given.flatMap { $0 ?? [] }.flatMap { evaluator.value(of: $0).choices }
        // Interface files give an inspectable property its values, and their texts count as literals.
        reach = .literals
      }
      guard reach != Self.anyKey, reach.pieces?.allSatisfy(\.isEmpty) != true || reach.pieces?.count == 1 else {
        return [(Self.anyKey, nil)]
      }
      if seen.insert(reach).inserted, reach != .pattern([""]) {
        reaches.append((reach, origin.kind == .enumCase ? KeyDefinition(origin) : nil))
      }
    }
    return reaches
  }

  /// Whether a raw value's type is declared outside the sources, which then do not show its values.
  private func isForeign(_ rawValue: Node) -> Bool {
    let subject = rawValue.receiver ?? rawValue.enclosingType
    let stated = subject?.receiver.flatMap { $0.isCapitalized && $0.name != "Self" ? $0.name : nil }
    let type = subject.flatMap(resolver.type(of:))?.name ?? stated
    return type.map { SwiftTypes.specifiers[$0] == nil && !resolver.declaresType($0) } ?? false
  }

  /// Code passes finished text as a key to have its Markdown rendered, and means no entry by it.
  private static func isFinishedText(_ node: Node, resolver: NameResolver, vocabulary: Vocabulary) -> Bool {
    guard node.kind == .call || node.kind == .member else { return false }
    return node.name == "NSLocalizedString" || node.arguments.first?.label == "localized"
      || (node.receiver != nil && node.startOfChain.isAccessorRoot(resolver))
      || (vocabulary.hasLearned(node.name)
        && vocabulary.learnedShapes(named: node.name, for: node).contains { shape in
          shape.origin == .wrapper && shape.defaults.result == .plain && shape.bind(node) != nil
            && (node.kind == .call || node.receiver?.kind == .string)
        })
  }
}

extension Node {
  /// Whether it names a type that a generated file of accessors declares, as SwiftGen's does `L10n`.
  fileprivate func isAccessorRoot(_ resolver: NameResolver) -> Bool {
    kind == .name && isCapitalized
      && resolver.members(named: name, of: NameResolver.global, near: syntax).first?.syntax.isGenerated == true
  }
}
