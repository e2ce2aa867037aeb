extension FormPath {
  /// Reads a whole path, or its end: `one` or `plural.one` for the message's only plural, `ducks.one` for a
  /// variable's, `mac` for a device and `20` for a width.
  package init(abbreviation: String, in message: Message) throws {
    let paths = message.forms.map(\.path)
    guard let tail = FormPath(spelling: Self.spelledOut(abbreviation, in: message)), tail.steps.allSatisfy(\.isValid)
    else {
      throw L10nError(
        Phrase(
          "%@ is no form; write it like plural.one, device.mac or substitutions.NAME.plural.one", .quoted(abbreviation))
      )
    }
    guard case .variant(let firstAxis, _) = tail.steps.first else {
      self = tail
      return
    }
    // The places where the message varies along the axis that the abbreviation starts with.
    let prefixes = Set(
      paths.compactMap { path in
        path.steps.firstIndex { if case .variant(firstAxis, _) = $0 { true } else { false } }.map {
          Array(path.steps[..<$0])
        }
      })
    guard prefixes.count <= 1 else {
      let choices = prefixes.map { FormPath($0 + tail.steps).description }.sorted().joined(separator: ", ")
      throw L10nError(Phrase("%@ could mean several forms: %@", .quoted(abbreviation), .text(choices)))
    }
    self.init((prefixes.first ?? []) + tail.steps)
  }

  private static func spelledOut(_ abbreviation: String, in message: Message) -> String {
    let words = abbreviation.split(separator: ".").map(String.init)
    if words.count == 2, Message.Axis(rawValue: words[0]) == nil, message.part(at: .substitution(words[0])) != nil {
      return "substitutions.\(words[0]).plural.\(words[1])"
    }
    guard words == [abbreviation] else { return abbreviation }
    let hasPlural = message.forms.contains { $0.path.description.contains("plural.") }
    let isCategory = PluralCategory(rawValue: abbreviation) != nil && (abbreviation != "other" || hasPlural)
    let axis: Message.Axis = isCategory ? .plural : Int(abbreviation) == nil ? .device : .width
    return "\(axis.rawValue).\(abbreviation)"
  }
}
