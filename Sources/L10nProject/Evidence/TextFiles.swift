import L10nExtraction
import L10nKit

/// The text files of a project that no other reader knows: Kotlin, a push payload, a menu in JSON, a server's code.
final class TextFiles: Sendable {
  private let input: Evidence.Input
  private let scanned: Lazy<(paths: [String], index: HashIndex)> = Lazy()

  private static let documentTypes: Set<String> = ["md", "markdown", "rst", "adoc", "rtf", "log", "patch", "diff"]
  /// Those that a build system or another reader owns, and common ones that are no text and may be large.
  private static let otherTypes: Set<String> = [
    "pbxproj", "xcproj", "xcscheme", "xcworkspacedata", "intentdefinition", "lock", "resolved", "svg", "png", "jpg",
    "jpeg", "gif", "webp", "heic", "tif", "tiff", "icns", "ico", "pdf", "psd", "sketch", "mp3", "mp4", "m4a", "m4v",
    "mov", "caf", "wav", "aif", "aiff", "ogg", "ttf", "otf", "ttc", "woff", "woff2", "zip", "gz", "xz", "jar", "dmg",
    "a", "dylib", "so", "wasm", "nib", "car", "mlmodel", "sqlite", "db", "realm", "bin", "usdz", "xlsx",
  ]
  /// A key may be in a translation file of each language before the file that uses it.
  private static let mostFilesForKey: Int = 200

  init(_ input: Evidence.Input) {
    self.input = input
  }

  static func kind(of path: String) -> Reference.Kind {
    documentTypes.contains(Path.fileExtension(path)) ? .document : .textFile
  }

  /// The first file of a kind that names the key, and is no copy of its table.
  func path(holding key: Key, of table: TableEvidence, kind: Reference.Kind) -> String? {
    let (paths, index) = scanned.value(scan)
    func counts(_ file: Int) -> Bool {
      Self.kind(of: paths[file]) == kind
        && !table.translationFiles.value(for: file) {
          TranslationFile.isCopy(paths[file], of: table.table, in: input) { key in
            index.file(with: key.byteHash) { $0 == file } != nil
          }
        }
    }
    for hash in TextScan.hashes(of: key) {
      if let file = index.file(with: hash, where: counts) { return paths[file] }
    }
    return nil
  }

  private func scan() -> (paths: [String], index: HashIndex) {
    let paths = input.tree.files.filter { path in
      !Self.otherTypes.contains(Path.fileExtension(path).lowercased()) && input.index.sources[path] == nil
        && !ResourceStrings.isResource(path) && !TranslationFile.isOne(byName: path)
    }
    let hashes = paths.parallelMap { [files = input.cache.files] path -> [UInt64] in
      guard let data = try? files.read(path), let text = Self.text(of: data, at: path),
        !TranslationFile.isReport(text, at: path)
      else { return [] }
      return TextScan.quotedTexts(in: text) + TextScan.names(in: text)
    }
    return (paths, HashIndex(hashes, keeping: Self.mostFilesForKey))
  }

  /// As for git, data with a zero near its start is no text, unless a byte order mark explains it.
  private static func text(of data: Bytes, at path: String) -> Bytes? {
    guard data.offset(of: 0, before: 8000) != nil else { return data }
    return data[0] >= 0xFE && data[1] >= 0xFE ? try? SourceText(path: path, decoding: data).bytes : nil
  }
}
