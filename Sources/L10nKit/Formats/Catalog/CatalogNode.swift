/// Writes messages into a catalog's JSON. Whatever else a node holds stays.
extension JSONValue {
  /// A new localization.
  init(nodeOf message: Message) {
    guard let text = message.plainText else {
      self = ([:] as JSONValue).updatingNode(to: message)
      return
    }
    self = ["stringUnit": ["state": JSONValue(message.state.catalogName), "value": JSONValue(text)]]
  }

  /// This localization, variant or substitution, saying `message`.
  func updatingNode(to message: Message) -> JSONValue {
    var node = self
    switch message.content {
    case .text(let text): node.setUnit("stringUnit", field: "value", to: JSONValue(text), state: message.state)
    case .alternatives(let texts):
      node.setUnit("stringSet", field: "values", to: JSONValue(texts), state: message.state)
    case .variants(let axis, let variants): node.setVariants(variants, axis: axis)
    }
    node.setSubstitutions(message.substitutions)
    return node
  }

  private mutating func setUnit(_ name: String, field: String, to value: JSONValue, state: Message.State) {
    var unit = self[name] ?? [:]
    if unit["state"]?.string.map(Message.State.init(catalogName:)) != state {
      unit[field: "state"] = JSONValue(state.catalogName)
    }
    unit[field: field] = value
    self[field: name] = unit
    self[field: name == "stringUnit" ? "stringSet" : "stringUnit"] = .none
    guard var variations = self["variations"], hasVariants else { return }
    for axis in Message.Axis.allCases { variations[field: axis.rawValue] = .none }
    self[field: "variations"] = variations.unlessEmpty
  }

  private mutating func setVariants(_ variants: [Message.Variant], axis: Message.Axis) {
    var variations = self["variations"] ?? [:]
    if variations[axis.rawValue]?.unlessEmpty == nil {
      // The message changes its shape, so its old text goes.
      self[field: "stringUnit"] = .none
      self[field: "stringSet"] = .none
      for other in Message.Axis.allCases { variations[field: other.rawValue] = .none }
    }
    var nodes = (variations[axis.rawValue] ?? [:]).keepingMembers(named: variants.map(\.name))
    for variant in variants {
      nodes[field: variant.name] = (nodes[variant.name] ?? [:]).updatingNode(to: variant.message)
    }
    variations[field: axis.rawValue] = nodes
    self[field: "variations"] = variations
  }

  private mutating func setSubstitutions(_ substitutions: [Message.Substitution]) {
    guard !substitutions.isEmpty || self["substitutions"]?.unlessEmpty != nil else { return }
    var nodes = (self["substitutions"] ?? [:]).keepingMembers(named: substitutions.map(\.name))
    for substitution in substitutions {
      var node = (nodes[substitution.name] ?? [:]).updatingNode(to: substitution.message)
      node[field: "argNum"] = substitution.position.map { JSONValue($0) }
      node[field: "formatSpecifier"] = substitution.specifier.map { JSONValue($0) }
      nodes[field: substitution.name] = node
    }
    self[field: "substitutions"] = nodes.unlessEmpty
  }

  private var hasVariants: Bool {
    Message.Axis.allCases.contains { self["variations"]?[$0.rawValue]?.unlessEmpty != nil }
  }

  /// Nodes with no text in a known shape were never read, so no message can ask to drop them.
  private func keepingMembers(named names: [String]) -> JSONValue {
    let names = Set(names)
    let kept = (members ?? []).filter {
      names.contains($0.name)
        || ($0.value["stringUnit"] == nil && $0.value["stringSet"] == nil && !$0.value.hasVariants)
    }
    return JSONValue(members: kept)
  }

  /// The object, if it has members.
  package var unlessEmpty: JSONValue? { members?.isEmpty == false ? .some(self) : .none }
}
