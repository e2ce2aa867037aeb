import L10nKit

/// The code of a lookup with its key taken out, for writing further lookups like it.
package struct LookupTemplate: Hashable, Sendable {
  /// The bundle that one of Foundation's lookups names.
  package enum Bundle: Hashable, Sendable {
    case main, module
    case ofClass(String)
  }

  private enum Part: Hashable {
    case code(String)
    case key, value
  }

  private var parts: [Part] = []
  /// The sources that declare what it names of the project.
  package private(set) var homes: Set<String> = []
  /// Whether it names something that only its own file can use.
  package private(set) var isPrivate: Bool = false
  /// Whether other modules can use all that it names.
  package private(set) var isPublic: Bool = true
  /// Whether it calls something other than Foundation's lookups, and whether a dependency declares that.
  package private(set) var isWrapper: Bool = false
  package private(set) var isForeign: Bool = false
  /// Whether its wrapper may take every text for a format, so that a percent sign is not safe.
  package private(set) var formats: Bool = false

  /// Whether it is `String(localized:)`, which older systems lack.
  package var isInitializer: Bool { parts.first == .code("String(localized: ") }
  /// Whether its key may interpolate.
  package var interpolates: Bool { isInitializer && !parts.contains(.value) }

  /// Foundation's own lookup, for a target that has no other.
  package init(language: Syntax.Language, table: String, bundle: Bundle, usesInitializer: Bool) {
    let name = table == KeyUse.defaultTable ? nil : language.literal(table)
    let (swiftBundle, cBundle): (String?, String?) =
      switch bundle {
      case .main: (nil, nil)
      case .module: (".module", "SWIFTPM_MODULE_BUNDLE")
      case .ofClass(let name): ("Bundle(for: \(name).self)", "[NSBundle bundleForClass:[\(name) class]]")
      }
    let details =
      (name.map { ", \(usesInitializer ? "table" : "tableName"): \($0)" } ?? "")
      + (swiftBundle.map { ", bundle: \($0)" } ?? "")
    let (head, tail): (String, String) =
      switch (language, cBundle) {
      case (.swift, _) where usesInitializer: ("String(localized: ", "\(details))")
      case (.swift, _): ("NSLocalizedString(", "\(details), comment: \"\")")
      case (.c, let bundle?):
        ("NSLocalizedStringFromTableInBundle(", ", \(name.map { "@" + $0 } ?? "nil"), \(bundle), nil)")
      case (.c, nil): name.map { ("NSLocalizedStringFromTable(", ", @\($0), nil)") } ?? ("NSLocalizedString(", ", nil)")
      }
    parts = [.code(head), .key, .code(tail)]
    isPublic = bundle == .main
  }

  /// Nil unless the lookup gives a plain string, and would mean the same anywhere else in its file.
  package init?(_ use: KeyUse, in file: Syntax, resolver: NameResolver) {
    guard use.origin == .code || use.origin == .wrapper, let range = use.literalRange,
      let key = file.node(at: range.lowerBound), key.range == range, let lookup = key.receivingCall ?? key.nextInChain,
      lookup.range.count - range.count < Self.longestLookup, readCallee(lookup, resolver: resolver)
    else { return nil }
    // `.pond.localized("key")` compiles only where a `String` is expected.
    if lookup.startOfChain.has(.implicit) { add("String") }
    var start = lookup.start
    for node in lookup.subtree where !key.contains(node) || node == key {
      guard node.kind == .string else {
        guard readName(node, resolver: resolver) else { return nil }
        continue
      }
      guard add(start..<node.start, of: file), let part = node == key ? .key : part(for: node, of: use, in: lookup)
      else { return nil }
      if case .code(let code) = part { add(code) } else { parts.append(part) }
      start = node.end
    }
    guard add(start..<lookup.end, of: file) else { return nil }
  }

  /// - Parameters:
  ///   - key: A literal.
  ///   - value: A literal, for a lookup that states its default value.
  package func code(key: String, value: String) -> String {
    parts.map { part in
      switch part {
      case .code(let code): code
      case .key: key
      case .value: value
      }
    }.joined()
  }

  /// In bytes, without its key.
  private static let longestLookup: Int = 600
  private static let stringLookups: Set<Symbol> = [
    "NSLocalizedString", "NSLocalizedStringFromTable", "NSLocalizedStringFromTableInBundle",
    "NSLocalizedStringWithDefaultValue", "String", "localizedString", "localizedStringForKey",
  ]
  private static let systemNames: Set<Symbol> = [
    "nil", "NULL", "#bundle", "Bundle", "NSBundle", "SWIFTPM_MODULE_BUNDLE",
  ]

  private mutating func add(_ code: String) {
    guard case .code(let earlier)? = parts.last else { return code.isEmpty ? () : parts.append(.code(code)) }
    parts[parts.count - 1] = .code(earlier + code)
  }

  /// Adds the code between two literals, on one line. False if it has a comment.
  private mutating func add(_ range: Range<Int>, of file: Syntax) -> Bool {
    let lines = file.source.bytes.string(in: range).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let code = lines.count == 1 ? String(lines[0]) : lines.map { String($0).trimmed }.joined(separator: " ")
    add(
      code.replacing("( ", with: "(").replacing(" )", with: ")")
        + (code.hasSuffix(":") && lines.count > 1 && file.language == .swift ? " " : ""))
    return !code.contains("//") && !code.contains("/*")
  }

  /// A function that shows its text, or makes a view of it, looks keys up too.
  private mutating func readCallee(_ lookup: Node, resolver: NameResolver) -> Bool {
    guard lookup.kind.isReference, !lookup.has(.implicit) else { return false }
    guard let wrapper = resolver.declaration(of: lookup),
      !lookup.isCapitalized || wrapper.kind != .initializer && !wrapper.kind.hasMembers
    else {
      // A wrapper from a dependency has no declaration here.
      isForeign = !Self.stringLookups.contains(lookup.name)
      isWrapper = isForeign
      let words = WordTable.words(inName: lookup.spelledName)
      return !isForeign
        || words.contains("localized") && !words.contains("format") && !words.contains("plural")
          && (!lookup.isCapitalized || lookup.syntax.language == .c)
    }
    isWrapper = true
    guard
      wrapper.bind(lookup)?.contains(where: { $0.parameter.has(.variadic) || $0.parameter.type?.kind == .arrayType })
        != true
    else { return false }
    formats = wrapper.subtree.contains(where: \.isFormatCall)
    return wrapper.kind == .macro
      || wrapper.type.map {
        ["String", "NSString"].contains($0.name) && (!$0.has(.optional) || wrapper.syntax.language == .c)
      } == true
  }

  private func part(for literal: Node, of use: KeyUse, in lookup: Node) -> Part? {
    guard let text = literal.text else { return nil }
    let isComment = literal.parent?.label == "comment"
    if !isComment, use.hasExplicitValue, text == use.value, !parts.contains(.value) { return .value }
    if isComment || text.isEmpty || text.trimmed == use.comment {
      return .code(literal.syntax.language == .c ? "@\"\"" : "\"\"")
    }
    // The name of a bundle is the same for every lookup, and what fills one format in is not.
    let namesBundle = literal.ancestors.prefix { $0 != lookup }.contains {
      $0.spelledName.lowercased().contains("bundle")
    }
    return text == use.table || namesBundle && literal.receivingCall != lookup ? .code(literal.spelling) : nil
  }

  /// Whether a name means the same in other code, and what it takes to see it there.
  private mutating func readName(_ node: Node, resolver: NameResolver) -> Bool {
    guard node.kind.isReference else { return node.kind == .argument || node.kind == .stringPart }
    if node.name == "module" { isPublic = false }
    guard let declaration = resolver.declaration(of: node), !Self.systemNames.contains(node.name), node.name != "String"
    else {
      // A class of the system, as in `Bundle(for: UIApplication.self)`, has none of the project's keys.
      return node.kind != .name || Self.systemNames.contains(node.name)
    }
    let isBare = node.receiver == nil && !node.has(.implicit)
    guard !declaration.isLocal, declaration.kind != .parameter, node.name != "Self", node.name != "self" || !isBare,
      !isBare || declaration.declaringType == nil
    else { return false }
    homes.insert(declaration.syntax.source.path)
    isPrivate = isPrivate || declaration.isPrivate
    isPublic = isPublic && declaration.isPublic
    return true
  }
}
