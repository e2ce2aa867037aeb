/// How a literal stands in a longer text.
extension Node {
  /// The outermost expression that `+`, interpolation and the choices within those make of this one.
  var outermostText: Node {
    var (node, outermost) = (self, self)
    while let outer = node.enclosingText {
      node = outer
      if !outer.isChoice || outer.countCondition != nil { outermost = outer }
    }
    return outermost
  }

  /// The member or global declaration that holds it. Stored properties count as their type, which lists them.
  var outermostMember: Node {
    var node = self
    while let scope = node.scope {
      if scope.kind.hasMembers || scope.kind == .file { return node == self ? scope : node }
      node = scope
    }
    return node
  }

  var isSum: Bool { kind == .binary && name == "+" }

  /// The one value of an interpolation or a call, if it has no label.
  var soleValue: Node? { arguments.count == 1 ? argument(nil) : nil }

  /// What `+` joins, what a literal interpolates, or a format with its choices of words.
  var textOperands: [Node] {
    if let format { return [format] + formatArguments.filter(\.isChoiceOfWords) }
    return isSum ? operands(of: "+") : children.filter { $0.kind == .interpolation }.compactMap(\.soleValue)
  }

  /// Whether it is a literal or a whole format, or `+` or `?:` with one among its operands.
  var isMadeOfText: Bool {
    if kind == .ternary { return children(.branch).contains(where: \.isMadeOfText) }
    return isSum ? operands(of: "+").contains(where: \.isMadeOfText) : kind == .string || isWholeFormat
  }

  /// Whether it only asks if a text is new: `title != oldValue`, or `if title != newTitle { title = newTitle }`.
  var isChangeTest: Bool {
    guard isEqualityTest, children.allSatisfy(\.kind.isReference) else { return false }
    if children.contains(where: { $0.kind == .name && $0.name == "oldValue" }) { return true }
    guard name == "!=", role == .condition, parent?.kind == .if, let first = parent?[.body]?.firstChild else {
      return false
    }
    return first.kind == .assignment && Set(first.children.map(\.spelling)) == Set(children.map(\.spelling))
  }

  // MARK: Rows

  /// For an element of a short array that is listed in another or appended to it: its place, and that other.
  var column: (TupleField, rows: Node)? {
    guard let row = parent, row.kind == .array else { return nil }
    let isAppended = row.receivingCall?.name == "append" && row.parent?.label == nil
    guard let rows = isAppended ? row.receivingCall?.receiver : row.parent,
      isAppended ? rows.kind == .name : rows.kind == .array,
      let position = Array(row.children.prefix(8)).firstIndex(of: self)
    else { return nil }
    return (TupleField(position: position, labels: [], isColumn: true), rows)
  }

  /// Whether a variable or a result takes its value as it is.
  var passesRowsOn: Bool {
    guard let parent else { return false }
    if parent.kind == .assignment {
      return role == .right && parent.name == "=" && parent[.left]?.kind.isReference == true
    }
    return parent.kind == .variable && role == .value || returningBody.map { $0.kind != .closure } == true
  }

  var isZip: Bool { kind == .call && name == "zip" && isUnqualified }

  var isSplitIntoLines: Bool { kind == .call && name == "components" && argument("separatedBy")?.text == "\n" }

  // MARK: Formats

  /// Whether it is a call that fills in the format which is its first argument.
  var isFormatCall: Bool {
    guard kind == .call, TextOperations.formatting.contains(calledName), let first = arguments.first else {
      return false
    }
    return first.label == (calledName == "String" || calledName == "NSString" ? "format" : nil)
  }

  var format: Node? { isFormatCall ? arguments.first?.value : nil }
  var formatArguments: [Node] {
    isFormatCall ? arguments.dropFirst().filter { $0.label == nil }.compactMap(\.value) : []
  }

  /// Whether it fills in a specifier.
  var isFormatArgument: Bool { receivingCall.map { $0.isFormatCall && $0.arguments.first != parent } == true }

  /// Whether it is a format's call that holds more of a sentence than its format, or less than all of one.
  var isWholeFormat: Bool {
    guard let format, name != "initWithFormat", calledName != "NSString",
      !arguments.dropFirst().contains(where: { $0.label != nil })
    else { return false }
    let isPiece = parent?.isSum == true || role == .branch && parent?.countCondition != nil
    return isPiece && format.text.map(Wording.hasLetters) == true || formatArguments.contains(where: \.isChoiceOfWords)
  }

  // MARK: Choices

  /// `count == 1 ? "" : "s"` or `isOn ? "on" : "off"`.
  var isChoiceOfWords: Bool {
    guard kind == .ternary, case let texts = children(.branch).compactMap(\.text), texts.count == 2 else {
      return false
    }
    return texts.contains(where: countCondition == nil ? Wording.isPlainWord : Wording.hasLetters)
  }

  /// Whether it is an arm of a choice that is put into a text, as the ending in `"duck\(count == 1 ? "" : "s")"` is.
  var isChosenWord: Bool {
    guard role == .branch, let choice = parent, choice.kind == .ternary else { return false }
    return choice.receivingCall?.kind == .interpolation || choice.parent?.isSum == true
      || choice.isFormatArgument && choice.isChoiceOfWords
  }

  /// Whether it stands in for a missing value in a text: `"Fed by \(name ?? "nobody")"`.
  var isFallbackWord: Bool {
    // The `"ja"` of `language ?? "ja"` is a code.
    guard role == .right, let choice = parent, choice.name == "??", text?.utf8.count != 2 else { return false }
    return choice.receivingCall?.kind == .interpolation || choice.isFormatArgument || choice.parent?.isSum == true
  }

  /// Whether letters follow it in a text, as in `"No \(kind)s found"`, so that it has to be English.
  var takesEnding: Bool {
    guard let interpolation = receivingCall, interpolation.kind == .interpolation else {
      return role == .left && parent?.isSum == true && parent?[.right]?.pieces.first?.first?.isLetter == true
    }
    let next = interpolation.nextSibling.flatMap { $0.start == interpolation.end ? $0.soleValue : nil }
    return syntax.source.bytes[interpolation.end].isLetter || next?.countCondition != nil
  }

  /// Whether it may be text although it is one word in lower case, as most keys are too.
  var mayBeLoneWord: Bool {
    let holder =
      parent?.kind == .assignment
      ? parent?[.left] : parent?.kind == .variable || parent?.kind == .argument ? parent : nil
    let isCountedWord =
      role == .branch && parent?.countCondition != nil
      && parent?.alternatives.allSatisfy { $0.text?.utf8.count ?? 0 > 2 } == true
    return isChosenWord || isCountedWord || isFallbackWord || holder?.nameKinds.last.contains(.caption) == true
  }

  /// Whether a `switch` over languages gives it, as in `case .ja: "池"` beside `case .en: "Pond"`.
  var isChosenByLanguage: Bool {
    guard let arm = scope?.parent, arm.kind == .case, let choice = arm.parent, choice.kind == .switch else {
      return false
    }
    let names = choice.children(.branch).lazy.prefix(64).compactMap { $0[.pattern] }.map {
      $0.text.map { Symbol($0) } ?? $0.name
    }
    return names.contains { $0 == "en" || $0 == "english" }
  }

  /// For a ternary that tells one from many: what it counts.
  var countCondition: (counted: Node, holdsForOne: Bool, takesZeroAsOne: Bool)? {
    kind == .ternary ? self[.condition]?.singularTest : nil
  }

  private var enclosingText: Node? {
    guard let parent else { return nil }
    switch parent.kind {
    case .binary where parent.name == "+" || parent.name == "??": return parent
    case .ternary where role == .branch: return parent
    case .argument where parent.parent?.kind == .interpolation: return parent.parent?.parent
    case .argument
    where (parent == parent.parent?.arguments.first || isChoiceOfWords) && parent.parent?.isWholeFormat == true:
      return parent.parent
    default: return nil
    }
  }
}
