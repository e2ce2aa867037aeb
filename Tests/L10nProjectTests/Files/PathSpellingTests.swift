import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

struct PathSpellingTests {
  @Test(arguments: [
    ("/p/sources/POND/a.swift", "/p/Sources/Pond/a.swift"), ("/p/sources/pond/New.swift", "/p/Sources/Pond/New.swift"),
    ("/p/\u{E9}tang", "/p/E\u{301}tang"), ("/p/Link/a.swift", "/p/Sources/Pond/a.swift"), ("/p/B", "/p/B"),
    ("/p/b", "/p/b"), ("/other/X", "/other/X"),
  ])
  func aFileHasOnePath(typed: String, listed: String) {
    var tree = FileTree(["/p/Sources/Pond/a.swift", "/p/E\u{301}tang/a", "/p/B", "/p/b"].sorted())
    tree.links = ["/p/Link": "/p/Sources/Pond"]
    #expect(Array(tree.spelling(of: typed).utf8) == Array(listed.utf8))
  }

  @Test(arguments: [#""bundles": [{"path": "\u00e9tang", "skip": true}]"#, #""exclude": ["\u00c9t*"]"#])
  func aSettingFindsItsFolder(setting: String) throws {
    let project = try Request([
      "l10n.json": "{\(setting)}", "App/" + english: "", "E\u{301}tang/" + english: #""a" = "%@";"#,
      "E\u{301}tang/" + german: #""a" = "%d";"#,
    ])
    #expect(try project.checked == [])
  }

  @Test func skippedFoldersAreToldInAnyOrder() {
    var filter = SkippedFolders.Filter()
    let paths = ["a/Pods/x", "a/Pods/y/z", "a/Podsy/x", "a/Pods", "a/b.xcassets/c/d", "a/b", "Pods/a", "P"]
    let kept = paths.filter { !filter.hides(relativePath: Bytes($0)) }
    #expect(kept == ["a/Podsy/x", "a/Pods", "a/b", "P"])
  }
}
