extension String {
  /// The text as one word of a POSIX shell.
  package var shellQuoted: String {
    utf8.allSatisfy { $0.isLetter || $0.isDigit || "/._-".utf8.contains($0) } ? self : singleQuoted
  }

  /// The text as one quoted word for a user to paste into a shell, with its control characters spelled out.
  package var shellQuotedForDisplay: String {
    guard escapingControls != self else { return singleQuoted }
    return "$'"
      + replacing("\\", with: "\\\\").replacing("'", with: "\\'").escapingControls.replacing("\\U", with: "\\u") + "'"
  }

  private var singleQuoted: String { "'" + replacing("'", with: #"'\''"#) + "'" }
}
