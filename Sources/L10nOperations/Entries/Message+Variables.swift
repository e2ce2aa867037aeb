import L10nKit

extension Message {
  /// Whether setting these forms would bring in a plural variable.
  func gainsVariable(by forms: [Form]) -> Bool {
    let known = Set(substitutions.map(\.name))
    return forms.contains { form in
      if case .substitution(let name) = form.path.steps.first, !known.contains(name) { return true }
      return form.text.contains(byte: .numberSign)
        && FormatString(form.text).variables().contains { !known.contains($0.name) }
    }
  }

  /// The message with what its new variables need to work: an `other` form, their argument and its type. So each step
  /// towards a plural leaves a text that the app can show.
  /// - Parameters:
  ///   - old: The message before the change, whose variables stay as they are.
  ///   - models: Texts that show which arguments are passed, the best first: the key, and the base text.
  ///   - state: That of a form which nobody gave.
  func completingVariables(since old: Message, models: [String], state: State) -> Message {
    let known = Set(old.substitutions.map(\.name))
    let used = forms.filter { $0.text.contains(byte: .numberSign) }.flatMap { FormatString($0.text).variables() }
    let numbers = models.map { FormatString($0).numbered().filter(\.specifier.printsNumber) }
    var result = self
    for name in (substitutions.map(\.name) + used.map(\.name)).uniqued() where !known.contains(name) {
      let own = part(at: .substitution(name))?.forms ?? []
      let position = used.first { $0.name == name }?.position
      let argument = numbers.lazy.compactMap { all in
        position == nil && all.count == 1 ? all.first : all.first { $0.position == position }
      }.first
      // With no forms and no number in its place, it is more likely a slip, which the checks then name.
      guard !own.isEmpty || argument != nil else { continue }
      let other = FormPath([.substitution(name), .variant(.plural, "other")])
      if !result.forms.contains(where: { $0.path == other }) {
        result = result.setting(text: own.last?.text ?? "%arg", state: state, at: other)
      }
      let printed = own.lazy.flatMap { FormatString($0.text).specifiers }.first(where: \.printsNumber)
      for index in result.substitutions.indices where result.substitutions[index].name == name {
        result.substitutions[index].position = position ?? argument?.position
        result.substitutions[index].specifier = (argument?.specifier ?? printed)?.conversion ?? "lld"
      }
    }
    return result
  }
}
