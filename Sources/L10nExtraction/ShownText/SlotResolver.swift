import L10nKit

/// Tells which sink or slot a handoff means, by the declarations of the whole project.
struct SlotResolver: Sendable {
  let scans: [SourceScan]
  private let members: MemberIndex
  private let declaredSinks: Set<Sink.Entrance>

  /// How many declarations of one name are weighed.
  private static let mostNamesakes: Int = 16

  init(_ scans: [SourceScan], sinks: [Sink]) {
    self.scans = scans
    members = MemberIndex(scans.map(\.outline.members), in: scans.map(\.file))
    declaredSinks = Set(sinks.flatMap(\.entrances))
  }

  func declarations(of name: Symbol, owner: Symbol? = nil, limit: Int = mostNamesakes) -> [Spot] {
    members.places(of: name, owner: owner, limit: limit).map { Spot(file: $0.file, token: $0.token) }
  }

  /// The one type that has a member of this name.
  func soleOwner(of name: Symbol) -> Symbol? {
    let owners = declarations(of: name, limit: 4).map { scans[$0.file].outline.owner(of: $0.token) }
    return owners.count < 4 && owners.allSatisfy { $0 == owners.first } ? owners.first : nil
  }

  func destination(of handoff: Handoff, in number: Int) -> Destination? {
    guard let target = target(of: handoff, in: number) else { return nil }
    let (file, outline) = (scans[number].file, scans[number].outline)
    var destination = Destination(target: target, file: number, handoff: handoff)
    switch (target, handoff) {
    case (.sink(.error), _), (_, .thrown): destination.isError = true
    case (.slot, .argument(let callee, _, _)): destination.isError = file.makesError(callee)
    case (.slot(.member(let name, _)), .result): destination.kin = .namesakes(name)
    case (.slot(.member(_, let owner)), .assignment(let name))
    where owner != Outline.global && file.symbol(at: name - 1) == Word.let && outline.isMemberLevel(name):
      destination.kin = .constants(of: owner, file: number)
    default: break
    }
    return destination
  }

  private func target(of handoff: Handoff, in number: Int) -> Destination.Target? {
    let (file, outline) = (scans[number].file, scans[number].outline)
    switch handoff {
    case .key: return .key
    case .thrown: return .slot(.thrown)
    case .element(let bracket): return .slot(.local(Spot(file: number, token: bracket)))
    case .field(let tuple, let position):
      // The tuples of one function or collection are taken to be alike.
      let home = file.ancestors(of: tuple).first { file[$0].kind == .openBracket || outline.isMemberLevel($0) } ?? tuple
      return .slot(.entry(key: UInt64(home) << 8 | UInt64(position), file: number))
    case .argument(let callee, let label, let position):
      return target(ofCall: callee, label.map { .label(file[$0].symbol) } ?? .position(position), in: number)
    case .assignment(let name):
      if file[name - 1].kind != .period, let local = file.localDeclaration(of: name, outline: outline) {
        return .slot(.local(Spot(file: number, token: local)))
      }
      return target(ofProperty: file[name].symbol, on: receiver(of: name, in: number))
    case .entry(let key):
      if let kind = sink(.entry(key: file[key].symbol)) { return .sink(kind) }
      guard file[key].kind == .name || file[key].kind == .string else { return nil }
      return .slot(.entry(key: file.source.bytes.hash(of: file[key].start..<file[key].end), file: number))
    case .result(let name, let body):
      if let kind = file.labels(ofFunction: name, body: body).lazy.compactMap({ sink(.result($0)) }).first {
        return .sink(kind)
      }
      guard outline.isMemberLevel(name) else { return .slot(.local(Spot(file: number, token: name))) }
      return .slot(.member(file[name].symbol, owner: outline.owner(of: name)))
    }
  }

  private func sink(_ entrance: Sink.Entrance) -> Sink.Kind? {
    !declaredSinks.isEmpty && declaredSinks.contains(entrance) ? .declared : BuiltInSinks.all[entrance]
  }

  private func declares(_ name: Symbol, in owner: Symbol?) -> Bool {
    !members.places(of: name, owner: owner, limit: 1).isEmpty
  }

  private func target(ofProperty name: Symbol, on receiver: Receiver) -> Destination.Target {
    let kind = sink(.property(name))
    if kind == .declared { return .sink(.declared) }
    if let type = receiver.type, declares(name, in: type) { return .slot(.member(name, owner: type)) }
    if let kind, kind != .ambiguous || isView(receiver, with: name) { return .sink(kind) }
    guard declares(name, in: nil) || kind != nil else {
      return .slot(.member(name, owner: receiver.type ?? Outline.global))
    }
    let owner = kind == nil ? soleOwner(of: name) : nil
    return .slot(.member(name, owner: owner ?? receiver.type ?? receiver.name ?? Outline.global))
  }

  private func target(ofCall callee: Int, _ place: ArgumentPlace, in number: Int) -> Destination.Target? {
    let (file, name) = (scans[number].file, scans[number].file[callee].symbol)
    let kind = sink(.argument(of: name, place))
    if kind == .declared { return .sink(.declared) }
    guard kind != nil || !file.isForDevelopers(call: callee, place) else { return nil }
    if file.isTypeName(callee) {
      let isOwn = kind == .swiftUI && (!scans[number].outline.importsSwiftUI || isOwnType(callee, in: number))
      if let kind, !isOwn { return .sink(kind) }
      return .slot(.argument(of: name, place, owner: nil))
    }
    let receiver = receiver(of: callee, in: number)
    if let type = receiver.type, declares(name, in: type) { return .slot(.argument(of: name, place, owner: type)) }
    if let property = file.property(setBy: callee), place == .position(0), kind == nil || kind == .ambiguous {
      return target(ofProperty: property, on: receiver)
    }
    switch kind {
    case .swiftUI?:
      if scans[number].outline.importsSwiftUI, file.endsOperand(at: callee - 2) { return .sink(.swiftUI) }
    case .ambiguous?: if isView(receiver, with: name) { return .sink(.ambiguous) }
    case let kind?: return .sink(kind)
    case nil: break
    }
    if name == Word.initializer {
      // `.init(name:)` could be any type's, so its first label has to stand in for the type.
      let owner = file.symbol(at: callee - 2) == Word.ownInstance ? receiver.type : nil
      return .slot(.argument(of: owner ?? Symbol(hash: file[callee + 2].payload ^ UInt64(number)), place, owner: nil))
    }
    return .slot(.argument(of: name, place, owner: soleOwner(of: name) ?? (receiver.isType ? receiver.type : nil)))
  }

  /// Whether a name such as `Section` means a type of this file's, and not SwiftUI's.
  private func isOwnType(_ index: Int, in number: Int) -> Bool {
    let file = scans[number].file
    return file[index - 1].kind == .period
      || declarations(of: file[index].symbol, owner: Outline.global).contains {
        $0.file == number && file.symbol(at: $0.token - 1) != "extension"
      }
  }

  /// Whether a member that both views and models have is a view's.
  private func isView(_ receiver: Receiver, with member: Symbol) -> Bool {
    if let isView = receiver.isView { return isView }
    return !declares(member, in: nil) && receiver.type.map { declares($0, in: Outline.global) } != true
  }
}

extension LexedSource {
  /// The name of a function or property, and the labels of its parameters.
  fileprivate func labels(ofFunction name: Int, body: Int) -> [Symbol] {
    guard self[name + 1].kind == .openParenthesis || language == .c else { return [self[name].symbol] }
    return (name..<max(name, min(body, name + 64))).filter { index in
      self[index].kind == .name && (index == name || self[index + 1].kind == (language == .c ? .colon : .name))
    }.map { self[$0].symbol }
  }

  /// Whether the call makes an error: `PondError(…)`, `PondError.dry(…)`, `.failure(…)` or `throw .dry(…)`.
  fileprivate func makesError(_ callee: Int) -> Bool {
    let isMember = self[callee - 1].kind == .period
    let type = isMember && !isTypeName(callee) ? callee - 2 : callee
    guard isTypeName(type) else {
      return isMember && (symbol(at: type) == Word.throw || self[callee].symbol == Word.failure)
    }
    return symbol(at: type - 1) == Word.throw || source.bytes.has("Error", at: self[type].end - "Error".utf8.count)
      || source.bytes.has("ErrorMessage", at: self[type].start)
  }

  /// `title` for the message `setTitle:`.
  fileprivate func property(setBy selector: Int) -> Symbol? {
    let (start, bytes) = (self[selector].start + 3, source.bytes)
    guard language == .c, bytes.has("set", at: start - 3), bytes[start].isUppercase, self[selector + 1].kind == .colon
    else { return nil }
    return Symbol(String(UnicodeScalar(bytes[start].lowercased)) + bytes.string(in: start + 1..<self[selector].end))
  }
}
