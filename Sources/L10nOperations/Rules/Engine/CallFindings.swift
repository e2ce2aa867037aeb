import L10nExtraction
import L10nKit
import L10nProject

/// Compares base texts with the code that looks them up. Translations are compared with the base, so a call's fault is
/// reported once, and not for each language.
enum CallFindings {
  /// The lookups that certainly read this table, each with the text that it gets in the base language.
  static func lookups(of contents: TableContents, in project: Project, where isWanted: (KeyUse) -> Bool)
    -> [(use: KeyUse, message: Message)]
  {
    guard contents.table.kind == .code, !contents.isBaseBroken else { return [] }
    return project.usage.uses(of: contents.table).filter { isWanted($0) && $0.isTableKnown && !$0.isUncertain }.map {
      use in
      (
        use,
        contents.base[use.key].flatMap { $0.isImplicit ? nil : $0.message } ?? Message(text: use.fallback ?? use.value)
      )
    }
  }

  /// A text that reads more arguments than its call passes, or one of another type.
  static func mismatches(in contents: TableContents, of project: Project) -> [Finding] {
    lookups(of: contents, in: project) { $0.passedArguments != nil }.compactMap { mismatch(of: $1, at: $0) }
  }

  static func mismatch(of message: Message, at use: KeyUse) -> Finding? {
    guard use.isTableKnown, !use.isUncertain, let passed = use.passedArguments,
      let cause = fault(in: message, passing: passed)
    else { return nil }
    var finding = FormatMismatchRule.finding(cause, about: use)
    finding.text = message.summary
    // A build may generate the accessors anew, a wrapper may not format without arguments, and a bundle that cannot be
    // told may hold another text.
    let isCertain =
      use.origin != .generated && !(use.origin == .wrapper && passed.isEmpty) && use.bundle != .unknown
      && !use.hasComputedValue
    return finding.with(severity: isCertain ? .error : .warning)
  }

  private static func fault(in message: Message, passing passed: [FormatString.ArgumentType?]) -> Phrase? {
    // Where the unnumbered specifiers of a variable's form start counting is not certain.
    let reads = ArgumentReads(message).reads.filter { read in
      !read.isDoubtful && (message.substitutions.isEmpty || read.isVariable || read.spelling.contains(byte: .dollar))
    }
    func quoted(_ read: ArgumentReads.Read) -> Phrase.Argument {
      .quoted(read.isVariable ? message.summary : read.text)
    }
    if let read = reads.first(where: { $0.position > passed.count }) {
      return Phrase(
        "the app may crash or print garbage: %@ reads argument %lld, but this call passes %lld", quoted(read),
        .number(read.position), .number(passed.count))
    }
    for read in reads {
      // A base that reads one argument in two ways has a finding of its own.
      guard let given = passed[read.position - 1], let type = read.type, FormatCall.conflicts(given, with: type),
        !reads.contains(where: {
          $0.position == read.position && $0.type.map { !FormatCall.conflicts(given, with: $0) } == true
        })
      else { continue }
      return Phrase(
        "the app may crash or print garbage: %@ reads argument %lld as %@, but this call passes a value for %@",
        quoted(read),
        .number(read.position), .text(read.spelling), .text(given == .object ? "%@" : given.isInteger ? "%lld" : "%f"))
    }
    return nil
  }
}

extension KeyUse {
  /// All that the formatter is given with the text. Nil unless their number is certain.
  fileprivate var passedArguments: [FormatString.ArgumentType?]? {
    guard case .formatted(let arguments?) = call.treatment, specifiers.isEmpty else { return nil }
    return arguments.map { argument in
      switch argument {
      case .object: .object
      case .integer: .integer(isWide: true)
      case .floatingPoint: .floatingPoint
      case .unknown: nil
      }
    }
  }
}

extension Project {
  /// For each key whose text code is seen to hand to a formatter, what all those calls pass with it.
  func formatCalls(of table: LocalizedTable) -> [Key: FormatCall] {
    let contents = tables.contents(of: table)
    return contents.memo([Key: FormatCall].self) {
      Self.formatCalls(among: usage.uses(of: table)).merging(rSwiftCalls(of: contents)) { seen, _ in seen }
    }
  }

  /// R.swift gives an accessor the arguments of all locales together, so its calls may pass more than the base reads.
  private func rSwiftCalls(of contents: TableContents) -> [Key: FormatCall] {
    var counts: [String: Int] = [:]
    for call in UnseenCalls.ofRSwift(to: contents.table, in: self) {
      let count = call.arguments.count { $0.label != "preferredLanguages" }
      counts[call.spelledName] = min(count, counts[call.spelledName] ?? count)
    }
    guard !counts.isEmpty else { return [:] }
    var calls: [Key: FormatCall] = [:]
    for entry in contents.base.entries {
      guard let count = AccessorNaming.rSwift.path(of: entry.key).last.flatMap({ counts[$0] }),
        count > ArgumentReads(entry.message).reads.map(\.position).max() ?? 0
      else { continue }
      calls[entry.key] = FormatCall(arguments: Array(repeating: nil, count: count))
    }
    return calls
  }

  private static func formatCalls(among uses: [KeyUse]) -> [Key: FormatCall] {
    let formatted = uses.filter(\.isFormatted)
    // SwiftGen gives "100% sure" an accessor with an argument, so apps look such a key up in another way.
    let bypassed =
      formatted.contains { $0.origin == .generated }
      ? Set(uses.lazy.filter { $0.origin != .generated && !$0.isFormatted }.map(\.key)) : []
    var calls: [Key: FormatCall] = [:]
    for use in formatted where use.origin != .generated || !bypassed.contains(use.key) {
      let own = use.passedArguments ?? []
      calls[use.key] = FormatCall(
        arguments: calls[use.key].map { zip($0.arguments, own).map { $0 == $1 ? $0 : nil } } ?? own)
    }
    return calls
  }
}
