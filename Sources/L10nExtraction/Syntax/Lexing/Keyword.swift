import L10nKit

/// What a name or an operator means to the parser. Many are keywords only in some places.
enum Keyword: UInt8 {
  case none

  // What starts a statement.
  case `if`, `else`, `guard`, `switch`, `case`, `default`, `for`, `while`, `repeat`, `do`, `catch`, `return`, `throw`
  case jump, directive

  // What starts a declaration, or modifies one.
  case `let`, `var`, `func`, initializer, `subscript`, `struct`, `class`, actor, `enum`, `protocol`, `extension`
  case `typealias`, `import`, `operator`
  case `static`, `private`, `public`, override, prefix, postfix, constant, modifier

  case `in`, `where`, `try`, cast, effect, `inout`, typePrefix, accessor, primitive

  // Operators, by rising precedence.
  case assign, compoundAssign, question, disjunction, conjunction, comparison, coalescing, range, additive
  case multiplicative, arrow, increment

  var startsStatement: Bool { self != .none && rawValue <= Self.directive.rawValue }
  var startsDeclaration: Bool { rawValue >= Self.let.rawValue && rawValue <= Self.modifier.rawValue }
  var isModifier: Bool { rawValue >= Self.static.rawValue && rawValue <= Self.modifier.rawValue }

  var trait: Node.Traits {
    switch self {
    case .static, .class: .static
    case .private: .private
    case .public: .public
    case .override: .override
    case .prefix: .prefix
    case .postfix: .postfix
    case .constant: .constant
    default: []
    }
  }

  /// How tightly it binds as an infix operator. One that is not known binds just above a ternary, as in Swift.
  var precedence: Int {
    switch self {
    case .assign, .compoundAssign: 1
    case .question: 2
    case .conjunction: 4
    case .comparison: 5
    case .coalescing: 6
    case .cast: 7
    case .range: 8
    case .additive: 9
    case .multiplicative: 10
    default: 3
    }
  }
}

/// The keywords of one language by their hashes. It is never freed.
struct KeywordTable: @unchecked Sendable {
  private typealias Entry = (hash: UInt64, keyword: Keyword)

  /// No two keywords share a slot, so a search takes no branch.
  private let slots: UnsafeMutablePointer<UInt8>
  private let entries: UnsafeMutablePointer<Entry>
  private let mask: UInt64

  static let swift: KeywordTable = KeywordTable([
    .guard: "guard", .repeat: "repeat", .do: "do defer", .catch: "catch", .throw: "throw",
    .jump: "break continue fallthrough", .directive: "#if #elseif #else #endif", .let: "let", .var: "var",
    .func: "func deinit macro", .initializer: "init", .subscript: "subscript", .struct: "struct", .class: "class",
    .actor: "actor", .enum: "enum", .protocol: "protocol", .extension: "extension",
    .typealias: "typealias associatedtype", .import: "import", .operator: "operator precedencegroup",
    .static: "static", .private: "private fileprivate", .public: "public open", .override: "override",
    .prefix: "prefix", .postfix: "postfix",
    .modifier: "internal package final lazy weak unowned dynamic optional required convenience indirect infix "
      + "mutating nonmutating nonisolated distributed",
    .where: "where", .try: "try await unsafe consume copy", .cast: "as is", .effect: "async throws rethrows",
    .inout: "inout", .typePrefix: "some any each borrowing consuming sending isolated __owned __shared",
    .accessor: "get set willSet didSet _read _modify", .coalescing: "??", .range: "... ..<",
  ])

  static let c: KeywordTable = KeywordTable([
    .repeat: "do", .jump: "break continue goto", .private: "static", .constant: "const constexpr",
    .modifier: "extern inline volatile typedef struct enum union virtual signed nullable nonnull IBOutlet",
    .primitive: "id int long short char unsigned float double void bool size_t instancetype", .increment: "++ --",
  ])

  private static let shared: KeyValuePairs<Keyword, String> = [
    .if: "if", .else: "else", .switch: "switch", .case: "case", .default: "default", .for: "for", .while: "while",
    .return: "return", .in: "in", .assign: "=", .compoundAssign: "+= -= *= /= %= |= &= ^= <<= >>= &+= &-= &*=",
    .question: "?", .disjunction: "||", .conjunction: "&&", .comparison: "== != === !== < > <= >= ~=",
    .additive: "+ - &+ &- | ^", .multiplicative: "* / % & &* << >> &<< &>>", .arrow: "->",
  ]

  private init(_ own: KeyValuePairs<Keyword, String>) {
    var all: [Entry] = [(0, .none)]
    for (keyword, words) in Array(Self.shared) + Array(own) {
      all += words.utf8.split(separator: .space).map { (String(decoding: $0, as: UTF8.self).byteHash, keyword) }
    }
    var mask: UInt64 = 0xFFF
    while Set(all.map { $0.hash & mask }).count < all.count { mask = mask << 1 | 1 }
    (slots, entries, self.mask) = (.allocate(capacity: Int(mask) + 1), .allocate(capacity: all.count), mask)
    slots.initialize(repeating: 0, count: Int(mask) + 1)
    for (place, entry) in all.enumerated() { (slots[Int(entry.hash & mask)], entries[place]) = (UInt8(place), entry) }
  }

  @inline(__always) subscript(hash: UInt64) -> Keyword {
    let entry = entries[Int(slots[Int(truncatingIfNeeded: hash & mask)])]
    return entry.hash == hash ? entry.keyword : .none
  }
}
