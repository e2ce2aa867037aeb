import L10nExtraction
import L10nKit

/// Gives keys that come to one name, such as "Cancel" and "cancel", names of their own.
///
/// A key keeps the name that it has in the file, so no call starts to mean another text. Any other key whose name is
/// disputed gets a suffix that depends on that key alone.
struct AccessorNames {
  /// By the start of each accessor's lookup: its table and key as the file spells them.
  private var existing: [Key: String] = [:]

  /// - Parameter file: What `generate` wrote before, if anything.
  init(keeping file: Bytes?) {
    guard let file, GenerationRecord.isIn(file) else { return }
    var name: String?
    for line in file.string.utf8.split(whereSeparator: { $0 == .newline }).map({ Bytes(Array($0)) }) {
      guard !line.string.trimmed.hasPrefix("//") else { continue }
      if let start = line.offset(of: "static "), let space = line.offset(of: .space, from: start + 7) {
        name = String(line.string(in: space + 1..<line.count).prefix { $0 != ":" && $0 != "(" }.filter { $0 != "`" })
      }
      if let call = line.offset(of: "_text(\""), let end = Self.end(ofLiterals: 2, in: line, from: call) {
        existing[Key(line.string(in: call + 6..<end))] = name
      }
    }
  }

  func assigning(to proposed: [Accessor]) -> [Accessor] {
    var (accessors, isKept) = (proposed, [Bool]())
    let namespaces = Set(accessors.flatMap { accessor in accessor.namespace.indices.map { accessor.namespace[...$0] } })
    for (index, accessor) in proposed.enumerated() {
      let kept = existing[Key(accessor.tableAndKey)].flatMap {
        namespaces.contains(accessor.namespace[...] + [$0]) ? nil : $0
      }
      accessors[index].name = kept ?? accessor.name
      isKept.append(kept != nil)
    }
    let claims = Dictionary(accessors.map { ($0.path, 1) }, uniquingKeysWith: +)
    for (index, accessor) in accessors.enumerated()
    where !isKept[index] && (claims[accessor.path] != 1 || namespaces.contains(accessor.path[...])) {
      accessors[index].name += "_" + String(hex: StableHash.of32Bits(accessor.entry.key.text) & 0xFFFF, digits: 4)
    }
    return accessors
  }

  private static func end(ofLiterals count: Int, in line: Bytes, from start: Int) -> Int? {
    var (offset, quotes) = (start, 0)
    while offset < line.count, quotes < 2 * count {
      if line[offset] == .quote { quotes += 1 }
      offset += line[offset] == .backslash ? 2 : 1
    }
    return quotes == 2 * count ? offset : nil
  }
}
