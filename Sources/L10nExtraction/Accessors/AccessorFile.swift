import L10nKit

/// The accessors that a generated Swift file declares, as a tree of names. It knows no template: an accessor is any
/// static member with a literal in it, and the lookups and literals in it count only if code calls it.
package struct AccessorFile: Sendable {
  package struct Accessor: Sendable {
    /// From its name to the end of its declaration.
    package let tokens: Range<Int>
    package let namespace: Int
    package let isPublic: Bool

    package var nameIndex: Int { tokens.lowerBound }
  }

  /// A type, or for the first, the file itself.
  package struct Namespace: Sendable {
    var nameIndex: Int = -1
    var parent: Int?
    package var children: [Symbol: Int] = [:]
    package var members: [Symbol: [Int]] = [:]
    /// Whether every call has to name the type. One with values can be implied, as in `label.key = .title`.
    package var isAlwaysNamed: Bool = false
  }

  package let file: LexedSource
  /// In the order of the file.
  package private(set) var accessors: [Accessor] = []
  package private(set) var namespaces: [Namespace] = [Namespace()]

  private static let typeKeywords: Set<Symbol> = ["enum", "struct", "class", "extension"]
  private static let memberKeywords: Set<Symbol> = ["let", "var", "func"]
  private static let lookupNames: Set<Symbol> = ["tr", "plain_text", "formatted_text"]

  /// Nil for a file that is not generated, or has no accessors.
  package init?(_ file: LexedSource) {
    guard file.language == .swift, !file.isDamaged, file.isGenerated else { return nil }
    self.file = file
    read(0..<file.tokens.count, of: 0, isPublic: false, takesMembers: false, depth: 0)
    guard !accessors.isEmpty else { return nil }
  }

  /// Whether R.swift wrote the file. Since version 7 its accessors are members of values, all reached through `R`.
  package var isRSwift: Bool { namespaces[0].children["R"] != nil }

  /// The names from the outermost type to the accessor.
  package func path(of accessor: Accessor) -> [String] {
    path(ofNamespace: accessor.namespace) + [file.spelling(at: accessor.nameIndex)]
  }

  package func path(ofNamespace index: Int) -> [String] {
    sequence(first: index) { namespaces[$0].parent }.dropLast().reversed().map {
      file.symbol(at: namespaces[$0].nameIndex) == "_R" ? "R" : file.spelling(at: namespaces[$0].nameIndex)
    }
  }

  /// The place of the accessor whose declaration holds a byte.
  package func accessor(at offset: Int) -> Int? {
    var range = accessors.indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      let tokens = accessors[middle].tokens
      if offset < file[tokens.lowerBound].start {
        range = range.lowerBound..<middle
      } else if offset >= file[tokens.upperBound - 1].end {
        range = middle + 1..<range.upperBound
      } else {
        return middle
      }
    }
    return nil
  }

  /// The lookups that `uses` lacks because they end in a function that cannot be read, as with SwiftGen's
  /// `lookupFunction`. Its `tr("Table", "key", …)` says enough.
  package func uses(missingFrom uses: [KeyUse]) -> [KeyUse] {
    let known = Set(uses.compactMap { $0.location.offset.flatMap(accessor(at:)) })
    return accessors.indices.filter { !known.contains($0) }.compactMap { place in
      let call = accessors[place].tokens.first {
        file[$0].kind == .openParenthesis && file.symbol(at: $0 - 1).map(Self.lookupNames.contains) == true
      }
      guard let arguments = call.map(file.arguments(in:)), arguments.count >= 2, arguments[1].label == nil,
        let table = file.text(of: arguments[0].value), let key = file.text(of: arguments[1].value)
      else { return nil }
      var use = KeyUse(
        key: Key(key), table: table, location: file.location(at: arguments[1].value.lowerBound), origin: .generated)
      use.bundle = .unknown
      use.isFormatted = arguments.dropFirst(2).contains { $0.label == nil }
      use.fallback = arguments.first { $0.label == "fallback" }.flatMap { file.text(of: $0.value) }
      return use
    }
  }

  /// The accessors whose name the file itself uses, as one that lists others does. The names in the known generators'
  /// own lookup functions, such as `key` and `format`, are no calls.
  package var accessorsNamedWithin: [Int] {
    guard !isRSwift else { return [] }
    var (names, index) = (Set<Symbol>(), 0)
    while index < file.tokens.count {
      if file.symbol(at: index - 1) == "func", Self.lookupNames.contains(file[index].symbol) {
        index = max(index + 1, file.end(ofDeclarationAt: index))
        continue
      }
      if file[index].kind == .name, !file.declaresName(at: index) { names.insert(file[index].symbol) }
      index += 1
    }
    return accessors.indices.filter { names.contains(file[accessors[$0].nameIndex].symbol) }
  }

  private mutating func read(_ range: Range<Int>, of namespace: Int, isPublic: Bool, takesMembers: Bool, depth: Int) {
    var index = range.lowerBound
    while index < range.upperBound {
      var next = file.after(index)
      if let keyword = file.symbol(at: index), file[index + 1].kind == .name {
        if Self.memberKeywords.contains(keyword) {
          next = max(next, file.end(ofDeclarationAt: index + 1))
          if takesMembers { readMember(index + 1..<next, of: namespace, isPublic: isPublic) }
        } else if Self.typeKeywords.contains(keyword), !Self.memberKeywords.contains(file[index + 1].symbol),
          depth < Limits.nesting,
          let body = file.first(in: index..<range.upperBound, where: { file[$0].kind == .openBrace })
        {
          readType(at: index, body: body, in: namespace, depth: depth)
          next = file.after(body)
        }
      }
      index = next
    }
  }

  private mutating func readType(at keyword: Int, body: Int, in outer: Int, depth: Int) {
    var (namespace, name) = (outer, keyword + 1)
    while true {
      namespace = child(named: name, of: namespace)
      guard file[name + 1].kind == .period else { break }
      name += 2
    }
    // A protocol may have its members called by anything, and so may a superclass.
    let isPlain = name + 1 == body || (name + 3 == body && file.symbol(at: name + 2) == "NSObject")
    let contents = file.contents(of: body)
    if isRSwift || (file[keyword].symbol == "enum" && file.first(in: contents) { file.symbol(at: $0) == "case" } == nil)
    {
      namespaces[namespace].isAlwaysNamed = true
    }
    let isPublic = file[keyword].symbol == "extension" && modifiers(before: keyword).contains("public")
    read(contents, of: namespace, isPublic: isPublic, takesMembers: isPlain, depth: depth + 1)
  }

  private mutating func child(named index: Int, of parent: Int) -> Int {
    let name = parent == 0 && file[index].symbol == "_R" ? "R" : file[index].symbol
    if let known = namespaces[parent].children[name] { return known }
    namespaces[parent].children[name] = namespaces.count
    namespaces.append(Namespace(nameIndex: index, parent: parent))
    return namespaces.count - 1
  }

  private mutating func readMember(_ tokens: Range<Int>, of namespace: Int, isPublic: Bool) {
    let modifiers = modifiers(before: tokens.lowerBound - 1)
    guard modifiers.contains("static") || modifiers.contains("class") || isRSwift,
      !modifiers.contains("private"), !modifiers.contains("fileprivate"),
      tokens.contains(where: { file[$0].kind == .string })
    else { return }
    namespaces[namespace].members[file[tokens.lowerBound].symbol, default: []].append(accessors.count)
    accessors.append(Accessor(tokens: tokens, namespace: namespace, isPublic: isPublic || modifiers.contains("public")))
  }

  private func modifiers(before keyword: Int) -> [Symbol] {
    (keyword - 4..<keyword).reversed().prefix { file[$0].kind == .name && !file[$0 + 1].startsLine }
      .map { file[$0].symbol }
  }
}
