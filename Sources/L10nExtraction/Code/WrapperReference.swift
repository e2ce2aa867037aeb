/// A wrapper that is passed on instead of called, and so may be given any key: `keys.map(tr)`, `.map(\.localized)`,
/// `.map(LocalizedStringKey.init)`.
struct WrapperReference {
  let file: LexedSource
  let declarations: Declarations

  func site(at index: Int, in vocabulary: Vocabulary) -> LookupSite? {
    guard file.language == .swift else { return nil }
    let name = file[index].symbol
    let isInitializer = file[index + 1].kind == .period && file.symbol(at: index + 2) == "init"
    let end = endOfLabels(from: index + (isInitializer ? 3 : 1))
    guard isInitializer ? endsValue(at: end) : endsValue(at: end) || isKeyPathRoot(at: index) else { return nil }
    let shape = vocabulary.candidates(for: name, in: file).first { shape in
      guard shape.origin == .wrapper || (isInitializer && vocabulary.types[name] != nil) else { return false }
      guard let parameters = shape.parameters else { return isKeyPathRoot(at: index) }
      return (shape.receiver == .key || parameters.contains { $0.role == .key && $0.type == nil })
        && (isInitializer || namesFunction(at: index, shape))
    }
    guard let shape else { return nil }
    var site = LookupSite(shape, start: index)
    (site.key, site.isReference) = (index..<index + 1, true)
    if let type = vocabulary.types[name] { site.defaults = LookupDetails(handing: type) }
    if shape.parameters?.contains(where: { $0.role == .table }) == true { site.defaults.table = nil }
    if shape.parameters?.contains(where: { $0.role == .bundle }) == true { site.defaults.bundle = .unknown }
    return site
  }

  /// The index after the labels of a name such as `tr(_:comment:)`.
  private func endOfLabels(from index: Int) -> Int {
    file[index].kind == .openParenthesis && file[file.after(index) - 2].kind == .colon ? file.after(index) : index
  }

  private func endsValue(at index: Int) -> Bool {
    let next = file[index]
    switch next.kind {
    case .close, .comma, .semicolon: return true
    case .colon: return next.followsSpace
    case .period: return false
    default: return next.startsLine || file.symbol(at: index) == "as" || file.symbol(at: index) == "??"
    }
  }

  private func isKeyPathRoot(at index: Int) -> Bool {
    file[index - 1].kind == .period && file[index - 2].kind == .other && file.spelling(at: index - 2) == "\\"
  }

  /// Variables, cases and types may have the wrapper's name too.
  private func namesFunction(at index: Int, _ shape: CallShape) -> Bool {
    let name = file[index].symbol
    guard file[index - 1].kind != .period else {
      guard file.endsOperand(at: index - 2) else { return false }
      let inference = TypeInference(declarations: declarations)
      let members = inference.members(at: index, in: file)
      guard !members.isEmpty else { return shape.declaringFile == nil }
      let receiver = file.operand(before: index - 1)
      if inference.typeName(of: receiver, in: file) == nil, inference.isError(receiver, readAs: name, in: file) {
        return false
      }
      // A static function is reached through a type, and never through a value.
      let isValue = file[index - 2].kind == .name && file.source.bytes[file[index - 2].start].isLowercase
      let mayBeType = !isValue || file[index - 2].symbol == "self"
      return members.contains { $0.isFunction && (mayBeType || !$0.isStatic) }
    }
    // A routine may be an initializer, whose name alone is the type's.
    guard !declarations.declaresType(name) else { return false }
    let declaration =
      declarations.inSight(name, at: index, in: file) ?? declarations.memberOrGlobal(named: name, at: index, in: file)
    // What has no declaration in sight may be inherited.
    return declaration?.isFunction ?? (shape.declaringFile == nil || !file.source.bytes[file[index].start].isUppercase)
  }
}
