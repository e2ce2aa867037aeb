import L10nKit
import L10nProject

/// The quoted texts and dotted names in the data files and scripts that a project ships, which may be keys: a menu
/// in JSON, or a web page that asks the app for its texts.
struct DataFiles {
  private let project: Project
  private let texts: Lazy<[UInt64: String]> = Lazy()

  private static let extensions: Set<String> = ["json", "js", "html", "xml", "yml", "yaml", "apns"]
  private static let quotes: [UInt8] = Array("\"'".utf8)

  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .period || $0 == .underscore }
  private static let otherBytes: ByteSet = ByteSet { !nameBytes.contains($0) }

  init(in project: Project) {
    self.project = project
  }

  /// Only a key that is a name counts. A word such as "Name" is in any data.
  func path(holding key: Key) -> String? { key.isIdentifier ? texts.value(gather)[key.byteHash] : nil }

  private func gather() -> [UInt64: String] {
    let shipped = project.layout.bundles.filter { $0.exclusion == nil }.flatMap { $0.target?.resources ?? [] }
    let paths = (project.layout.bundles.contains { $0.target != nil } ? shipped : project.tree.files)
      .filter { Self.extensions.contains(Path.fileExtension($0)) }.uniqued()
    let hashes = paths.parallelMap { [files = project.files] in (try? files.read($0)).map(Self.hashes(in:)) ?? [] }
    return Dictionary(zip(paths, hashes).flatMap { path, own in own.map { ($0, path) } }) { first, _ in first }
  }

  /// What lies between any two quotes of a kind, so that no syntax need be known.
  private static func hashes(in bytes: Bytes) -> Set<UInt64> {
    var hashes: Set<UInt64> = []
    for quote in quotes {
      var start = 0
      while let end = bytes.offset(of: quote, from: start) {
        hashes.insert(bytes.hash(of: start..<end))
        start = end + 1
      }
    }
    // A template names a key without quotes: `#{upload.title}`.
    var start = bytes.skip(otherBytes, from: 0)
    while start < bytes.count {
      let end = bytes.skip(nameBytes, from: start)
      if (start..<end).contains(where: { bytes[$0] == .period || bytes[$0] == .underscore }) {
        hashes.insert(bytes.hash(of: start..<end))
      }
      start = bytes.skip(otherBytes, from: end)
    }
    return hashes
  }
}
