import L10nKit

/// What is done with a whole structure or case, and so with each text in it.
extension EdgeReader {
  /// Where a file prints, reflects on or compares whole values, by their type.
  func wholeValueUses(in file: Syntax) -> [(type: Symbol, use: Node)] {
    let described = (file.nodes(named: "describing") + file.nodes(named: "reflecting")).filter { $0.kind == .argument }
    let printed = file.nodes(of: .interpolation).compactMap(\.soleValue) + described.compactMap(\.value)
    return printed.compactMap { value in typeShowingItsMembers(value).map { ($0, value) } }
      + file.nodes(of: .call).filter(\.isComparedOrKey).flatMap { call in typesMadeFromData(by: call).map { ($0, call) }
      }
  }

  /// Only reflection gives the properties of an object.
  private func typeShowingItsMembers(_ value: Node) -> Symbol? {
    guard value.kind.isReference, !value.isCapitalized, value.name != "self" || value.isSelf,
      let type = resolver.type(of: value), type.certainty == .known, resolver.declaresType(type.name)
    else { return nil }
    let isPrinted =
      resolver.types(named: type.name).contains { $0.kind == .structure || $0.kind == .enumeration }
      && !resolver.supertypes(of: type.name).contains("CustomStringConvertible")
    return isPrinted || value.receivingCall?.name == "Mirror" ? type.name : nil
  }

  /// A text that a server sent stays English, so `pond == Pond(name: reply.name)` would no longer hold.
  private func typesMadeFromData(by call: Node) -> [Symbol] {
    guard call.arguments.contains(where: { $0.value.map { $0.kind.isReference && !$0.has(.implicit) } == true })
    else { return [] }
    let cases = resolver.members(named: call.name, near: call.syntax).filter {
      $0.kind == .enumCase && $0.parameters.contains { $0.type?.name == "String" }
    }
    return (resolver.declaresType(call.calledName) ? [call.calledName] : cases.map(\.ownerName)).filter {
      resolver.members(named: "==", of: $0, near: call.syntax).isEmpty
    }
  }
}

extension Node {
  fileprivate var isComparedOrKey: Bool {
    guard let call = receivingCall else { return parent?.isEqualityTest == true }
    return call.kind == .index || TextOperations.dataUses[call.name] == .compared
  }
}
