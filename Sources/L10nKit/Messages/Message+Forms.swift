/// Where one text lies within a message, spelled as in Xcode's XLIFF ids: `plural.one`,
/// `device.iphone.plural.one`, `substitutions.NAME.plural.one`. The message's own text has the empty path.
package struct FormPath: Hashable, Sendable, CustomStringConvertible {
  package enum Step: Hashable, Sendable {
    case variant(Message.Axis, String)
    case substitution(String)
    case alternative(Int)
  }

  package var steps: [Step]

  package init(_ steps: [Step] = []) {
    self.steps = steps
  }

  /// Reads the spelling that `description` gives.
  package init?(spelling: String) {
    let words = spelling.split(separator: ".", omittingEmptySubsequences: spelling.isEmpty).map(String.init)
    guard words.count % 2 == 0 else { return nil }
    steps = []
    for index in stride(from: 0, to: words.count, by: 2) {
      let (kind, name) = (words[index], words[index + 1])
      if let axis = Message.Axis(rawValue: kind) {
        steps.append(.variant(axis, name))
      } else if kind == "substitutions" {
        steps.append(.substitution(name))
      } else if kind == "stringSet", let number = Int(name), number >= 0 {
        steps.append(.alternative(number))
      } else {
        return nil
      }
    }
  }

  package var description: String {
    steps.map { step in
      switch step {
      case .variant(let axis, let name): "\(axis.rawValue).\(name)"
      case .substitution(let name): "substitutions.\(name)"
      case .alternative(let index): "stringSet.\(index)"
      }
    }.joined(separator: ".")
  }

  package func appending(_ step: Step) -> FormPath { FormPath(steps + [step]) }
}

extension Message {
  /// One text of a message.
  package struct Form: Sendable {
    package let path: FormPath
    package var text: String
    package var state: State

    package init(path: FormPath = FormPath(), text: String, state: State = .translated) {
      self.path = path
      self.text = text
      self.state = state
    }
  }

  /// Every text of the message: its content in order, then its substitutions.
  package var forms: [Form] {
    if let text = plainText { return [Form(text: text, state: state)] }
    var forms: [Form] = []
    forms.reserveCapacity(4)
    appendForms(at: FormPath(), to: &forms)
    return forms
  }

  /// Whether any of the texts passes a test. It is quicker than `forms`, which builds their paths.
  package func hasText(where isWanted: (String) -> Bool) -> Bool {
    let isInContent =
      switch content {
      case .text(let text): isWanted(text)
      case .alternatives(let texts): texts.contains(where: isWanted)
      case .variants(_, let variants): variants.contains { $0.message.hasText(where: isWanted) }
      }
    return isInContent || (plainText == nil && substitutions.contains { $0.message.hasText(where: isWanted) })
  }

  /// Whether every text is translated.
  package var isDone: Bool {
    guard !isPlain else { return state.isDone }
    guard substitutions.allSatisfy(\.message.isDone) else { return false }
    guard case .variants(_, let variants) = content else { return state.isDone }
    return variants.allSatisfy(\.message.isDone)
  }

  private func appendForms(at path: FormPath, to forms: inout [Form]) {
    switch content {
    case .text(let text):
      forms.append(Form(path: path, text: text, state: state))
    case .alternatives(let texts):
      forms += texts.enumerated().map { Form(path: path.appending(.alternative($0)), text: $1, state: state) }
    case .variants(let axis, let variants):
      for variant in variants {
        variant.message.appendForms(at: path.appending(.variant(axis, variant.name)), to: &forms)
      }
    }
    for variable in substitutions {
      variable.message.appendForms(at: path.appending(.substitution(variable.name)), to: &forms)
    }
  }

  /// A copy with the same shape, in which `update` has changed the text or state of each form.
  package func updatingForms(at path: FormPath = FormPath(), _ update: (inout Form) -> Void) -> Message {
    var result = self
    func updated(_ text: String, at path: FormPath) -> String {
      var form = Form(path: path, text: text, state: state)
      update(&form)
      result.state = form.state
      return form.text
    }
    let newContent: Content =
      switch content {
      case .text(let text): .text(updated(text, at: path))
      case .alternatives(let texts):
        .alternatives(texts.enumerated().map { updated($1, at: path.appending(.alternative($0))) })
      case .variants(let axis, let variants):
        .variants(
          axis,
          variants.map {
            Variant(
              name: $0.name, message: $0.message.updatingForms(at: path.appending(.variant(axis, $0.name)), update))
          })
      }
    result.content = newContent
    for (index, substitution) in substitutions.enumerated() {
      result.substitutions[index].message = substitution.message.updatingForms(
        at: path.appending(.substitution(substitution.name)), update)
    }
    return result
  }

  /// Whether both have the same forms with the same bytes. States and the order of variants do not count.
  package func hasSameText(as other: Message) -> Bool {
    if let text = plainText, let otherText = other.plainText { return text.hasSameBytes(as: otherText) }
    let (mine, theirs) = (forms, other.forms)
    return mine.count == theirs.count
      && mine.allSatisfy { form in theirs.contains { $0.path == form.path && $0.text.hasSameBytes(as: form.text) } }
  }

  /// One text that stands for the whole message in a listing: the last `other` form, or the only text.
  package var summary: String {
    if let text = plainText { return text }
    if case .text(let own) = content, FormatString(own).hasLetters { return own }
    var (other, last): (String?, String) = (nil, "")
    visitTexts(isOther: false) { text, isOther in
      last = text
      if isOther { other = text }
    }
    return other ?? last
  }

  /// Each text in the order of `forms`, with whether it is a plural's `other`.
  private func visitTexts(isOther: Bool, _ visit: (String, Bool) -> Void) {
    switch content {
    case .text(let text): visit(text, isOther)
    case .alternatives(let texts): for text in texts { visit(text, false) }
    case .variants(let axis, let variants):
      for variant in variants { variant.message.visitTexts(isOther: axis == .plural && variant.name == "other", visit) }
    }
    guard !isPlain else { return }
    for variable in substitutions { variable.message.visitTexts(isOther: false, visit) }
  }
}

extension FormPath.Step {
  private static let devices: Set<String> = [
    "iphone", "ipad", "ipod", "mac", "applewatch", "appletv", "applevision", "other",
  ]

  /// Whether the runtime knows the category, device or width.
  package var isValid: Bool {
    switch self {
    case .variant(.plural, let name): PluralCategory(rawValue: name) != nil
    case .variant(.device, let name): Self.devices.contains(name)
    case .variant(.width, let name): Int(name) != nil
    case .substitution, .alternative: true
    }
  }
}
