/// Which arguments a message reads when it is formatted, over all of its forms.
package struct ArgumentReads: Sendable {
  package struct Read: Sendable {
    package let position: Int
    /// Nil where only the count is used, to choose a form.
    package let type: FormatString.ArgumentType?
    package let spelling: String
    /// The `count` of `%(count)lld` or `%#@count@`.
    package let name: String?
    package let isVariable: Bool
    /// Whether it may be prose, as in "100%ig".
    package let isDoubtful: Bool
    /// Whether it is prose for certain, as in "20% organic". Only the device reads an argument for that.
    let isPercentSign: Bool
    /// The form that holds it.
    package let text: String
  }

  /// The formatter takes no higher position. Unnumbered specifiers beyond it all count as this one.
  static let lastPosition: Int = 127

  /// A set of argument positions. Those beyond 63 are all one.
  struct Positions: OptionSet, Sendable {
    let rawValue: UInt64

    init(rawValue: UInt64) { self.rawValue = rawValue }
    init(_ position: Int) { rawValue = 1 << UInt64(min(position, 63)) }

    var lowest: Int? { isEmpty ? nil : rawValue.trailingZeroBitCount }
    var highest: Int { isEmpty ? 0 : 63 - rawValue.leadingZeroBitCount }
  }

  /// What a text and its variables read whichever forms are chosen, and what they read in any.
  struct Coverage: Sendable {
    var always: Positions = []
    var ever: Positions = []
  }

  /// In the order of the texts. A form that reads one argument twice in the same way has one read for it.
  package private(set) var reads: [Read] = []
  /// Whether a form has a percent sign that is not doubled and takes an argument on the device.
  private(set) var hasPercentSign: Bool = false
  private(set) var coverage: Coverage = Coverage()
  /// Whether the message varies by a count that it does not name, as a catalog's plural does.
  private(set) var countsImplicitly: Bool = false
  private var expanded: [String: Coverage] = [:]
  private let reading: FormatString.Reading

  package init(_ message: Message, reading: FormatString.Reading = .intended) {
    self.reading = reading
    coverage = visit(message, scope: [], own: nil, depth: 0)
  }

  private mutating func visit(_ message: Message, scope outer: [Message.Substitution], own: Int?, depth: Int)
    -> Coverage
  {
    guard depth < Limits.nesting / 4 else { return Coverage() }
    let scope = message.substitutions.isEmpty ? outer : message.substitutions + outer
    var parts: [(coverage: Coverage, isBinding: Bool)] = []
    switch message.content {
    case .text(let text):
      return visit(text, scope: scope, own: own, depth: depth)
    case .alternatives(let texts):
      for text in texts { parts.append((visit(text, scope: scope, own: own, depth: depth), true)) }
    case .variants(let axis, let variants):
      if axis == .plural, own == nil { countsImplicitly = true }
      for variant in variants {
        // "Nothing found" need not say what the other forms say.
        parts.append((visit(variant.message, scope: scope, own: own, depth: depth + 1), variant.name != "zero"))
      }
    }
    let ever = parts.reduce(Positions()) { $0.union($1.coverage.ever) }
    return Coverage(always: parts.filter(\.isBinding).reduce(ever) { $0.intersection($1.coverage.always) }, ever: ever)
  }

  private mutating func visit(_ text: String, scope: [Message.Substitution], own: Int?, depth: Int) -> Coverage {
    guard text.contains(byte: .percent) else { return Coverage() }
    let format = FormatString(text)
    var coverage = Coverage()
    // A form's first unnumbered specifier is its variable's own argument.
    var next = own ?? 1
    func take(_ stated: Int?) -> Int {
      defer { if stated == nil { next += 1 } }
      return min(stated ?? next, Self.lastPosition)
    }
    var ownReads: [Int] = []
    for specifier in format.scan(reading) where specifier.kind != .percent {
      let (isPercentSign, isDoubtful) = (format.isPercentSign(specifier), format.looksLikeProse(specifier))
      if isPercentSign { hasPercentSign = true }
      guard !isPercentSign || reading == .device else { continue }
      func read(_ position: Int, _ type: FormatString.ArgumentType?) {
        let isVariable = specifier.variableName != nil
        let repeated = ownReads.lastIndex {
          reads[$0].position == position && reads[$0].type == type && reads[$0].isDoubtful == isDoubtful
            && reads[$0].isVariable == isVariable
        }
        guard repeated == nil else { return }
        let label = specifier.labelRange.map { format.bytes.string(in: $0.lowerBound + 1..<$0.upperBound - 1) }
        ownReads.append(reads.count)
        reads.append(
          Read(
            position: position, type: type, spelling: format.spelling(of: specifier),
            name: label ?? specifier.variableName,
            isVariable: isVariable, isDoubtful: isDoubtful, isPercentSign: isPercentSign, text: text))
        coverage.always.insert(Positions(position))
        coverage.ever.insert(Positions(position))
      }
      switch specifier.kind {
      case .percent:
        continue
      case .ownArgument:
        if let own { read(take(next == own ? nil : own), nil) }
      case .value(let type):
        for star in specifier.starPositions { read(take(star), .integer(isWide: false)) }
        read(take(specifier.position), type)
      case .variable(let name):
        let variable = scope.first { $0.name == name }
        let position = take(specifier.position ?? variable?.position)
        read(position, variable?.valueType)
        guard let variable else { continue }
        let inner = expand(variable, at: position, scope: scope, depth: depth)
        coverage.always.formUnion(inner.always)
        coverage.ever.formUnion(inner.ever)
      }
    }
    return coverage
  }

  /// Each variable is expanded once for a position, so that cycles end and nesting stays linear.
  private mutating func expand(
    _ variable: Message.Substitution, at position: Int, scope: [Message.Substitution], depth: Int
  ) -> Coverage {
    let name = "\(min(position, 63))$\(variable.name)"
    if let known = expanded[name] { return known }
    expanded[name] = Coverage()
    let coverage = visit(variable.message, scope: scope, own: position, depth: depth + 1)
    expanded[name] = coverage
    return coverage
  }
}

extension Message.Substitution {
  /// The type that the specifier names, or nil if there is none or it names none.
  package var valueType: FormatString.ArgumentType? {
    if specifier == "d" || specifier == "lld" { return .integer(isWide: specifier == "lld") }
    guard let specifier, case let format = FormatString("%" + specifier), let only = format.specifiers.first,
      only.range == 0..<format.bytes.count, case .value(let type) = only.kind
    else { return nil }
    return type
  }
}
