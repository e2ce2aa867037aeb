import L10nExtraction
import L10nKit

/// Writes accessors as a Swift file. Its own helpers have a word after an underscore, which no key's name has.
struct AccessorWriter {
  private let accessors: [Accessor]
  private let style: AccessorStyle
  /// The library's types that an enumeration hides, as `L10n.String` does for the key `string.empty`.
  private let hiddenTypes: [String]

  private static let libraryTypes: [String] = [
    "Bundle", "CChar", "CVarArg", "Double", "Float", "Int", "String", "UInt16", "UnsafeRawPointer",
  ]

  init(_ accessors: [Accessor], style: AccessorStyle) {
    self.accessors = accessors
    self.style = style
    let names = Set(accessors.lazy.flatMap(\.namespace))
    hiddenTypes = Self.libraryTypes.filter(names.contains)
  }

  private var access: String { style.isPublic ? "public" : "internal" }

  private var isolation: String { style.isNonisolated ? "nonisolated " : "" }

  func lines(after header: [String]) -> [String] {
    var lines = header + ["// swiftlint:disable all", "// swiftformat:disable all", "// swift-format-ignore-file"]
    lines += ["", "import Foundation", ""]
    lines += hiddenTypes.flatMap { ["\(access) typealias \(type($0)) = \($0)", ""] }
    lines.append("\(isolation)\(access) enum \(style.name) {")
    var open: [String] = []
    func enter(_ namespace: [String]) {
      let shared = zip(open, namespace).prefix(while: ==).count
      lines += (shared..<open.count).reversed().map { Self.indent($0) + "}" }
      lines += (shared..<namespace.count).map {
        Self.indent($0) + "\(isolation)\(access) enum \(SwiftName.declaring(namespace[$0])) {"
      }
      open = namespace
    }
    for (accessor, declaration) in zip(accessors, accessors.parallelMap(declaration(of:))) {
      enter(accessor.namespace)
      lines += declaration
    }
    enter([])
    return lines + ["}", ""] + helpers
  }

  private static func indent(_ depth: Int) -> String { String(repeating: "  ", count: depth + 1) }

  private func declaration(of accessor: Accessor) -> [String] {
    let text = accessor.entry.message.fallbackFormat
    let numbered = accessor.parameters.enumerated().map { (name: "p\($0 + 1)", parameter: $1) }
    let arguments =
      [accessor.tableAndKey]
      + (accessor.formats ? numbered.map { argument($0, of: $1.kind) } : [])
      + ["fallback: " + Syntax.Language.swift.literal(text)]
    let call = (accessor.formats ? "formatted_text(" : "plain_text(") + arguments.joined(separator: ", ") + ")"
    let name = SwiftName.declaring(accessor.name)
    let parameters = numbered.map { "\($1.label.map(Self.label) ?? "_") \($0): \(type(of: $1.kind))" }
    let code =
      parameters.isEmpty
      ? ["\(access) static var \(name): \(type("String")) { \(call) }"]
      : [
        "\(access) static func \(name)(\(parameters.joined(separator: ", "))) -> \(type("String")) {", "  " + call, "}",
      ]
    let indent = Self.indent(accessor.namespace.count)
    return ((style.hasComments ? Self.documentation(text, comment: accessor.entry.comment) : []) + code).map {
      indent + $0
    }
  }

  /// Any other keyword serves as a label as it is, and backticks around it are a warning.
  private static func label(_ name: String) -> String { ["inout", "var", "let"].contains(name) ? "`\(name)`" : name }

  private static func documentation(_ text: String, comment: String?) -> [String] {
    let paragraphs = [text, comment == Entry.defaultComment || comment == text ? nil : comment].compactMap { text in
      text?.utf8.split { $0 == .newline || $0 == .carriageReturn }.map {
        ("/// " + String(decoding: $0, as: UTF8.self).escapingControls).trimmed
      }
    }
    return Array(paragraphs.filter { !$0.isEmpty }.joined(separator: ["///"]))
  }

  private func type(_ name: String) -> String { hiddenTypes.contains(name) ? "\(style.name)_\(name)" : name }

  private func type(of kind: AccessorParameter.Kind) -> String {
    switch kind {
    case .string: type("String")
    case .anything: "Any"
    case .integer: type("Int")
    case .double: type("Double")
    case .float: type("Float")
    case .character: type("CChar")
    case .cString: "UnsafePointer<\(type("CChar"))>"
    case .utf16String: "UnsafePointer<\(type("UInt16"))>"
    case .pointer: type("UnsafeRawPointer")
    case .skipped: "any " + type("CVarArg")
    }
  }

  private func argument(_ name: String, of kind: AccessorParameter.Kind) -> String {
    switch kind {
    case .anything: "\(type("String"))(describing: \(name))"
    case .pointer: "\(type("Int"))(bitPattern: \(name))"
    default: name
    }
  }

  /// A text without arguments is not formatted, which would garble "100% done". It may still have `%%` for `%`.
  private var helpers: [String] {
    let string = type("String")
    let bundle =
      style.bundle.map { $0.hasPrefix(".") ? type("Bundle") + $0 : $0 }
      ?? "Bundle_Token.\(style.nestedBundles.isEmpty ? "bundle" : "nested")"
    let lookup =
      style.lookupFunction.map { $0.name + ($0.takesFallback ? "(key, table, value)" : "(key, table)") }
      ?? bundle + ".localizedString(forKey: key, value: value, table: table)"
    let functions = """
      \(isolation)extension \(style.name) {
        private static func plain_text(_ table: \(string), _ key: \(string), fallback value: \(string)) -> \(string) {
          \(lookup).replacingOccurrences(of: "%%", with: "%")
        }

        private static func formatted_text(
          _ table: \(string), _ key: \(string), _ arguments: any \(type("CVarArg"))..., fallback value: \(string)
        ) -> \(string) {
          let format = \(lookup)
          return \(string)(format: format, locale: .current, arguments: arguments)
        }
      }
      """
    let names = style.nestedBundles.map(Syntax.Language.swift.literal).joined(separator: ", ")
    let nested = """

        static let nested =
          [\(names)].compactMap { bundle.url(forResource: $0, withExtension: "bundle").flatMap(Bundle.init(url:)) }.first ?? bundle

      """
    let token = """

      \(isolation)private final class Bundle_Token {
        #if SWIFT_PACKAGE
          static let bundle = Bundle.module
        #else
          static let bundle = Bundle(for: Bundle_Token.self)
        #endif
      \(names.isEmpty ? "" : nested)}
      """
    return ([functions] + (style.bundle == nil && style.lookupFunction == nil ? [token] : [])).flatMap {
      $0.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    }
  }
}
