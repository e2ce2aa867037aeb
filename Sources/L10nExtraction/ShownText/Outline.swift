/// The types and members that one file declares. Reading it skips every function's body.
struct Outline: Sendable {
  /// A type's or an extension's body, or an Objective-C `@interface` or `@implementation`.
  struct TypeBody: Sendable {
    let name: Int
    var tokens: Range<Int>
    /// The place in `types` of the type around it.
    let outer: Int?
  }

  /// The owner of what no type owns, and of the types themselves.
  static let global: Symbol = Symbol(hash: 1)

  /// In the order of the file.
  private(set) var types: [TypeBody] = []
  private(set) var members: [MemberIndex.Member] = []
  private(set) var importsSwiftUI: Bool = false
  private let file: LexedSource

  private static let typeKeywords: [Symbol] = ["struct", "class", "enum", "extension", "actor", "protocol"]
  private static let memberKeywords: [Symbol] = ["let", "var", "func"]
  private static let swiftUI: Symbol = "SwiftUI"
  private static let deepestNesting: Int = 16

  init(_ file: LexedSource) {
    self.file = file
    if file.language == .swift { readSwift(0..<file.tokens.count, in: nil, depth: 0) } else { readObjectiveC() }
  }

  /// The innermost type around a token.
  func type(around index: Int) -> TypeBody? {
    let next = types.partitionPoint { $0.tokens.lowerBound > index }
    var place = next > 0 ? next - 1 : nil
    while let current = place, !types[current].tokens.contains(index) { place = types[current].outer }
    return place.map { types[$0] }
  }

  func owner(of index: Int) -> Symbol { type(around: index).map { file[$0.name].symbol } ?? Self.global }

  /// Whether the token stands directly in a type or in the file, and not in a function.
  func isMemberLevel(_ index: Int) -> Bool {
    file[index].parent < 0 || file[file[index].parent].kind == .define
      || type(around: index)?.tokens.lowerBound == file[index].parent + 1
  }

  private mutating func readSwift(_ tokens: Range<Int>, in outer: Int?, depth: Int) {
    let owner = outer.map { file[types[$0].name].payload } ?? Self.global.hash
    let (typeKeywords, memberKeywords, initializer) = (Self.typeKeywords, Self.memberKeywords, Word.initializer)
    var (index, typeName) = (tokens.lowerBound, Int?.none)
    while index < tokens.upperBound {
      let token = file[index]
      if token.kind == .openBrace, let name = typeName, depth < Self.deepestNesting {
        types.append(TypeBody(name: name, tokens: file.contents(of: index), outer: outer))
        members.append((name, Self.global.hash))
        readSwift(file.contents(of: index), in: types.count - 1, depth: depth + 1)
        typeName = nil
      } else if token.kind == .name, token.end - token.start <= "extension".utf8.count {
        if memberKeywords.contains(token.symbol) {
          if file[index + 1].kind == .name { members.append((index + 1, owner)) }
          typeName = nil
        } else if typeKeywords.contains(token.symbol), file[index + 1].kind == .name {
          var name = index + 1
          while file[name + 1].kind == .period { name += 2 }
          typeName = name
        } else if token.symbol == initializer, file[index - 1].kind != .period {
          members.append((index, owner))
        } else if outer == nil, token.symbol == Self.swiftUI {
          importsSwiftUI = true
        }
      }
      index = file.after(index)
    }
  }

  private mutating func readObjectiveC() {
    var (index, owner) = (0, Self.global.hash)
    while index < file.tokens.count {
      let token = file[index]
      if token.kind == .atSign {
        readDirective(at: index + 1, owner: &owner)
      } else if token.kind == .operation, token.startsLine, file[index + 1].kind == .openParenthesis {
        if token.symbol == Word.minus || token.symbol == Word.plus { members.append((file.after(index + 1), owner)) }
      } else if token.kind == .name, file[index + 1].kind == .openParenthesis {
        if file[file.after(index + 1)].kind == .openBrace { members.append((index, Self.global.hash)) }
      } else if token.kind == .define, file[index + 2].kind == .string {
        members.append((index + 1, Self.global.hash))
      } else if token.kind == .string, file.symbol(at: index - 1) == Word.assign {
        members.append((index - 2, Self.global.hash))
      }
      index = file.after(index)
    }
  }

  private mutating func readDirective(at word: Int, owner: inout UInt64) {
    switch file[word].symbol {
    case "property":
      let end = file.first(in: word..<word + 48) { file[$0].kind == .semicolon }
      if let end, file[end - 1].kind == .name { members.append((end - 1, owner)) }
    case "interface", "implementation":
      types.append(TypeBody(name: word + 1, tokens: word..<file.tokens.count, outer: nil))
      members.append((word + 1, Self.global.hash))
      owner = file[word + 1].payload
    case "end" where owner != Self.global.hash:
      if let last = types.indices.last { types[last].tokens = types[last].tokens.lowerBound..<word }
      owner = Self.global.hash
    default: break
    }
  }
}
