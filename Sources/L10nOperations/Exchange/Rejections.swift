import L10nKit
import L10nProject

/// Why reviewers rejected translations. A catalog has no place for a note on one language, so a file of its own keeps
/// each reason until the text is translated again.
package struct Rejections: Sendable {
  package struct Rejection: Hashable, Sendable {
    package let text: String
    /// It may be empty.
    package let reason: String

    package var explanation: Phrase {
      reason.isEmpty
        ? Phrase("a reviewer has rejected %@", .quoted(text))
        : Phrase("a reviewer has rejected %@: %@", .quoted(text), .text(reason))
    }
  }

  private struct Address: Hashable, Comparable {
    /// The table's folder, from the top of the project.
    let bundle: String
    let table: String
    let key: Key
    let locale: LocaleName
    let form: String

    static func < (left: Address, right: Address) -> Bool {
      (left.bundle, left.table, left.key, left.locale, left.form) < (
        right.bundle, right.table, right.key, right.locale, right.form
      )
    }
  }

  package static let fileName: String = "l10n-rejections.json"
  private static let version: Int = 1

  private let root: String
  private var data: Bytes?
  private var items: [Address: Rejection] = [:]

  package init(in request: Request) throws {
    root = request.root
    let path = Path.join(root, Self.fileName)
    guard request.files.exists(path) else { return }
    let data = try request.files.read(path)
    self.data = data
    let source = try SourceText(path: path, decoding: data)
    let json = try JSONValue(parsing: source)
    guard json["version"]?.integer == Self.version, let list = json["rejections"]?.elements else {
      throw L10nError(
        Phrase("a later release of l10n wrote this file; update l10n"), at: Location(path: path))
    }
    for item in list {
      guard let bundle = item["bundle"]?.string, let table = item["table"]?.string, let key = item["key"]?.string,
        let locale = item["locale"]?.string, let text = item["text"]?.string
      else {
        let message = Phrase("a rejection needs its bundle, table, key, locale and text")
        throw L10nError(message, at: Location(source, offset: item.range?.lowerBound))
      }
      let address = Address(
        bundle: bundle, table: table, key: Key(key), locale: LocaleName(locale).standard,
        form: item["form"]?.string ?? "")
      items[address] = Rejection(text: text, reason: item["reason"]?.string ?? "")
    }
  }

  /// It means something only while the form is untranslated.
  package func rejection(of key: Key, in table: LocalizedTable, locale: LocaleName, at path: FormPath) -> Rejection? {
    items.isEmpty ? nil : items[address(of: key, in: table, locale: locale, at: path)]
  }

  /// Adds the change to the file: it gains what `tables` reject, and loses what the outcome leaves translated.
  static func update(_ outcome: inout Outcome, after tables: [ImportedTable] = [], in request: Request) throws {
    var list = try Rejections(in: request)
    var added: [Address: String] = [:]
    for table in tables {
      for (key, forms) in table.forms {
        for form in forms {
          guard let reason = form.unit.rejection else { continue }
          added[list.address(of: key, in: table.contents.table, locale: table.locale, at: form.path)] = reason
        }
      }
    }
    guard !added.isEmpty || (!list.items.isEmpty && !outcome.changes.isEmpty) else { return }
    let project = request.applying(outcome.changes).project
    let byName = Dictionary(project.layout.tables.map { ([list.bundle(of: $0), $0.name], $0) }) { first, _ in first }
    for address in Set(list.items.keys).union(added.keys) {
      let contents = byName[[address.bundle, address.table]].map(project.tables.contents(of:))
      guard let translation = contents?.translation(address.locale), !translation.isBroken else { continue }
      let form = translation.table[address.key]?.message.forms.first { $0.path.description == address.form }
      if let form, form.state == .new {
        if let reason = added[address] { list.items[address] = Rejection(text: form.text, reason: reason) }
      } else {
        list.items[address] = nil
      }
    }
    outcome.changes.replace(
      Path.join(request.root, fileName), old: list.data, new: list.items.isEmpty ? nil : Bytes(list.text))
  }

  /// Sorted and one a line, so that git merges it.
  private var text: String {
    let lines = items.sorted { $0.key < $1.key }.map { address, rejection -> String in
      let item: JSONValue = [
        "bundle": JSONValue(address.bundle), "table": JSONValue(address.table), "key": JSONValue(address.key.text),
        "locale": JSONValue(address.locale.spelling), "form": JSONValue(address.form.isEmpty ? nil : address.form),
        "text": JSONValue(rejection.text), "reason": JSONValue(rejection.reason),
      ]
      return "    " + item.text(.compact)
    }
    return "{\n  \"version\": \(Self.version),\n  \"rejections\": [\n\(lines.joined(separator: ",\n"))\n  ]\n}\n"
  }

  private func bundle(of table: LocalizedTable) -> String {
    table.folder == root ? "." : Path.relative(table.folder, to: root)
  }

  private func address(of key: Key, in table: LocalizedTable, locale: LocaleName, at path: FormPath) -> Address {
    Address(bundle: bundle(of: table), table: table.name, key: key, locale: locale.standard, form: path.description)
  }
}
