import Testing

@testable import L10nKit

/// Short ways to spell a catalog's JSON in tests.
enum CatalogSamples {
  static func unit(_ text: String, _ state: String = "translated") -> JSONValue {
    ["stringUnit": ["state": JSONValue(state), "value": JSONValue(text)]]
  }

  static func varied(_ axis: String = "plural", _ forms: KeyValuePairs<String, String>) -> JSONValue {
    ["variations": JSONValue(members: [.init(axis, JSONValue(members: forms.map { .init($0, unit($1)) }))])]
  }

  static func text(_ strings: JSONValue, layout: JSONLayout = .xcode) -> String {
    (["sourceLanguage": "en", "strings": strings, "version": "1.0"] as JSONValue).text(layout)
  }

  static func file(_ text: String) -> CatalogFile {
    CatalogFile(path: "/Localizable.xcstrings", data: Bytes(text), locale: "en")
  }
}

extension Message {
  /// Each form as `path=text`.
  var spelledForms: [String] { forms.map { "\($0.path)=\($0.text)" } }
}
