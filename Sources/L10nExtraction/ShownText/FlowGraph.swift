import L10nKit

/// All that becomes of a text, over every way that it can take.
struct Reach: Sendable {
  struct Facts: OptionSet, Sendable {
    let rawValue: UInt16

    // What holds on a way that the text is sure to take.
    static let shown: Facts = Facts(rawValue: 1 << 0)
    static let lookedUp: Facts = Facts(rawValue: 1 << 1)
    static let data: Facts = Facts(rawValue: 1 << 2)
    static let compared: Facts = Facts(rawValue: 1 << 3)
    static let logged: Facts = Facts(rawValue: 1 << 4)
    static let error: Facts = Facts(rawValue: 1 << 5)
    /// It goes where the project passes localized text too.
    static let amongLocalized: Facts = Facts(rawValue: 1 << 6)
    static let captionName: Facts = Facts(rawValue: 1 << 7)
    static let appended: Facts = Facts(rawValue: 1 << 8)
    static let describesError: Facts = Facts(rawValue: 1 << 12)
    // What holds on a way that it may take.
    static let maybeShown: Facts = Facts(rawValue: 1 << 9)
    static let joined: Facts = Facts(rawValue: 1 << 10)
    /// Not all that is done with it is known to be display.
    static let obstructed: Facts = Facts(rawValue: 1 << 11)
    static let shownAsKey: Facts = Facts(rawValue: 1 << 13)
    /// It is tested for being one of the graph's `needles`.
    static let tested: Facts = Facts(rawValue: 1 << 14)

    fileprivate static let possible: Facts = [.maybeShown, .joined, .obstructed, .shownAsKey, .tested]
  }

  var facts: Facts = []
  /// One of the sinks, a sure one if there is any.
  var sink: Node?
  /// One use that is not known to be display.
  var obstacle: Edge?

  /// - Returns: Whether that added a fact.
  fileprivate mutating func add(_ other: Reach, isGuess: Bool = false) -> Bool {
    let new = (isGuess ? other.facts.intersection(.possible) : other.facts).subtracting(facts)
    if !new.isDisjoint(with: [.shown, .maybeShown]) { sink = other.sink }
    if !new.isDisjoint(with: [.obstructed, .data]) { obstacle = other.obstacle ?? obstacle }
    facts.formUnion(new)
    return !new.isEmpty
  }
}

/// The variables that some literals reach, each with all that becomes of its text.
///
/// It is explored forwards from the literals, and facts then flow backwards. A variable gains each fact once, so the
/// work is linear in the edges.
struct FlowGraph: Sendable {
  /// Each variable's place in `reaches`.
  private var numbers: [Variable: Int] = [:]
  private var reaches: [Reach] = []
  /// Where each leads that reaches a test, and the tests of its own.
  private var steps: [Int: (successors: [Int], needles: [(test: Node, text: String)])] = [:]
  private let localized: LocalizedPlaces
  private let debugging: Set<Node>
  /// The constants that some text is tested for being, each with its test.
  private(set) var needles: [(test: Node, text: String)] = []

  /// In variables and tests, which keeps the work for many texts linear.
  private static let longestSearch: Int = 256

  /// - Parameters:
  ///   - debugging: The files whose views may be for developers alone.
  ///   - isDoubtful: The variables that are followed only to learn whether something keeps a text from being wrapped,
  ///     and so no further than the first such thing.
  init(
    from sources: [Edge], reader: EdgeReader, files: [Syntax], localized: LocalizedPlaces = LocalizedPlaces([]),
    debugging: Set<Node> = [], skipping isSkipped: @escaping @Sendable (Variable) -> Bool = { _ in false },
    doubting isDoubtful: @escaping @Sendable (Variable) -> Bool = { _ in false }
  ) {
    (self.localized, self.debugging) = (localized, debugging)
    needles = sources.compactMap(\.needle)
    var ownNeedles: [Int: [(test: Node, text: String)]] = [:]
    var index = ReadIndex(reader: reader, files: files, skipping: isSkipped)
    var (numbers, variables, predecessors) = ([Variable: Int](), [Variable](), [[Int]]())
    var (frontier, waiting, order) = ([Int](), [Int](), [Int]())
    @discardableResult func discover(_ variable: Variable) -> Int {
      if let number = numbers[variable] { return number }
      let number = variables.count
      numbers[variable] = number
      variables.append(variable)
      predecessors.append([])
      if index.isPrepared(variable) { frontier.append(number) } else { waiting.append(number) }
      return number
    }
    for variable in sources.compactMap(\.variable) where !isSkipped(variable) { discover(variable) }
    while !frontier.isEmpty || !waiting.isEmpty {
      // Each scan reads all sources, so it waits until nothing else is left to do.
      if frontier.isEmpty {
        index.prepare(for: waiting.map { variables[$0] })
        swap(&frontier, &waiting)
      }
      let steps = frontier.parallelMap { [index, variables, self] number in
        let endsAtObstacle = isDoubtful(variables[number])
        var edges: [Edge] = []
        for more in index.edges(from: variables[number]) {
          guard !endsAtObstacle || !ownReach(of: more).facts.contains(.obstructed) else {
            return (number, ownReach(of: more), [Variable](), [(test: Node, text: String)]())
          }
          edges += more
        }
        let successors = edges.compactMap(\.variable).uniqued().filter { !isSkipped($0) }
        return (number, ownReach(of: edges), successors, edges.compactMap(\.needle))
      }
      order += frontier
      frontier = []
      reaches += repeatElement(Reach(), count: variables.count - reaches.count)
      for (number, reach, successors, found) in steps {
        needles += found
        if !found.isEmpty { ownNeedles[number] = found }
        reaches[number] = reach
        for successor in successors {
          let other = discover(successor)
          predecessors[other].append(number)
        }
      }
    }
    self.numbers = numbers
    // In the order of discovery, so that the sink which a finding names is a near one.
    var next = 0
    while next < order.count, case let number = order[next] {
      next += 1
      let (reach, isGuess) = (variables[number].passingOn(reaches[number]), variables[number].isGuess)
      for predecessor in predecessors[number] where reaches[predecessor].add(reach, isGuess: isGuess) {
        order.append(predecessor)
      }
    }
    for number in reaches.indices where reaches[number].facts.contains(.tested) {
      self.steps[number, default: ([], [])].needles = ownNeedles[number] ?? []
      for predecessor in predecessors[number] { self.steps[predecessor, default: ([], [])].successors.append(number) }
    }
  }

  /// The nearest tests on the ways of one text.
  func needles(after edges: [Edge]) -> [(test: Node, text: String)] {
    var (found, pending) = (edges.compactMap(\.needle), edges.compactMap { $0.variable.flatMap { numbers[$0] } }[...])
    var seen: Set<Int> = []
    while seen.count + found.count < Self.longestSearch, let number = pending.popFirst() {
      guard seen.insert(number).inserted, let step = steps[number] else { continue }
      found += step.needles.prefix(Self.longestSearch)
      pending += step.successors.prefix(Self.longestSearch)
    }
    return found
  }

  func reach(of edges: [Edge]) -> Reach {
    var reach = ownReach(of: edges)
    for variable in edges.compactMap(\.variable) {
      guard let number = numbers[variable] else { continue }
      _ = reach.add(variable.passingOn(reaches[number]), isGuess: variable.isGuess)
    }
    return reach
  }

  private func ownReach(of edges: [Edge]) -> Reach {
    var reach = Reach()
    for edge in edges { _ = reach.add(self.reach(of: edge)) }
    return reach
  }

  private func reach(of edge: Edge) -> Reach {
    switch edge {
    case .sink(let node, _) where debugging.contains(node.syntax.root): Reach(facts: .maybeShown, sink: node)
    case .sink(let node, .error): Reach(facts: [.shown, .maybeShown, .error, .describesError], sink: node)
    case .sink(let node, .key): Reach(facts: [.shown, .maybeShown, .shownAsKey], sink: node)
    case .sink(let node, _): Reach(facts: [.shown, .maybeShown], sink: node)
    case .variable: Reach(facts: localized.contains(edge) ? .amongLocalized : [])
    case .lookup: Reach(facts: [.lookedUp, .obstructed], obstacle: edge)
    case .data(_, let use):
      Reach(facts: use == .compared ? [.data, .compared, .obstructed] : [.data, .obstructed], obstacle: edge)
    case .equality: Reach(facts: [.data, .tested])
    case .log: Reach(facts: .logged)
    // A caption that takes translations already cannot depend on English.
    case .unknown(let node) where localized.contains(edge) && node.nameKinds.last.contains(.caption):
      Reach(facts: [.amongLocalized, .maybeShown], sink: node)
    case .unknown:
      Reach(facts: localized.contains(edge) ? [.amongLocalized, .obstructed] : .obstructed, obstacle: edge)
    case .joined: Reach(facts: .joined)
    case .appended: Reach(facts: [.joined, .appended])
    case .thrown: Reach(facts: .error)
    case .named(let kinds): Reach(facts: kinds.contains(.caption) ? .captionName : [])
    }
  }
}

/// The variables and the dependencies' parameters that a project passes localized text to.
struct LocalizedPlaces: Sendable {
  private var declarations: Set<Node> = []
  private var foreign: Set<Sink.Pattern> = []

  /// - Parameter edges: Where each lookup's text goes first.
  init(_ edges: [Edge]) {
    for edge in edges {
      if let declaration = edge.variable?.declaration { declarations.insert(declaration) }
      if let pattern = Self.pattern(of: edge) { foreign.insert(pattern) }
    }
  }

  func contains(_ edge: Edge) -> Bool {
    edge.variable?.declaration.map(declarations.contains) ?? Self.pattern(of: edge).map(foreign.contains) ?? false
  }

  private static func pattern(of edge: Edge) -> Sink.Pattern? {
    guard case .unknown(let node) = edge else { return nil }
    // One `.init(title:)` says nothing of another.
    if node.kind == .argument, let call = node.parent {
      return call.calledName == "init" ? nil : Sink.Pattern(node, of: call)
    }
    return node.role == .left ? .property(node.name) : nil
  }
}

extension Variable {
  /// What holds for a text that goes into it.
  fileprivate func passingOn(_ reach: Reach) -> Reach {
    var reach = reach
    switch self {
    // `label.text! += " today"` continues what the label was given.
    case .content:
      reach.facts.formIntersection(
        reach.facts.contains(.appended) ? [.obstructed, .tested, .joined, .appended] : [.obstructed, .tested])
    case _ where onlyObstructs: reach.facts.formIntersection([.obstructed, .tested])
    // A function that sets a title above a message is given whole texts, and returns one.
    case .declared(let node) where node.kind == .parameter || node.body != nil: reach.facts.remove(.appended)
    case .field(_, let tuple): return tuple.passingOn(reach)
    default: break
    }
    return reach
  }
}
