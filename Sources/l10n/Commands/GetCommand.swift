import L10nKit
import L10nOperations

extension Command {
  static var get: Command {
    Command(
      name: "get", operands: [.text("KEY")], summary: Phrase("Print an entry's text."),
      details: Phrase(
        "An entry with several forms prints one a line, after its path. The exit status is 1 if there is no such entry."
      ),
      options: [.locale, .form], examples: ["get welcome.title", "get ducks --locale ru --form few"]
    ) { session in
      let (edit, request, console) = (session.entryEdit, try session.request(), session.console)
      guard let (entry, forms, contents) = try edit.get(from: request) else {
        ErrorReport.print(edit.absence(in: request), to: console)
        return .problemsFound
      }
      let only = forms.count == 1 ? forms.first?.text : nil
      if session.wantsJSON {
        let json: JSONValue = [
          "key": JSONValue(entry.key.text), "table": JSONValue(contents.table.name),
          "locale": JSONValue((edit.locale.flatMap(contents.localization)?.locale ?? contents.baseLanguage).spelling),
          "file": JSONValue(entry.location.map { Path.relative($0.path, to: session.workingFolder) }),
          "comment": JSONValue(entry.comment), "value": JSONValue(only),
          "forms": JSONValue(members: forms.map { JSONValue.Member($0.path.description, JSONValue($0.text)) }),
        ]
        console.print(json.text())
      } else {
        console.write((only ?? forms.map { "\($0.path)\t\($0.text.escapingControls)" }.joined(separator: "\n")) + "\n")
      }
      return .done
    }
  }
}

extension Session {
  /// The entry that the first operand, `--locale` and `--form` address.
  var entryEdit: EditEntry { entryEdit(for: operands.first ?? "") }

  func entryEdit(for key: String) -> EditEntry {
    var edit = EditEntry(key: Key(key))
    edit.locale = arguments.locale(.locale)
    edit.form = arguments.value(.form)
    return edit
  }
}
