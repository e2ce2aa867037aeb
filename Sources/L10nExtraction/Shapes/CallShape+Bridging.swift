import L10nKit

extension CallShape {
  /// The words at which Swift splits a selector into a name and a first label.
  private static let prepositions: Set<String> = ["For", "With", "From", "In", "By", "Of", "To", "At", "Using", "On"]

  /// This wrapper under the names by which the other language may call it.
  func bridged(resolver: NameResolver) -> [CallShape] {
    guard let method = declaration, method.kind == .function else { return [] }
    let type = method.declaringType
    let names: [(name: String, labels: [String?])]
    if method.syntax.language == .c {
      let stated = resolver.members(named: method.name, of: type?.name ?? NameResolver.global, near: method.syntax)
        .filter { $0.parameters.map(\.label) == method.parameters.map(\.label) }
        .compactMap { $0.children(.attribute).first { $0.name == "NS_SWIFT_NAME" } }
      names = stated.isEmpty ? Self.swiftNames(of: method) : stated.prefix(1).map(Self.name(statedBy:))
    } else if let stated = method.attribute("objc"), !stated.arguments.isEmpty {
      let (name, words) = Self.name(statedBy: stated)
      names = [(words.first.flatMap(\.self) ?? name, [nil] + words.dropFirst())]
    } else {
      let isExposed = (method.attribute("objc") ?? type?.attribute("objc") ?? type?.attribute("objcMembers")) != nil
      names = isExposed ? Self.selectors(of: method) : []
    }
    return names.map { name, labels in
      var shape = self
      shape.name = name == "init" ? type?.name ?? .unnamed : Symbol(name)
      for (index, label) in zip((parameters ?? []).indices, labels) {
        shape.parameters?[index].label = label.map { Symbol($0) }
      }
      return shape
    }
  }

  /// `textForKey:` is `text(forKey:)`. Swift leaves out a last word that only repeats the type: `text(for:)`.
  private static func swiftNames(of method: Node) -> [(name: String, labels: [String?])] {
    guard method.has(.message) else { return [] }
    let words = words(in: method.spelledName)
    // `initWithKey:` and a factory's `labelWithKey:` are `init(key:)`.
    let makesOwnType = [method.declaringType?.name, "instancetype"].contains(method.type?.name)
    func pruned(_ words: ArraySlice<String>) -> [String] {
      words.count > 1 && words.last == "String" ? [words.joined(), words.dropLast().joined()] : [words.joined()]
    }
    var names: [(name: String, labels: [String?])] = pruned(words[...]).dropFirst().map { ($0, []) }
    for split in words.indices.dropFirst() where prepositions.contains(words[split]) && !method.parameters.isEmpty {
      if words[split] == "With", words[0] == "init" || (method.has(.static) && makesOwnType) {
        names += pruned(words[(split + 1)...]).map { ("init", [$0.prefix(1).lowercased() + $0.dropFirst()]) }
      }
      for name in pruned(words[..<split]) {
        names += pruned(words[split...]).map { (name, [$0.prefix(1).lowercased() + $0.dropFirst()]) }
      }
    }
    return names
  }

  /// `text(forKey:)` is `textForKey:`, and `text(key:)` is `textWithKey:`.
  private static func selectors(of method: Node) -> [(name: String, labels: [String?])] {
    guard let first = method.parameters.first, first.label != nil, case let label = (first[.label] ?? first).spelledName
    else { return [] }
    let word = label.withInitialCapital
    return [(method.spelledName + (prepositions.contains(words(in: word).first ?? "") ? "" : "With") + word, [nil])]
  }

  /// The `text` and the labels of `NS_SWIFT_NAME(text(for:_:))`, or the words of `@objc(text:table:)` as labels.
  private static func name(statedBy attribute: Node) -> (name: String, labels: [String?]) {
    let parts = attribute.spelling.split { $0 == "(" || $0 == ")" }.dropFirst()
    let labels = parts.last.map { $0.contains(":") ? $0.split(separator: ":") : [] } ?? []
    return (String(parts.first?.split(separator: ".").last ?? ""), labels.map { $0 == "_" ? nil : String($0) })
  }

  private static func words(in name: String) -> [String] {
    name.reduce(into: []) { words, letter in
      if letter.isUppercase || words.isEmpty {
        words.append(String(letter))
      } else {
        words[words.count - 1].append(letter)
      }
    }
  }
}
