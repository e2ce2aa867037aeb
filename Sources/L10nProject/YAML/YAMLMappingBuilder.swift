import L10nKit

/// Collects a mapping's members. Of two with one key the last counts, and the merge key `<<` fills in the others.
struct YAMLMappingBuilder {
  private(set) var members: [YAMLNode.Member] = []
  private var indices: [Key: Int] = [:]

  static func complexKey(at location: Location) -> L10nError {
    L10nError(Phrase("complex YAML keys are not supported"), at: location)
  }

  mutating func add(_ key: YAMLNode, _ value: YAMLNode) throws {
    guard let name = key.isNull ? key.source.bytes.string(in: key.range) : key.string else {
      throw Self.complexKey(at: key.location)
    }
    guard key.source.bytes.has("<<", at: key.range.lowerBound), key.range.count == 2 else {
      return set(YAMLNode.Member(key: name, keyRange: key.range, value: value))
    }
    for merged in value.elements ?? [value] {
      guard let inherited = merged.members else {
        throw L10nError(Phrase("only mappings can be merged with <<"), at: key.location)
      }
      for member in inherited where indices[Key(member.key)] == nil { set(member) }
    }
  }

  mutating func set(_ member: YAMLNode.Member) {
    if let index = indices[Key(member.key)] {
      members[index] = member
    } else {
      indices[Key(member.key)] = members.count
      members.append(member)
    }
  }
}
