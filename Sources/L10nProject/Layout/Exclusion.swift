import L10nKit

/// Why commands leave a bundle alone unless it is named.
package enum Exclusion: String, Sendable, CaseIterable {
  case vendored, tests, unshipped, configured
  /// Only commands that count or order translations leave these out.
  case example

  private static let vendorFolders: Set<String> = [
    "vendor", "vendors", "vendored", "thirdparty", "third-party", "third_party", "third party", "3rdparty", "3rd party",
    "3rd-party", "external", "externals", "submodules",
  ]

  /// What the names of the folders between the project's root and `path` say.
  package init?(path: String, root: String) {
    guard Path.isInside(path, root) else { return nil }
    for name in Path.components(Path.relative(path, to: root)) {
      let lowercased = name.lowercased()
      if Self.vendorFolders.contains(lowercased) {
        self = .vendored
        return
      }
      // Its `title.strings` hold the captions of screenshots.
      if name == "fastlane" {
        self = .unshipped
        return
      }
      if name.hasSuffix("Tests") || ["tests", "test", "fixtures", "__fixtures__"].contains(lowercased) {
        self = .tests
        return
      }
    }
    return nil
  }

  package func notice(for folders: [String]) -> Phrase? {
    guard let first = folders.first else { return nil }
    let reason: Phrase =
      switch self {
      case .vendored: Phrase("vendored")
      case .tests: Phrase("part of the tests")
      case .unshipped: Phrase("shipped by no target")
      case .configured: Phrase("as l10n.json asks")
      case .example: Phrase("an example app")
      }
    return folders.count == 1
      ? Phrase("skipped %@ (%@)", .path(first), .phrase(reason))
      : Phrase("skipped %@ and %lld more (%@)", .path(first), .number(folders.count - 1), .phrase(reason))
  }
}
