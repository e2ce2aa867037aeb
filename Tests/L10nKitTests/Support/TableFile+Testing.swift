import Foundation

@testable import L10nKit

/// Short forms for tests of files that hold one locale.
extension TableFile {
  init(text: String) {
    self.init(raw: Bytes(text))
  }

  init(raw data: Bytes) {
    self.init(path: "/de.lproj/T", data: data, locale: "de")
  }

  var german: Table { tables["de"] ?? Table() }

  /// Each finding as `line:column rule severity: message`.
  var report: [String] {
    findings.map { finding in
      let position = finding.location?.position.map { "\($0.line):\($0.column) " } ?? ""
      return "\(position)\(finding.rule.rawValue) \(finding.severity.rawValue): \(finding.message)"
    }
  }

  func text(after edits: [TableEdit]) throws -> String { try data(applying: ["de": edits]).string }
}

extension Table {
  var summaries: [Key: String] { Dictionary(entries.map { ($0.key, $0.message.summary) }) { $1 } }
}

extension TableEdit {
  static func set(_ key: Key, _ text: String, _ state: Message.State = .translated) -> TableEdit {
    .setMessage(key, Message(text: text, state: state))
  }

  static func new(_ key: Key, _ placement: Placement = .sorted, comment: String? = nil) -> TableEdit {
    .add(Entry(key: key, message: Message(text: "N"), comment: comment), placement)
  }
}

extension Bytes {
  /// What Apple's parser makes of this data.
  var readByFoundation: [String: Any]? {
    (try? PropertyListSerialization.propertyList(from: Data(self), format: nil)) as? [String: Any]
  }
}

extension StringsFile {
  /// What the findings say that a device has: all of the table, the entries above an ignored tail, or nothing.
  var germanOnDevice: Table {
    let isText = PropertyListFile.format(of: source.bytes) == .openStep
    guard let fault = findings.first(where: { $0.blocksRewriting || (isText && $0.rule == .encoding) }) else {
      return german
    }
    guard fault.rule == .ignoredTail, let end = fault.location?.offset else { return Table() }
    return Table(StringsParser(parsing: source).entries.filter { ($0.location?.offset ?? 0) < end })
  }
}
