import L10nKit

/// Short ways to spell a catalog's JSON in tests.
package enum CatalogSamples {
  package static func unit(_ text: String, _ state: String = "translated") -> JSONValue {
    ["stringUnit": ["state": JSONValue(state), "value": JSONValue(text)]]
  }

  package static func varied(_ axis: String = "plural", _ forms: KeyValuePairs<String, String>) -> JSONValue {
    ["variations": JSONValue(members: [.init(axis, JSONValue(members: forms.map { .init($0, unit($1)) }))])]
  }

  package static func text(_ strings: JSONValue, layout: JSONLayout = .xcode) -> String {
    (["sourceLanguage": "en", "strings": strings, "version": "1.0"] as JSONValue).text(layout)
  }

  package static func file(_ text: String) -> CatalogFile {
    CatalogFile(path: "/Localizable.xcstrings", data: Bytes(text), locale: "en")
  }
}

extension Message {
  /// Each form as `path=text`.
  package var spelledForms: [String] { forms.map { "\($0.path)=\($0.text)" } }
}
