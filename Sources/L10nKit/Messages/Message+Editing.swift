extension Message.Axis {
  private static let pluralOrder: [String] = ["zero", "one", "two", "few", "many"]

  /// The order in which people read variants: plural categories as in CLDR, widths by size, and `other` last.
  package func isOrdered(_ left: String, before right: String) -> Bool {
    (rank(of: left), left) < (rank(of: right), right)
  }

  private func rank(of name: String) -> Int {
    guard name != "other" else { return .max }
    switch self {
    case .plural: return Self.pluralOrder.firstIndex(of: name) ?? Self.pluralOrder.count
    case .width: return Int(name) ?? 0
    case .device: return 0
    }
  }
}

extension Message {
  /// A copy with `text` at `path`. A form that is absent is created in its place in the order, and what stood
  /// there before the message varied becomes its `other` form.
  package func setting(text: String, state: State = .translated, at path: FormPath) -> Message {
    var result = self
    guard let step = path.steps.first else { return Message(.text(text), state: state, substitutions: substitutions) }
    let rest = FormPath(Array(path.steps.dropFirst()))
    switch step {
    case .alternative(let index):
      var texts: [String] = if case .alternatives(let texts) = content { texts } else { [] }
      if texts.indices.contains(index) { texts[index] = text } else { texts.append(text) }
      return Message(.alternatives(texts), state: state, substitutions: substitutions)
    case .substitution(let name):
      let index = substitutions.firstIndex { $0.name == name } ?? substitutions.count
      if index == substitutions.count {
        result.substitutions.append(Substitution(name: name, specifier: nil, message: Message(text: "")))
      }
      result.substitutions[index].message = result.substitutions[index].message.setting(
        text: text, state: state, at: rest)
    case .variant(let axis, let name):
      var variants = variants(by: axis)
      if !variants.contains(where: { $0.name == name }) {
        let index = variants.firstIndex { axis.isOrdered(name, before: $0.name) } ?? variants.count
        variants.insert(Variant(name: name, message: Message(text: "")), at: index)
      }
      for index in variants.indices where variants[index].name == name {
        variants[index].message = variants[index].message.setting(text: text, state: state, at: rest)
      }
      return Message(.variants(axis, variants), substitutions: substitutions)
    }
    return result
  }

  /// A copy without the form, or the whole group of forms, at `path`.
  /// - Returns: nil if nothing is left of the message.
  package func removing(at path: FormPath) -> Message? {
    guard let step = path.steps.first else { return nil }
    let rest = FormPath(Array(path.steps.dropFirst()))
    var result = self
    switch (step, content) {
    case (.substitution(let name), _):
      result.substitutions = substitutions.compactMap { substitution in
        guard substitution.name == name else { return substitution }
        return substitution.message.removing(at: rest).map {
          Substitution(name: name, position: substitution.position, specifier: substitution.specifier, message: $0)
        }
      }
    case (.alternative(let index), .alternatives(var texts)) where texts.indices.contains(index):
      texts.remove(at: index)
      guard !texts.isEmpty else { return nil }
      result.content = .alternatives(texts)
    case (.variant(let axis, let name), .variants(let ownAxis, let variants)) where axis == ownAxis:
      let kept = variants.compactMap { variant in
        variant.name == name ? variant.message.removing(at: rest).map { Variant(name: name, message: $0) } : variant
      }
      guard !kept.isEmpty else { return nil }
      // A catalog writes the text of all devices as plain text again once no device has its own.
      let isPlain = axis == .device && kept.count == 1 && kept[0].name == "other"
      result.content = isPlain ? kept[0].message.content : .variants(axis, kept)
      if isPlain { result.state = kept[0].message.state }
      if isPlain { result.substitutions += kept[0].message.substitutions }
    default: break
    }
    return result
  }

  private func variants(by axis: Axis) -> [Variant] {
    if case .variants(let ownAxis, let variants) = content, ownAxis == axis { return variants }
    if case .text(let text) = content, text.isEmpty { return [] }
    return [Variant(name: "other", message: Message(content, state: state))]
  }
}

extension Message {
  /// The variant or substitution that one step of a path leads to.
  package func part(at step: FormPath.Step) -> Message? {
    switch (step, content) {
    case (.substitution(let name), _): substitutions.last { $0.name == name }?.message
    case (.variant(let axis, let name), .variants(let ownAxis, let variants)) where axis == ownAxis:
      variants.last { $0.name == name }?.message
    case (.alternative(let index), .alternatives(let texts)) where texts.indices.contains(index):
      Message(text: texts[index], state: state)
    default: nil
    }
  }
}
