import L10nKit

/// What is known of the value that a member is used on.
struct Receiver {
  private let file: LexedSource
  /// The token of its last name.
  private var nameIndex: Int?
  private var typeName: (file: LexedSource, index: Int)?
  /// Whether it is a type, and not an instance of one.
  private(set) var isType: Bool = false

  var name: Symbol? { nameIndex.map { file[$0].symbol } }
  var type: Symbol? { typeName.map { $0.file[$0.index].symbol } }

  /// Whether it is a view or the like, by its type, that type's superclass, or its name. Nil if none of them tells.
  var isView: Bool? {
    guard let (file, index) = typeName else {
      return nameIndex.flatMap { Self.viewWords.contains(file.words(ofName: $0).last ?? "") ? true : nil }
    }
    let names = file[index + 1].kind == .colon ? [index, index + 2] : [index]
    if names.contains(where: { Self.isFrameworkView(file.spelling(at: $0)) }) { return true }
    let word = file.words(ofName: index).last ?? ""
    return Self.viewWords.contains(word) && !Self.vagueWords.contains(word)
  }

  private static func isFrameworkView(_ type: String) -> Bool {
    ["UI", "NS", "UN", "MK", "CP", "WK"].contains { type.hasPrefix($0) } && type.dropFirst(2).first?.isUppercase == true
      && !["NSObject", "NSManagedObject", "NSOperation", "NSMenu", "NSXMLElement", "NSXMLNode"].contains(type)
  }

  /// The last words of names that views have, and models often too.
  private static let vagueWords: Set<String> = ["item", "content", "configuration", "config", "notification", "action"]
  private static let viewWords: Set<String> = vagueWords.union([
    "label", "lbl", "button", "btn", "field", "view", "cell", "controller", "vc", "alert", "panel", "window", "bar",
    "control", "checkbox", "column", "box", "hud", "picker",
  ])

  /// The receiver of the member at `index`, which may be an implicit `self`.
  init(of index: Int, in number: Int, resolver: SlotResolver) {
    let outline = resolver.scans[number].outline
    file = resolver.scans[number].file
    let isMessage = file.language == .c && file[index + 1].kind == .colon
    guard isMessage || file[index - 1].kind == .period else {
      typeName = outline.type(around: index).map { (file, $0.name) }
      return
    }
    var end = isMessage ? index : index - 1
    if file[end - 1].kind == .close, case let group = file.before(end) {
      // In `[[NSMenuItem alloc] init…]` and `Banner().show(…)` the type tells, in `[[cell label] set…]` the getter.
      end = file.language == .swift ? group : file.isTypeName(group + 1) ? group + 2 : end - 1
    }
    guard file.endsOperand(at: end - 1), let name = file.lastName(before: end) else { return }
    nameIndex = name
    if file[name].symbol == Word.ownInstance || file[name].symbol == Word.ownType {
      typeName = outline.type(around: index).map { (file, $0.name) }
    } else if file.isTypeName(name) {
      (typeName, isType) = ((file, name), true)
    } else if let declaration = resolver.declaration(ofVariable: name, in: number) {
      let home = resolver.scans[declaration.file].file
      typeName = home.typeName(ofVariable: declaration.token).map { (home, $0) }
    }
  }
}

extension SlotResolver {
  func receiver(of index: Int, in number: Int) -> Receiver { Receiver(of: index, in: number, resolver: self) }

  /// Where a local, or a property of `self`, is declared.
  fileprivate func declaration(ofVariable index: Int, in number: Int) -> Spot? {
    let (file, outline) = (scans[number].file, scans[number].outline)
    if file[index - 1].kind != .period {
      if let local = file.localDeclaration(of: index, outline: outline) { return Spot(file: number, token: local) }
    } else if file.symbol(at: index - 2) != Word.ownInstance {
      return nil
    }
    let namesakes = declarations(of: file[index].symbol, owner: outline.owner(of: index), limit: 4)
    return namesakes.first { $0.file == number } ?? namesakes.first
  }
}
