import Foundation
import L10nKit

/// Short forms for tests of files that hold one locale.
extension TableFile {
  package init(text: String) {
    self.init(raw: Bytes(text))
  }

  package init(raw data: Bytes) {
    self.init(path: "/de.lproj/T", data: data, locale: "de")
  }

  package var german: Table { tables["de"] ?? Table() }

  /// Each finding as `line:column rule severity: message`.
  package var report: [String] {
    findings.map { finding in
      let position = finding.location?.position.map { "\($0.line):\($0.column) " } ?? ""
      return "\(position)\(finding.rule.rawValue) \(finding.severity.rawValue): \(finding.message)"
    }
  }

  package func text(after edits: [TableEdit]) throws -> String { try data(applying: ["de": edits]).string }
}

extension Table {
  package var summaries: [Key: String] { Dictionary(entries.map { ($0.key, $0.message.summary) }) { $1 } }
}

extension TableEdit {
  package static func set(_ key: Key, _ text: String, _ state: Message.State = .translated) -> TableEdit {
    .setMessage(key, Message(text: text, state: state))
  }

  package static func new(_ key: Key, _ placement: Placement = .sorted, comment: String? = nil) -> TableEdit {
    .add(Entry(key: key, message: Message(text: "N"), comment: comment), placement)
  }
}

extension Bytes {
  /// What Apple's parser makes of this data.
  package var readByFoundation: [String: Any]? {
    (try? PropertyListSerialization.propertyList(from: Data(self), format: nil)) as? [String: Any]
  }
}
