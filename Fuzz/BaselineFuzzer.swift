@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Feeds the reader of `l10n-baseline.json`, and the matching of its entries with a project's findings.
enum BaselineFuzzer {
  private static let path: String = "/p/" + Baseline.fileName
  private static let files: MemoryFiles = MemoryFiles([
    "/p/en.lproj/Localizable.strings": Bytes(#"a = "Hi %@"; b = Gap;"#),
    "/p/en.lproj/Shop.strings": Bytes("buy = Buy;"),
    "/p/de.lproj/Localizable.strings": Bytes(#"a = "Hallo %d";;"#),
  ])

  static func baseline(_ data: Bytes) {
    guard let baseline = try? Baseline(path: path, data: data) else { return }
    let reread = try? Baseline(path: path, data: baseline.data)
    expect(reread?.entries.count == baseline.entries.count, "a written baseline keeps every entry")
    var check = Check()
    check.baseline = baseline
    expect((try? check.run(Request(Selection(workingFolder: "/p"), files: files))) != nil, "any entries can be matched")
  }
}
