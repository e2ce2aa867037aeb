import L10nKit

/// How Xcode spells things in a project file.
enum PBXText {
  /// An id with the comment that names its object.
  struct Link {
    let id: String
    let name: String

    var text: String { "\(id) /* \(name) */" }
  }

  enum Value {
    case text(String)
    case link(Link)
    case list([Link])

    /// The text or id itself.
    var value: String {
      switch self {
      case .text(let text): text
      case .link(let link): link.id
      case .list: ""
      }
    }

    /// How an item of a list is spelled.
    var text: String { if case .link(let link) = self { link.text } else { quoted(value) } }

    var items: [Value] { if case .list(let links) = self { links.map(Value.link) } else { [] } }
  }

  private static let unquoted: ByteSet = ByteSet { $0.isLetter || $0.isDigit || "_$/.".utf8.contains($0) }
  private static let fileTypes: [String: String] = [
    "strings": "text.plist.strings", "stringsdict": "text.plist.stringsdict", "xcstrings": "text.json.xcstrings",
    "storyboard": "file.storyboard", "xib": "file.xib", "intentdefinition": "file.intentdefinition",
    "plist": "text.plist.xml", "png": "image.png", "jpg": "image.jpeg", "jpeg": "image.jpeg", "gif": "image.gif",
    "tiff": "image.tiff", "pdf": "image.pdf", "icns": "image.icns", "html": "text.html", "rtf": "text.rtf",
    "txt": "text", "json": "text.json", "xml": "text.xml", "md": "net.daringfireball.markdown", "mp3": "audio.mp3",
    "wav": "audio.wav", "nib": "wrapper.nib", "rtfd": "wrapper.rtfd",
  ]

  static func quoted(_ text: String) -> String {
    !text.isEmpty && text.utf8.allSatisfy(unquoted.contains) ? text : OpenStepEscapes.quoted(text)
  }

  static func fileType(forExtension type: String) -> String { fileTypes[type.lowercased()] ?? "file" }

  /// An object's lines without their common indentation. Build files and file references take one line.
  static func lines(of link: Link, _ kind: PBXObject.Kind, fields: [String: Value]) -> [String] {
    let members = [("isa", .text(kind.rawValue))] + fields.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    let body = members.flatMap { name, value -> [String] in
      switch value {
      case .text(let text): ["\(name) = \(quoted(text));"]
      case .link(let link): ["\(name) = \(link.text);"]
      case .list(let links): ["\(name) = ("] + links.map { "\t\($0.text)," } + [");"]
      }
    }
    guard kind != .buildFile, kind != .fileReference else {
      return ["\(link.text) = {\(body.joined(separator: " ")) };"]
    }
    return ["\(link.text) = {"] + body.map { "\t" + $0 } + ["};"]
  }
}
