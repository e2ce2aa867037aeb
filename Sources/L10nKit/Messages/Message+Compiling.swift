/// From a catalog's shape of a message to the one that `.strings` and `.stringsdict` files hold and the runtime reads.
extension Message {
  static let defaultSpecifier: String = "lld"
  private static let pluralVariable: String = "value"

  /// The message as Xcode compiles it. A message in that shape already stays as it is.
  ///
  /// A plural becomes `%#@value@` with a substitution, a substitution's position moves into `%N$#@name@`, `%arg`
  /// becomes a real specifier, and `%(name)lld` loses its name. Each device or width variant is a whole message
  /// with the substitutions that it uses. States are kept.
  package var compiled: Message { compiled(countedLike: nil) }

  /// - Parameter base: The message that tells which argument a plural counts, if its own forms print none.
  package func compiled(countedLike base: Message?) -> Message {
    switch content {
    case .text(let text): substitutions.isEmpty && !text.contains(byte: .openParenthesis) ? self : withCompiledTexts
    case .alternatives: self
    case .variants(.plural, _): pluralAsSubstitution(counting: firstNumber ?? base?.firstNumber).withCompiledTexts
    case .variants(let axis, let variants):
      Message(
        .variants(axis, variants.map { Variant(name: $0.name, message: whole($0.message).compiled(countedLike: base)) })
      )
    }
  }

  /// The argument that selects each substitution's form, for those that state it or that the text reaches.
  package var substitutionPositions: [String: Int] {
    guard !substitutions.isEmpty else { return [:] }
    return reachedSubstitutions.merging(statedPositions) { $1 }
  }

  /// The form from which Xcode takes a plural's count: the first that prints a number, with `other` before the rest.
  var countingForm: FormatString? {
    let forms = Message(content).forms
    let other = forms.filter { $0.path.steps.last == .variant(.plural, "other") }
    return (other + forms).lazy.map { FormatString($0.text) }.first { $0.specifiers.contains(where: \.isCountToXcode) }
  }

  /// The number that selects among a plural's forms.
  var firstNumber: FormatString.NumberedSpecifier? { countingForm?.numbered().first(where: \.specifier.isCountToXcode) }

  func updatingTexts(_ update: (FormatString) -> String) -> Message {
    updatingForms { $0.text = update(FormatString($0.text)) }
  }

  private var statedPositions: [String: Int] {
    Dictionary(substitutions.compactMap { item in item.position.map { (item.name, $0) } }) { $1 }
  }

  /// The substitutions that the text leads to, directly or through others, each with its argument.
  private var reachedSubstitutions: [String: Int] {
    let byName = Dictionary(substitutions.map { ($0.name, $0) }) { $1 }
    var positions: [String: Int] = [:]
    var pending = [(message: Message(content), first: 1)]
    while let (message, first) = pending.popLast() {
      for (name, position) in message.forms.flatMap({ FormatString($0.text).variables(from: first) }) {
        guard let substitution = byName[name], positions[name] == nil else { continue }
        positions[name] = substitution.position ?? position
        pending.append((substitution.message, substitution.position ?? position))
      }
    }
    return positions
  }

  /// One of this message's variants, with those of the shared substitutions that it uses.
  private func whole(_ variant: Message) -> Message {
    var result = variant
    let shared = substitutions.filter { shared in !variant.substitutions.contains { $0.name == shared.name } }
    let used = Message(variant.content, substitutions: variant.substitutions + shared).reachedSubstitutions
    result.substitutions += shared.filter { used[$0.name] != nil }
    return result
  }

  private func pluralAsSubstitution(counting number: FormatString.NumberedSpecifier?) -> Message {
    var name = Self.pluralVariable
    while substitutions.contains(where: { $0.name == name }) { name += "_" }
    let position = number?.position ?? 1
    // In a variable's form, the first unnumbered specifier would be the count.
    let forms = position == 1 ? Message(content) : Message(content).updatingTexts { $0.numberingAll() }
    let plural = Substitution(
      name: name, specifier: number?.specifier.conversion ?? Self.defaultSpecifier, message: forms)
    return Message(
      .text(position == 1 ? "%#@\(name)@" : "%\(position)$#@\(name)@"), substitutions: [plural] + substitutions)
  }

  private var withCompiledTexts: Message {
    let (stated, positions) = (statedPositions, substitutionPositions)
    var result = Message(content, state: state).updatingTexts { $0.compiled(stated: stated) }
    result.substitutions = substitutions.map { own in
      let argument = (position: positions[own.name] ?? 1, conversion: own.specifier ?? Self.defaultSpecifier)
      let message = own.message.updatingTexts { $0.compiled(stated: stated, ownArgument: argument) }
      // The value type of `.1f` is `f`.
      let type = own.valueType == nil ? nil : FormatString("%" + (own.specifier ?? "")).specifiers.first?.conversion
      return Substitution(name: own.name, specifier: type ?? own.specifier, message: message)
    }
    return result
  }
}

extension FormatString {
  /// The text with its variables at their `stated` positions and `%arg` spelled out. Unnumbered specifiers do not
  /// count numbered ones, so once one gets a position they all do.
  fileprivate func compiled(stated: [String: Int], ownArgument: (position: Int, conversion: String)? = nil) -> String {
    let printsOwn = ownArgument != nil && specifiers.contains { $0.kind == .ownArgument }
    guard printsOwn || variables().contains(where: { stated[$0.name] != nil }) else { return withoutLabels }
    let numbered = FormatString(numberingAll(from: (ownArgument?.position ?? 1) + (printsOwn ? 1 : 0)) { stated[$0] })
    let own = ownArgument.map { "%\($0.position)$\($0.conversion)" }
    return FormatString(numbered.replacingSpecifiers { $0.kind == .ownArgument ? own : nil }).withoutLabels
  }
}
