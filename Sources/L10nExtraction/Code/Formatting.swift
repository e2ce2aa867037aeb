/// Whether code hands a looked-up text to a formatter.
package enum Formatting: Sendable, Comparable {
  case none
  /// It does, with a locale or through a function that cannot be read.
  case formatted
  /// `String(format:)` and its like with no locale, which choose no plural form but `one` and `other`.
  case withoutLocale
}

extension LexedSource {
  /// How far after `let text = lookup` a formatter is sought, in tokens.
  private static let formatterDistance: Int = 200

  /// What becomes of the expression that starts at `start`: passed as a format, or kept in a constant that is.
  package func formatting(ofExpressionAt start: Int) -> Formatting {
    guard symbol(at: start - 1) == "=" else { return formatting(ofArgumentAt: start) }
    let name = start - 2
    var formatting: Formatting = namesFormat(at: name) ? .formatted : .none
    let isLocal = language == .swift ? symbol(at: name - 1) == "let" : symbol(at: name - 1) == "*"
    guard isLocal, self[name].kind == .name else { return formatting }
    let scopeEnd = self[name].parent < 0 ? tokens.count : after(self[name].parent)
    for index in start..<max(start, min(scopeEnd, start + Self.formatterDistance))
    where self[index].symbol == self[name].symbol && self[index].kind == .name {
      // Another variable of that name starts here.
      if ["let", "var", "*"].contains(symbol(at: index - 1)) { break }
      if self[index + 1].kind == .comma { formatting = max(formatting, self.formatting(ofArgumentAt: index)) }
    }
    return formatting
  }

  private func formatting(ofArgumentAt start: Int) -> Formatting {
    let (mark, label, group) = (start - 1, start - 2, self[start].parent)
    guard self[mark].kind == .colon || self[mark].kind == .openParenthesis, namesFormat(at: label) else { return .none }
    let isFoundation =
      language == .swift
      ? self[label].symbol == "format" && ["String", "NSString"].contains(symbol(at: group - 1))
      : ["stringWithFormat", "initWithFormat"].contains(self[label].symbol)
    guard isFoundation else { return .formatted }
    let locale = first(in: contents(of: group)) { symbol(at: $0) == "locale" && self[$0 + 1].kind == .colon }
    return locale.map { symbol(at: $0 + 2) != "nil" } == true ? .formatted : .withoutLocale
  }

  /// Whether the name is `format` or `formatString`, or ends in `Format` as `localizedStringWithFormat` does.
  private func namesFormat(at index: Int) -> Bool {
    let (name, length) = (self[index], "format".utf8.count)
    return name.kind == .name
      && (source.bytes.has("Format", at: name.end - length) || source.bytes.has("format", at: name.end - length)
        || name.symbol == "formatString")
  }
}
