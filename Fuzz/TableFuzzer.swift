@testable import L10nKit
@testable import L10nOperations

/// Reads tables and property lists, and holds the writers to their promises on whatever could be read.
enum TableFuzzer {
  static func table(_ type: any TableFile.Type, _ data: Bytes) {
    func read(_ data: Bytes) -> any TableFile { type.init(path: "/T", data: data, locale: "de") }
    let file = read(data)
    for finding in file.findings { _ = (finding.message.description, finding.location?.position) }
    guard !file.findings.contains(where: \.blocksRewriting) else { return }
    expect((try? file.data(applying: [:])) == data, "reading then writing changed the file")
    // A key that starts with a raw NUL makes the file read as UTF-16 once it comes first. The gate refuses that write.
    func isMistakable(_ written: Bytes) -> Bool { written.prefix(2).contains(0) && !data.prefix(2).contains(0) }
    let style = TableStyle(sorts: data.count % 2 == 0)
    if let formatted = try? file.formatted(style), !isMistakable(formatted), case let result = read(formatted) {
      expect(hasSameTexts(result, file), "fmt changed a text")
      expect((try? result.formatted(style)) == formatted, "fmt is not idempotent")
    }
    let locale = file.tables.keys.min() ?? "de"
    for entry in file.tables[locale]?.entries.prefix(2) ?? [] {
      let message = entry.message.compiled.updatingForms { $0.text += "\"<&" }
      let added = Entry(key: Key("new " + entry.key.text), message: message, comment: "*/ -->")
      for edit in [TableEdit.setMessage(entry.key, message), .add(added, .after(entry.key)), .remove(entry.key)] {
        guard let edited = try? file.data(applying: [locale: [edit]]), !isMistakable(edited) else { continue }
        expect(!read(edited).findings.contains(where: \.blocksRewriting), "an edit broke the file")
      }
    }
  }

  static func propertyList(_ data: Bytes) {
    _ = try? Convert.run(data, path: "/a.plist", to: .text)
    guard let root = try? ParsedPropertyList(path: "/a.plist", data: data).root else { return }
    let content = root.json.text()
    let copy = try? ParsedPropertyList(path: "/b.plist", data: root.binaryData).root
    expect(copy?.json.text().hasSameBytes(as: content) == true, "the binary form reads back differently")
    do {
      let copy = try ParsedPropertyList(path: "/c.plist", data: root.xmlData).root
      expect(copy.json.text().hasSameBytes(as: content), "the XML form reads back differently")
    } catch {
      // XML has a level more than the value, for its <plist>.
      expect("\(error)".hasSuffix(Limits.tooDeep.description), "the XML form cannot be read: \(error)")
    }
  }

  /// The data holds the three versions, parted by form feeds.
  static func merge(_ data: Bytes) {
    let versions = data.split(separator: 0x0C, omittingEmptySubsequences: false).map {
      Merge.Version(path: "/T", data: Bytes(Array($0)))
    }
    guard versions.count == 3, let merged = try? Merge.run(base: versions[0], ours: versions[1], theirs: versions[2]),
      merged.conflicts.isEmpty
    else { return }
    let result = Merge.Version(path: "/T", data: merged.data)
    expect((try? Merge.run(base: result, ours: result, theirs: result))?.data == result.data, "a merge broke the file")
  }

  private static func hasSameTexts(_ left: any TableFile, _ right: any TableFile) -> Bool {
    left.tables.count == right.tables.count
      && left.tables.allSatisfy { locale, table in
        table.entries.count == right.tables[locale]?.entries.count
          && table.entries.allSatisfy { right.tables[locale]?[$0.key]?.message.hasSameText(as: $0.message) == true }
      }
  }
}
