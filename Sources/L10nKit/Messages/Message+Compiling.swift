/// Conversions between the two shapes of a message: a catalog's, and the one that `.strings` and `.stringsdict`
/// files hold and the runtime reads.
extension Message {
  private static let pluralVariable: String = "value"
  private static let defaultSpecifier: String = "lld"

  /// The message as Xcode compiles it. A message in that shape already stays as it is.
  ///
  /// A plural becomes `%#@value@` with a substitution, a substitution's position moves into `%N$#@name@`, `%arg`
  /// becomes a real specifier, and `%(name)lld` loses its name. Each device or width variant is a whole message
  /// with the substitutions that it uses. States are kept.
  package var compiled: Message {
    switch content {
    case .text(let text):
      if substitutions.isEmpty, !text.contains(byte: .openParenthesis) { return self }
      return compilingSubstitutions()
    case .alternatives: return self
    case .variants(.plural, _): return pluralAsSubstitution.compilingSubstitutions()
    case .variants(let axis, let variants):
      let compiled = variants.map { variant in
        var message = variant.message
        message.substitutions += substitutions(usedBy: message)
        return Variant(name: variant.name, message: message.compiled)
      }
      return Message(.variants(axis, compiled))
    }
  }

  /// The message as a catalog holds it: the reverse of `compiled`, up to the spelling of positions and the name of
  /// a lone variable.
  package var catalogShaped: Message {
    switch content {
    case .text: return substitutions.isEmpty ? self : directPlural ?? withOwnArguments
    case .alternatives, .variants(.plural, _): return self
    case .variants(let axis, var variants):
      // Xcode keeps the substitutions of all variants together, which needs their names to differ.
      var shared = substitutions
      for index in variants.indices {
        variants[index].message = variants[index].message.catalogShaped
        let own = variants[index].message.substitutions
        guard !own.contains(where: { mine in shared.contains { $0.name == mine.name } }) else { continue }
        shared += own
        variants[index].message.substitutions = []
      }
      return Message(.variants(axis, variants), substitutions: shared)
    }
  }

  /// The argument that selects each substitution's form, for those that state it or that the text reaches.
  package var substitutionPositions: [String: Int] {
    let byName = Dictionary(substitutions.map { ($0.name, $0) }) { _, last in last }
    var positions = byName.compactMapValues(\.position)
    var pending = [(message: Message(content), first: 1)]
    var reached: Set<String> = []
    while let (message, first) = pending.popLast() {
      for (name, position) in message.forms.flatMap({ FormatString($0.text).variables(from: first) }) {
        guard let substitution = byName[name], reached.insert(name).inserted else { continue }
        positions[name] = substitution.position ?? position
        pending.append((substitution.message, substitution.position ?? position))
      }
    }
    return positions
  }

  /// Whether the runtime would make the same text of both messages for any arguments. States do not count.
  package func behaves(like other: Message) -> Bool {
    if let text = plainText, let otherText = other.plainText, text.hasSameBytes(as: otherText) { return true }
    return compiled.canonical.hasSameText(as: other.compiled.canonical)
  }

  private func updatingTexts(_ update: (FormatString) -> String) -> Message {
    updatingForms { $0.text = update(FormatString($0.text)) }
  }

  private func substitutions(usedBy message: Message) -> [Substitution] {
    var whole = message
    whole.substitutions = substitutions.map { Substitution(name: $0.name, specifier: nil, message: $0.message) }
    let used = whole.substitutionPositions
    return substitutions.filter { shared in
      used[shared.name] != nil && !message.substitutions.contains { $0.name == shared.name }
    }
  }

  /// The first number that a plural's forms print, which is the one that selects among them.
  private var count: FormatString.NumberedSpecifier? {
    for form in Message(content).forms.reversed() {
      let number = FormatString(form.text).numbered().first {
        if case .value(let type) = $0.specifier.kind { type.isNumber } else { false }
      }
      if let number { return number }
    }
    return nil
  }

  private var pluralAsSubstitution: Message {
    var name = Self.pluralVariable
    while substitutions.contains(where: { $0.name == name }) { name += "_" }
    let position = count?.position ?? 1
    let forms = position == 1 ? Message(content) : Message(content).updatingTexts { $0.numberingAll() }
    let plural = Substitution(
      name: name, specifier: count?.specifier.conversion ?? Self.defaultSpecifier, message: forms)
    let text = position == 1 ? "%#@\(name)@" : "%\(position)$#@\(name)@"
    return Message(.text(text), substitutions: [plural] + substitutions)
  }

  private func compilingSubstitutions() -> Message {
    let stated = Dictionary(substitutions.map { ($0.name, $0.position) }) { _, last in last }.compactMapValues { $0 }
    let positions = substitutions.isEmpty ? [:] : substitutionPositions
    // Unnumbered specifiers do not count numbered ones, so once one has a position all need theirs.
    func compile(_ format: FormatString, own: Substitution?) -> String {
      let ownPosition = own.flatMap { positions[$0.name] }
      let hasOwnArgument = own != nil && format.specifiers.contains { $0.kind == .ownArgument }
      guard hasOwnArgument || format.variables().contains(where: { stated[$0.name] != nil }) else {
        return format.withoutLabels
      }
      let conversion = own?.specifier ?? Self.defaultSpecifier
      let spelled = format.replacingSpecifiers { $0.kind == .ownArgument && own != nil ? "%" + conversion : nil }
      let numbered = FormatString(
        format.numberingAll(from: (ownPosition ?? 1) + (hasOwnArgument ? 1 : 0)) { stated[$0] })
      guard let ownPosition else { return FormatString(hasOwnArgument ? spelled : numbered.bytes.string).withoutLabels }
      let text = numbered.replacingSpecifiers { $0.kind == .ownArgument ? "%\(ownPosition)$\(conversion)" : nil }
      return FormatString(text).withoutLabels
    }
    var result = Message(content, state: state).updatingTexts { compile($0, own: nil) }
    result.substitutions = substitutions.map { own in
      Substitution(
        name: own.name, specifier: own.specifier, message: own.message.updatingTexts { compile($0, own: own) })
    }
    return result
  }

  /// The forms of the only variable, if the text is nothing but that variable and compiling them gives it back.
  private var directPlural: Message? {
    guard case .text(let text) = content, substitutions.count == 1, let only = substitutions.first,
      case .variants(.plural, _) = only.message.content, text == "%#@\(only.name)@" || text == "%1$#@\(only.name)@",
      only.position ?? 1 == 1, let count = only.message.count, count.position == 1,
      count.specifier.conversion == only.specifier ?? count.specifier.conversion,
      only.message.forms.allSatisfy({ FormatString($0.text).variables().isEmpty })
    else { return nil }
    return only.message
  }

  private var withOwnArguments: Message {
    let positions = substitutionPositions
    var result = self
    result.substitutions = substitutions.map { substitution in
      guard substitution.position == nil else { return substitution }
      let (position, specifier) = (positions[substitution.name], substitution.specifier ?? Self.defaultSpecifier)
      let message = substitution.message.updatingTexts { format in
        let numbered = FormatString(format.numberingAll(from: position ?? 1))
        return numbered.replacingSpecifiers {
          numbered.spelling(of: $0) == "%\(position ?? 1)$\(specifier)" ? "%arg" : nil
        }
      }
      return Substitution(name: substitution.name, position: position, specifier: specifier, message: message)
    }
    return result
  }

  /// A compiled message with every position written out, and a lone variable under one name that tells its type.
  private var canonical: Message {
    if case .variants(let axis, let variants) = content {
      return Message(.variants(axis, variants.map { Variant(name: $0.name, message: $0.message.canonical) }))
    }
    guard !substitutions.isEmpty else { return self }
    let positions = substitutionPositions
    let names = substitutions.map { substitution in
      let specifier = substitution.specifier ?? substitution.message.count?.specifier.conversion
      return (
        substitution.name,
        (substitutions.count == 1 ? "" : substitution.name) + ":\(specifier ?? Self.defaultSpecifier)"
      )
    }
    let newNames = Dictionary(names) { _, last in last }
    func spelledOut(_ message: Message, from first: Int) -> Message {
      message.updatingTexts { format in
        FormatString(format.numberingAll(from: first)).replacingSpecifiers { specifier in
          guard case .variable(let name) = specifier.kind else { return nil }
          return "%\(specifier.position ?? 0)$#@\(newNames[name] ?? name)@"
        }
      }
    }
    var result = spelledOut(Message(content), from: 1)
    result.substitutions = zip(substitutions, names).map {
      Substitution(name: $1.1, specifier: nil, message: spelledOut($0.message, from: positions[$0.name] ?? 1))
    }
    return result
  }
}
