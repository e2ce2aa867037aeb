import L10nKit

/// How a table spells its identifier keys, for making up a further one.
struct KeyStyle {
  private enum Casing: CaseIterable {
    case camel, snake, kebab, dotted, capitals, pascal
  }

  private let casing: Casing
  /// Whether most keys start with a namespace, as `settings.dark_mode` does.
  private let hasNamespaces: Bool

  /// The last number that each name got, so that thousands of texts that start alike stay linear.
  private var numbers: [[Substring]: Int] = [:]

  private static let mostWords: Int = 5
  private static let openWords: Set<Substring> = Set(
    """
    and are as at be been but by can cannot could for from has have if in is no not of on or than that this to was \
    were will with you your
    """.split(separator: " "))

  /// Nil for a table whose keys are its texts.
  init?(of table: Table) {
    let names = table.entries.filter { $0.key.names($0.message.plainText) }.map(\.key.text)
    guard 2 * names.count > table.entries.count else { return nil }
    hasNamespaces = 2 * names.count { $0.contains(byte: .period) } > names.count
    let casings = names.compactMap { Self.casing(of: $0.split(separator: ".").last ?? "") }
    let usual = Casing.allCases.max { left, right in casings.count { $0 == left } < casings.count { $0 == right } }
    // Keys such as `pond.feed.button` never join two words in one part.
    let isRare = 10 * casings.count < names.count || casings.isEmpty
    let isCapitalized = 2 * names.count { $0.first?.isUppercase == true } > names.count
    casing = isRare ? (isCapitalized ? .pascal : hasNamespaces ? .dotted : .snake) : usual ?? .snake
  }

  /// - Parameter neighbour: A key that nearby code uses, whose namespace the new one shares.
  mutating func key(for text: String, near neighbour: Key?, isTaken: (Key) -> Bool) -> Key {
    let plain = FormatString(text).literals.joined(separator: " ").filter { $0 != "'" && $0 != "’" }.lowercased()
    let words = Self.shortened(Array(plain.split { !$0.isLetter && !$0.isNumber }.drop { $0.first?.isNumber == true }))
    let namespace = hasNamespaces ? neighbour?.text.split(separator: ".").dropLast().map(String.init) ?? [] : []
    let stem = namespace.map { Substring($0) } + words
    var (key, number) = (Key(""), numbers[stem] ?? 1)
    repeat {
      let name = join(words.map(String.init) + (number > 1 ? [String(number)] : []))
      key = Key((namespace.filter { !$0.contains(byte: .space) } + [name]).joined(separator: "."))
      number += 1
    } while isTaken(key)
    numbers[stem] = number
    return key
  }

  /// A long text loses its articles, and is not cut after a word that needs the next.
  private static func shortened(_ all: [Substring]) -> [Substring] {
    guard all.count > mostWords else { return all }
    let telling = all.filter { !["a", "an", "the"].contains($0) }
    let rest = telling.dropFirst(mostWords - 1).prefix(mostWords)
    let count = mostWords + rest.prefix(while: openWords.contains).count
    return Array((telling.isEmpty ? all : telling).prefix(count))
  }

  private func join(_ words: [String]) -> String {
    let capitalized = words.map(\.withInitialCapital)
    return switch casing {
    case .camel: (words.prefix(1) + capitalized.dropFirst()).joined()
    case .pascal: capitalized.joined()
    case .snake: words.joined(separator: "_")
    case .kebab: words.joined(separator: "-")
    case .dotted: words.joined(separator: ".")
    case .capitals: words.joined(separator: "_").uppercased()
    }
  }

  /// Nil for one word in lower case, which fits most styles.
  private static func casing(of name: Substring) -> Casing? {
    if name.contains(where: \.isUppercase), !name.contains(where: \.isLowercase) { return .capitals }
    if name.contains("_") { return .snake }
    if name.contains("-") { return .kebab }
    if name.first?.isUppercase == true { return .pascal }
    return name.contains(where: \.isUppercase) ? .camel : nil
  }
}
