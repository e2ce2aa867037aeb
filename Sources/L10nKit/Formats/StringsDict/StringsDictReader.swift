/// The keys and type names that `.stringsdict` files reserve.
package enum StringsDictKey {
  package static let format: String = "NSStringLocalizedFormatKey"
  static let ruleType: String = "NSStringFormatSpecTypeKey"
  package static let valueType: String = "NSStringFormatValueTypeKey"
  static let pluralRule: String = "NSStringPluralRuleType"
  package static let deviceRule: String = "NSStringDeviceSpecificRuleType"
  package static let widthRule: String = "NSStringVariableWidthRuleType"
}

/// Turns the value of a `.stringsdict` entry into a message, and reports the shapes that a message cannot show.
struct StringsDictReader {
  private let source: SourceText
  private let readsMarks: Bool
  private var key: Key = ""
  private(set) var findings: [Finding] = []

  init(source: SourceText, readsMarks: Bool) {
    self.source = source
    self.readsMarks = readsMarks
  }

  mutating func entry(_ value: PropertyList, key: Key) -> Message {
    self.key = key
    return message(value, isTopLevel: true)
  }

  /// Where there is no text to be had, the key stands in, as it does in the app.
  private mutating func message(_ value: PropertyList, isTopLevel: Bool = false) -> Message {
    if let text = value.string { return Message(text: text, state: state(of: text, endingAt: value.range.upperBound)) }
    guard let members = value.members else {
      report(Phrase("a value of %@ is neither text nor a dictionary", .quoted(key.text)), at: value)
      return Message(text: key.text)
    }
    var message = content(of: value)
    for member in members.withoutDuplicates where Self.isVariable(member) {
      message.substitutions.append(variable(member))
    }
    // Without any rule the entry looks like a plain text, which may rely on the base language's variables.
    if isTopLevel,
      let name = message.plainText.flatMap({
        FormatString($0).specifiers.lazy.compactMap(\.variableName).first { _ in true }
      })
    {
      report(
        Phrase(
          "%@ has no rule for its variable %@, so the app may crash; add one with the plural forms", .quoted(key.text),
          .quoted(name)), at: value)
    }
    return message
  }

  private mutating func content(of dictionary: PropertyList) -> Message {
    if let format = dictionary[StringsDictKey.format] { return message(format) }
    for (axis, rule) in [(Message.Axis.device, StringsDictKey.deviceRule), (.width, StringsDictKey.widthRule)] {
      guard let members = dictionary[rule]?.members else { continue }
      return Message(.variants(axis, variants(members)))
    }
    report(
      Phrase("%@ has no NSStringLocalizedFormatKey, so the app has no text for it", .quoted(key.text)), at: dictionary)
    return Message(text: key.text)
  }

  private mutating func variable(_ member: PropertyList.Member) -> Message.Substitution {
    let rule = member.value[StringsDictKey.ruleType]
    if rule?.string != StringsDictKey.pluralRule {
      let cause = Phrase(
        "the variable %@ of %@ needs NSStringFormatSpecTypeKey set to NSStringPluralRuleType", .quoted(member.key),
        .quoted(key.text))
      report(cause, at: rule ?? member.value)
    }
    let forms = variants((member.value.members ?? []).filter(Self.isPluralForm))
    return Message.Substitution(
      name: member.key, specifier: member.value[StringsDictKey.valueType]?.string,
      message: Message(.variants(.plural, forms)))
  }

  private mutating func variants(_ members: [PropertyList.Member]) -> [Message.Variant] {
    members.withoutDuplicates.map { Message.Variant(name: $0.key, message: message($0.value)) }
  }

  private static func isVariable(_ member: PropertyList.Member) -> Bool {
    guard let fields = member.value.members,
      ![StringsDictKey.format, StringsDictKey.deviceRule, StringsDictKey.widthRule].contains(member.key)
    else { return false }
    return fields.contains { $0.key == StringsDictKey.ruleType || isPluralForm($0) }
  }

  private static func isPluralForm(_ member: PropertyList.Member) -> Bool {
    PluralCategory(rawValue: member.key) != nil
  }

  private func state(of text: String, endingAt end: Int) -> Message.State {
    guard readsMarks, source.bytes[end] != .newline else { return .translated }
    var scanner = OpenStepScanner(source.bytes, at: end)
    var comments = EntryComments(at: end)
    CommentReader(syntax: .xml).readTrailing(&scanner, into: &comments)
    return comments.mark?.state(of: text) ?? .translated
  }

  private mutating func report(_ cause: Phrase, at value: PropertyList) {
    guard findings.last?.key != key, findings.count < Limits.errorsPerFile else { return }
    findings.append(Finding(.pluralStructure, .error, cause, at: Location(source, offset: value.offset), key: key))
  }
}
