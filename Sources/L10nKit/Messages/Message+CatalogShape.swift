/// From the `.stringsdict` shape of a message to a catalog's, and the proof that a conversion changed nothing.
extension Message {
  /// The message as a catalog holds it: the reverse of `compiled`, up to the spelling of positions and the names of
  /// variables.
  package var catalogShaped: Message {
    switch content {
    case .text: return substitutions.isEmpty ? self : directPlural ?? withOwnArguments
    case .alternatives, .variants(.plural, _): return self
    case .variants(let axis, var variants):
      // Xcode keeps the substitutions of all variants together, which needs their names to differ.
      var shared = substitutions
      for index in variants.indices {
        variants[index].message = variants[index].message.catalogShaped
        for own in variants[index].message.substitutions.map(\.name) where shared.contains(where: { $0.name == own }) {
          variants[index].message = variants[index].message.renamingVariable(own, to: own + "_" + variants[index].name)
        }
        shared += variants[index].message.substitutions
        variants[index].message.substitutions = []
      }
      return Message(.variants(axis, variants), substitutions: shared)
    }
  }

  /// Whether the runtime would make the same text of both messages for any arguments. States do not count.
  package func behaves(like other: Message) -> Bool {
    if let text = plainText, let otherText = other.plainText, text.hasSameBytes(as: otherText) { return true }
    return compiled.canonical.hasSameText(as: other.compiled.canonical)
  }

  /// The forms of the only variable, if the text is nothing but that variable and compiling them gives it back.
  private var directPlural: Message? {
    guard case .text(let text) = content, substitutions.count == 1, let only = substitutions.first,
      case .variants(.plural, _) = only.message.content, text == "%#@\(only.name)@" || text == "%1$#@\(only.name)@",
      only.position ?? 1 == 1, let number = only.message.firstNumber, number.position == 1,
      number.specifier.conversion == only.conversion,
      CatalogValidator.buildError(in: only.message, source: nil) == nil
    else { return nil }
    return only.message
  }

  private func renamingVariable(_ old: String, to new: String) -> Message {
    var result = updatingTexts { format in
      format.replacingSpecifiers {
        $0.variableName == old ? format.spelling(of: $0).replacing("@\(old)@", with: "@\(new)@") : nil
      }
    }
    for index in substitutions.indices where substitutions[index].name == old { result.substitutions[index].name = new }
    return result
  }

  /// The message with each substitution's position stated, and its own number as `%arg`.
  private var withOwnArguments: Message {
    let positions = substitutionPositions
    var result = self
    for (index, substitution) in substitutions.enumerated() where substitution.position == nil {
      let (position, conversion) = (positions[substitution.name] ?? 1, substitution.conversion)
      result.substitutions[index].position = positions[substitution.name]
      result.substitutions[index].specifier = conversion
      result.substitutions[index].message = substitution.message.updatingTexts { format in
        let numbered = FormatString(format.numberingAll(from: position))
        return numbered.replacingSpecifiers { numbered.spelling(of: $0) == "%\(position)$\(conversion)" ? "%arg" : nil }
      }
    }
    return result
  }

  /// A compiled message with every position written out, and each variable named by its rank and type.
  private var canonical: Message {
    if case .variants(let axis, let variants) = content {
      return Message(.variants(axis, variants.map { Variant(name: $0.name, message: $0.message.canonical) }))
    }
    guard !substitutions.isEmpty else { return self }
    let positions = substitutionPositions
    let order = substitutions.map(\.name).sorted { (positions[$0] ?? 0, $0) < (positions[$1] ?? 0, $1) }
    let ranks = Dictionary(zip(order, 0...)) { $1 }
    let names = substitutions.map { "\(ranks[$0.name] ?? 0):\($0.conversion)" }
    let newNames = Dictionary(zip(substitutions.map(\.name), names)) { $1 }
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
      Substitution(name: $1, specifier: nil, message: spelledOut($0.message, from: positions[$0.name] ?? 1))
    }
    return result
  }
}

extension Message.Substitution {
  /// The argument's type as stated, or else as the forms print it.
  fileprivate var conversion: String {
    specifier ?? message.firstNumber?.specifier.conversion ?? Message.defaultSpecifier
  }
}
