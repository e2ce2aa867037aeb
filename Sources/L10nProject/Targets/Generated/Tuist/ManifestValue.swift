import L10nKit

/// What an expression in a Tuist manifest comes to.
struct ManifestValue {
  struct Argument {
    let label: String?
    let value: ManifestValue
  }

  /// A call or member that the manifest does not define, such as `.glob("A/**")` or `.app`.
  struct Call {
    let name: String
    var arguments: [Argument]?
    /// Whether it is written without its type, and so may still turn out to be a helper of the type that is expected.
    var isImplicit: Bool = false
  }

  enum Content {
    case text(String)
    /// A computed element stands for any number of them.
    case list([ManifestValue])
    /// A computed key has no label.
    case dictionary([Argument])
    case call(Call)
    case computed
  }

  let content: Content
  let location: Location
  /// The values and bytes within, and how deep they nest. Constants that double each other would grow without bound.
  let size: Int
  private let height: Int

  private static let largestSize: Int = 1 << 18
  private static let greatestHeight: Int = 24

  init(_ content: Content, at location: Location) {
    var (parts, length) = ([ManifestValue](), 1)
    switch content {
    case .text(let text): length += text.utf8.count
    case .list(let elements): parts = elements
    case .dictionary(let members): parts = members.map(\.value)
    case .call(let call): parts = call.arguments?.map(\.value) ?? []
    case .computed: break
    }
    let (size, height) = (parts.reduce(length) { $0 + $1.size }, 1 + (parts.map(\.height).max() ?? 0))
    let fits = size <= Self.largestSize && height <= Self.greatestHeight
    (self.content, self.size, self.height) = fits ? (content, size, height) : (.computed, 1, 1)
    self.location = location
  }

  var text: String? { if case .text(let text) = content { text } else { nil } }
  var elements: [ManifestValue]? { if case .list(let elements) = content { elements } else { nil } }
  var members: [Argument]? { if case .dictionary(let members) = content { members } else { nil } }
  var call: Call? { if case .call(let call) = content { call } else { nil } }
  var firstArgument: ManifestValue? { call?.arguments?.first?.value }

  /// A call's argument, unless it is `nil`.
  subscript(label: String) -> ManifestValue? {
    call?.arguments?.first { $0.label == label && $0.value.call?.name != "nil" }?.value
  }

  /// What `+` gives.
  func appending(_ other: ManifestValue) -> ManifestValue {
    if let text, let more = other.text { return ManifestValue(.text(text + more), at: location) }
    guard elements != nil || other.elements != nil else { return ManifestValue(.computed, at: location) }
    // An operand such as `.shared` may be a helper that gives a list.
    return ManifestValue(.list((elements ?? [self]) + (other.elements ?? [other])), at: location)
  }
}
