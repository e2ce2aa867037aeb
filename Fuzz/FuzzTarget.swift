import Foundation

@testable import L10nExtraction
@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// A group of parsers that one libFuzzer run feeds. Each has a folder of its name in Fuzz/Seeds.
///
/// An error is a fine answer to any input. A trap, a memory fault, a hang or a broken promise is a finding.
enum FuzzTarget: String {
  case answer, strings, openstep, json, exchange, format, source, manifest, names, merge, workbook
  case baseline, yaml, xcproj, entries, server
  case binaryPlist = "binary-plist"
  case plistEdits = "plist-edits"
  case xmlPlist = "xml-plist"

  static let chosen: FuzzTarget = {
    guard let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(FuzzTarget.init) else {
      fatalError("FUZZ_TARGET must name a folder in Fuzz/Seeds")
    }
    return target
  }()

  func run(_ data: Bytes) {
    switch self {
    case .strings: TableFuzzer.table(StringsTableFile.self, data)
    case .openstep:
      TableFuzzer.propertyList(data)
      ProjectFuzzer.xcodeProject(data)
    case .binaryPlist: TableFuzzer.propertyList(Bytes(joining: [Bytes("bplist00"), data]))
    case .xmlPlist:
      TableFuzzer.propertyList(data)
      TableFuzzer.table(StringsDictFile.self, data)
      for path in ["/Main.storyboard", "/Info.plist"] { _ = try? ResourceStrings(path: path, data: data) }
    case .json:
      TableFuzzer.table(CatalogFile.self, data)
      _ = try? Convert.run(data, path: "/a.json", to: .binary)
      _ = try? Configuration(path: "/l10n.json", data: data, files: MemoryFiles([:]))
    case .baseline: BaselineFuzzer.baseline(data)
    case .entries: EntriesFuzzer.batch(data)
    case .server: EntriesFuzzer.messages(data)
    case .merge: TableFuzzer.merge(data)
    case .answer: AnswerFuzzer.run(data)
    case .exchange: TextFuzzer.exchangeFile(data)
    case .workbook: TextFuzzer.workbook(data)
    case .plistEdits: LibraryFuzzer.propertyListEdits(Data(data))
    case .format: TextFuzzer.formatStrings(data)
    case .source: ProjectFuzzer.sourceCode(data)
    case .manifest: ProjectFuzzer.manifest(data)
    case .yaml: ProjectFuzzer.yaml(data)
    case .xcproj: ProjectFuzzer.jsonProject(data)
    case .names:
      TextFuzzer.localeIdentifiers(data)
      ProjectFuzzer.pathPatterns(data)
    }
  }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  FuzzTarget.chosen.run(Bytes(Array(UnsafeBufferPointer(start: start, count: count))))
  return 0
}

/// Stops the run if a promise is broken. Unlike `precondition`, it says which one in an optimized build.
func expect(_ promise: Bool, _ description: String) {
  if !promise { fatalError(description) }
}
