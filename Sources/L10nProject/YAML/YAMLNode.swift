import L10nKit

/// A YAML value that knows where it stands in its file. Mappings keep their order, and aliases and merge keys are
/// already resolved.
///
///     let root = try YAMLNode(parsing: SourceText(path: path, decoding: files.read(path)))
///     let inputs = root["strings"]?["inputs"]?.oneOrMany.compactMap(\.string)
package struct YAMLNode: Sendable {
  package enum Content: Sendable {
    case null
    /// Text as it is written, so that the language `no` and the version `1.10` stay what they are.
    case scalar(String)
    case sequence([YAMLNode])
    /// No two members have one key.
    case mapping([Member])
  }

  package struct Member: Sendable {
    package let key: String
    package let keyRange: Range<Int>
    package var value: YAMLNode
  }

  package var content: Content
  package let source: SourceText
  /// The bytes of the value. For an alias, those of the value that it stands for.
  package let range: Range<Int>

  package var location: Location { Location(source, offset: range.lowerBound) }

  package var isNull: Bool { if case .null = content { true } else { false } }
  package var string: String? { if case .scalar(let text) = content { text } else { nil } }
  package var elements: [YAMLNode]? { if case .sequence(let elements) = content { elements } else { nil } }
  package var members: [Member]? { if case .mapping(let members) = content { members } else { nil } }

  /// The truth value by YAML 1.1, which XcodeGen and SwiftGen read.
  package var bool: Bool? {
    switch string?.lowercased() {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default: nil
    }
  }

  /// A sequence's elements, or else the value alone, as many settings may be written either way.
  package var oneOrMany: [YAMLNode] { elements ?? (isNull ? [] : [self]) }

  package subscript(key: String) -> YAMLNode? { members?.first { $0.key.hasSameBytes(as: key) }?.value }
}

extension YAMLNode {
  /// Parses a whole file. Throws an `L10nError` with the place and cause of the first fault, or with the name of
  /// a feature that is not read: tags, directives, complex keys and further documents.
  package init(parsing source: SourceText) throws {
    var parser = YAMLParser(source)
    self = try parser.document()
  }
}
