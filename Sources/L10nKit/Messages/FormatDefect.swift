/// Something in a formatted text that the formatter does not read as its author meant it.
package struct FormatDefect: Sendable {
  package enum Kind: Sendable {
    /// A percent sign that is not doubled, which vanishes with what follows it.
    case strayPercent
    /// `%%d`, which prints "%d".
    case escapedSpecifier
    /// `%'d`, or `%(name)d` and `%arg` outside a catalog.
    case unknownSyntax
    /// `%#@duck-count@`.
    case unreadableName
  }

  package let kind: Kind
  package let spelling: String
  /// Whether an argument is lost, or one too many is read.
  package let shiftsArguments: Bool

  package static func unreadableName(_ spelling: String) -> Phrase {
    Phrase(
      "the formatter cannot read the name in %@, so users see garbage; use only ASCII letters, digits and _",
      .quoted(spelling))
  }
}

extension FormatString {
  /// The first specifier that is spelled in a way that the formatter does not know.
  /// - Parameter isInCatalog: Whether Xcode compiles the text, which removes argument names and spells out `%arg`.
  func unknownSyntax(isInCatalog: Bool) -> FormatDefect? {
    for specifier in specifiers {
      if specifier.hasUnreadableName {
        return FormatDefect(kind: .unreadableName, spelling: spelling(of: specifier), shiftsArguments: false)
      }
      let isGrouped = specifier.flags.contains(byte: .apostrophe)
      if isGrouped || (!isInCatalog && (specifier.labelRange != nil || specifier.kind == .ownArgument)) {
        return FormatDefect(kind: .unknownSyntax, spelling: spelling(of: specifier), shiftsArguments: true)
      }
    }
    return nil
  }

  /// The gravest percent sign that is not doubled.
  /// - Parameter countsIfItReads: Whether to count one that takes an argument, as in "20% off".
  func strayPercent(countsIfItReads: (Specifier) -> Bool) -> FormatDefect? {
    var mildest: FormatDefect?
    for specifier in scan(.device)
    where isPercentSign(specifier) && (specifier.kind == .percent || countsIfItReads(specifier)) {
      // In "%d% %@" the stray takes the next specifier's percent sign with it.
      let next = specifier.conversion == "%" ? self.specifier(at: specifier.range.upperBound - 1) : nil
      let shifts = specifier.kind != .percent || next.map { $0.kind != .percent && !looksLikeProse($0) } == true
      guard shifts || mildest == nil else { continue }
      mildest = FormatDefect(kind: .strayPercent, spelling: spelling(of: specifier), shiftsArguments: shifts)
      if shifts { break }
    }
    return mildest
  }

  /// The specifiers that a doubled percent sign has turned into text, each from its second `%` on.
  var escapedSpecifiers: [Specifier] {
    var previousEnd: Int?
    return specifiers.prefix(ArgumentCheck.longestRepair).compactMap { escape in
      defer { previousEnd = escape.range.upperBound }
      guard escape.kind == .percent, previousEnd != escape.range.lowerBound, !followsDigit(escape),
        case let inner = specifier(at: escape.range.upperBound - 1), inner.kind != .percent, !looksLikeProse(inner),
        !bytes[inner.range.upperBound].isLetter
      else { return nil }
      return inner
    }
  }
}

extension FormatString.Specifier {
  /// Whether it names a variable with anything but ASCII letters, digits and `_`.
  var hasUnreadableName: Bool {
    variableName.map { !$0.utf8.allSatisfy(SpecifierParser.nameBytes.contains) } ?? false
  }
}
