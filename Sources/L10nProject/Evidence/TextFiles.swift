import L10nExtraction
import L10nKit

/// The text files of a project that no other reader knows: Kotlin, a push payload, a menu in JSON, a server's code.
final class TextFiles: Sendable {
  private let input: Evidence.Input
  private let scanned: Lazy<[ScannedText]> = Lazy()

  private static let documentTypes: Set<String> = ["md", "markdown", "rst", "adoc", "rtf", "log", "patch", "diff"]
  /// Those that a build system or another reader owns, and common ones that are no text and may be large.
  private static let otherTypes: Set<String> = [
    "pbxproj", "xcproj", "xcscheme", "xcworkspacedata", "intentdefinition", "lock", "resolved", "svg", "png", "jpg",
    "jpeg", "gif", "webp", "heic", "tif", "tiff", "icns", "ico", "pdf", "psd", "sketch", "mp3", "mp4", "m4a", "m4v",
    "mov", "caf", "wav", "aif", "aiff", "ogg", "ttf", "otf", "ttc", "woff", "woff2", "zip", "gz", "xz", "jar", "dmg",
    "a", "dylib", "so", "wasm", "nib", "car", "mlmodel", "sqlite", "db", "realm", "bin", "usdz", "xlsx",
  ]

  init(_ input: Evidence.Input) {
    self.input = input
  }

  static func kind(of path: String) -> Reference.Kind {
    documentTypes.contains(Path.fileExtension(path)) ? .document : .textFile
  }

  /// Where a file of a kind names the key, other than a copy of its table.
  func location(of key: Key, in table: TableEvidence, kind: Reference.Kind) -> Location? {
    let files = scanned.value(scan)
    for spelling in ScannedText.spellings(of: key) {
      for index in files.indices where files[index].mayHold(spelling) && Self.kind(of: files[index].path) == kind {
        let isCopy = table.translationFiles.value(for: index) {
          TranslationFile.isCopy(files[index].path, of: table.table, in: input, has: files[index].mayHold)
        }
        if !isCopy, let location = files[index].location(of: spelling, in: input.cache.files) { return location }
      }
    }
    return nil
  }

  private func scan() -> [ScannedText] {
    let paths = input.tree.files.filter { path in
      !Self.otherTypes.contains(Path.fileExtension(path).lowercased()) && input.index.sources[path] == nil
        && !ResourceStrings.isResource(path) && !TranslationFile.isOne(byName: path)
    }
    return paths.parallelMap { [files = input.cache.files] path in
      ScannedText.text(at: path, in: files).flatMap { text in
        TranslationFile.isReport(text, at: path)
          ? nil : ScannedText(text, at: path, isSource: SourceIndex.isSource(path))
      }
    }.compactMap(\.self)
  }
}
