/// A text that a view is given while it is set up, which may only stand in until the real one is assigned.
struct Placeholder: Sendable {
  /// The property that holds the view.
  let view: Symbol
  /// What takes the text: `text`, `setTitle`.
  private let member: Spot

  private static let setupWords: Set<String> = ["init", "setup", "awake", "load", "common", "prepare", "initialize"]

  init?(_ destination: Destination, in scan: SourceScan) {
    let (file, outline, index) = (scan.file, scan.outline, destination.handoff.token)
    let body = file[index].parent
    guard case .sink = destination.target, file[index - 1].kind == .period, file[body].kind == .openBrace,
      outline.isMemberLevel(body), let receiver = file.lastName(before: index - 1)
    else { return nil }
    member = Spot(file: destination.file, token: index)
    if file.symbol(at: body - 1) == Word.assign {
      view = file[file.nameDeclared(before: body - 1) ?? body - 2].symbol
    } else if let function = file.function(withBody: body),
      file.localDeclaration(of: receiver, outline: outline) == nil,
      function.kind == .initializer || file.words(ofName: function.nameIndex).contains(where: Self.setupWords.contains)
    {
      view = file[receiver].symbol
    } else {
      return nil
    }
  }

  /// Whether other code gives the same view a text that is no literal.
  func isOverwritten(reads: SlotReads) -> Bool {
    let scans = reads.resolver.scans
    let (name, isUnique) = (scans[member.file].file[member.token].symbol, reads.resolver.soleOwner(of: view) != nil)
    return (reads.outsideUses[view] ?? []).prefix(256).contains { use in
      let file = scans[use.file].file
      guard use.file == member.file || isUnique || isOwners(use, scans: scans) else { return false }
      // Combine's `assign(to: \.text, on: label)`.
      if file[use.token - 1].kind == .colon, file.symbol(at: use.token - 2) == "on" { return true }
      let set = use.token + (file[use.token + 1].kind == .operation ? 3 : 2)
      let isSet = file.symbol(at: set + 1) == Word.assign || file[set + 1].kind == .openParenthesis
      guard isSet, file.symbol(at: set) == name, Spot(file: use.file, token: set) != member else { return false }
      return file[set + 2].isGroup || (file[set + 2].kind == .name && file[set + 2].symbol != "nil")
    }
  }

  /// Whether a use in another file is in an extension of the view's owner, or on a value that is named after it.
  private func isOwners(_ use: Spot, scans: [SourceScan]) -> Bool {
    let (home, other) = (scans[member.file], scans[use.file])
    guard let owner = home.outline.type(around: member.token)?.name else { return false }
    guard other.file[use.token - 1].kind == .period, let receiver = other.file.lastName(before: use.token - 1),
      other.file[receiver].symbol != Word.ownInstance
    else { return other.outline.owner(of: use.token) == home.file[owner].symbol }
    return home.file.spelling(at: owner).lowercased().hasSuffix(other.file.spelling(at: receiver).lowercased())
  }
}

extension LexedSource {
  /// Whether a handoff is to a SwiftUI view whose modifiers hide the text: it only takes up room, or labels a picker
  /// that shows no label.
  func hidesView(_ handoff: Handoff) -> Bool {
    guard case .argument(let view, nil, 0) = handoff, language == .swift, isTypeName(view) else { return false }
    return first(in: view..<min(endOfExpression(from: view), view + 1024)) { index in
      guard self[index - 1].kind == .period else { return false }
      switch self[index].symbol {
      case "hidden", "labelsHidden": return true
      case "redacted": return symbol(at: index + 5) == "placeholder"
      case "opacity": return spelling(at: index + 2) == "0" && self[index + 3].kind == .close
      case "pickerStyle":
        return contents(of: index + 1).contains {
          ["segmented", "SegmentedPickerStyle", "wheel"].contains(symbol(at: $0))
        }
      default: return false
      }
    } != nil
  }
}
