import L10nExtraction
import L10nKit
import L10nProject

/// One way in which a project's code asks a table for text.
struct LookupStyle {
  enum Spelling {
    case call(LookupTemplate)
    case accessor(GenerateJob)
  }

  let spelling: Spelling
  let table: LocalizedTable
  /// How often each source uses it.
  var counts: [String: Int] = [:]

  var generateJob: GenerateJob? { if case .accessor(let job) = spelling { job } else { nil } }

  /// The code that gives the text of `key`.
  /// - Parameters:
  ///   - literal: The literal as its source spells it.
  ///   - arguments: The code of each of the format's arguments.
  ///   - formatter: What starts a call that fills a format in.
  func code(
    for key: Key, format: LiteralFormat, literal: String, arguments: [String], language: LexedSource.Language,
    formatter: String
  ) -> String {
    switch spelling {
    case .accessor(let job):
      let isOneOfMany = Set(job.inputs.map { Path.stem($0.path) }).count > 1 || job.style.namesEveryTable
      let path = (isOneOfMany ? [AccessorNaming.namespace(table.name)] : []) + job.style.naming.path(of: key)
      let accessor = ([job.style.name] + path.map(SwiftName.referring(to:))).joined(separator: ".")
      return arguments.isEmpty ? accessor : "\(accessor)(\(arguments.joined(separator: ", ")))"
    case .call(let template):
      let isOwnKey = key == Key(format.text)
      if isOwnKey, template.interpolates { return template.code(key: literal, value: literal) }
      func quoted(_ text: String) -> String { (language == .c ? "@" : "") + language.literal(text) }
      let lookup = template.code(
        key: isOwnKey && arguments.isEmpty ? literal : quoted(key.text),
        value: arguments.isEmpty ? literal : quoted(FormatString(format.text).withPositions))
      return arguments.isEmpty ? lookup : formatter + ([lookup] + arguments).joined(separator: ", ") + ")"
    }
  }

  /// Throws, with the reason, if a lookup in this style would not give the literal's text.
  func requireFit(of format: LiteralFormat) throws {
    let hasPercentSign = format.arguments.isEmpty && format.text.contains(byte: .percent)
    let fits =
      switch spelling {
      case .call(let template): !template.formats || (!hasPercentSign && format.arguments.isEmpty)
      case .accessor: !hasPercentSign && format.arguments.allSatisfy { $0.specifier == "%@" || $0.specifier == "%lld" }
      }
    if !fits { throw L10nError(Phrase("it is a format, and the project's lookups fill formats in themselves")) }
  }
}
