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
      let entries = session.entries(for: session.operands)
      guard let edit = entries.first, entries.count == 1 else { throw Self.get.wrongUsage }
      let (request, console) = (edit.narrowing(try session.request()), session.console)
      session.keepUntilExit(request)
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
  /// Each key in each locale that `--locale` names, with the `--form`.
  func entries(for keys: some Sequence<String>) -> [EditEntry] {
    let locales = arguments.locales(.locale).distinct
    return keys.flatMap { key in
      (locales.isEmpty ? [nil] : locales.map(Optional.some)).map { locale in
        var edit = EditEntry(key: Key(key))
        (edit.locale, edit.form) = (locale, arguments.value(.form))
        return edit
      }
    }
  }
}
