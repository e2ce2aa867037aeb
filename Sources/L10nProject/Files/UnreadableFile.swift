import L10nKit

/// Stands in for a file whose data could not be had, so that reading commands report it and carry on.
struct UnreadableFile: TableFile {
  let source: SourceText
  let findings: [Finding]
  var tables: [String: Table] { [:] }
  var sourceLanguage: String? { nil }
  var header: String? { nil }

  init(path: String, error: L10nError) {
    source = SourceText(path: path, bytes: Bytes())
    findings = error.findings(.unreadableFile, .error)
  }

  init(path: String, data: Bytes, locale: String) { self.init(path: path, error: L10nError(causes: [])) }

  static func empty(path: String, locale: String, encoding: TextEncoding) -> UnreadableFile {
    UnreadableFile(path: path, data: Bytes(), locale: locale)
  }

  func data(applying edits: [String: [TableEdit]]) throws -> Bytes { throw L10nError(findings: findings) }
  func formatted(_ style: TableStyle) throws -> Bytes { throw L10nError(findings: findings) }
}
