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
  /// A declaration that the file needs at its end.
  var appendix: String?

  var generateJob: GenerateJob? { if case .accessor(let job) = spelling { job } else { nil } }
  var template: LookupTemplate? { if case .call(let template) = spelling { template } else { nil } }

  /// The code that gives the text of `key`, with its arguments filled in unless the code around it does that.
  /// - Parameter code: The code of a value as an argument.
  func code(
    for key: Key, variant: TextVariant, of sentence: Sentence, language: Syntax.Language,
    code: (Sentence.Value) -> String
  ) -> String {
    var values = variant.arguments
    if case .format = sentence.frame { values = [] }
    let arguments = values.map(code)
    switch spelling {
    case .accessor(let job):
      let isOneOfMany = Set(job.inputs.map { Path.stem($0.path) }).count > 1 || job.style.namesEveryTable
      let path = (isOneOfMany ? [AccessorNaming.namespace(table.name)] : []) + job.style.naming.path(of: key)
      let accessor = ([job.style.name] + path.map(SwiftName.referring(to:))).joined(separator: ".")
      return arguments.isEmpty ? accessor : "\(accessor)(\(arguments.joined(separator: ", ")))"
    case .call(let template):
      let isOwnKey = key == Key(variant.text)
      if isOwnKey, template.interpolates, !arguments.isEmpty, values.allSatisfy(\.canInterpolate),
        !arguments.contains(where: { $0.contains(byte: .newline) })
      {
        let literal = variant.literal(code: code)
        return template.code(key: literal, value: literal)
      }
      func quoted(_ text: String) -> String { (language == .c ? "@" : "") + language.literal(text) }
      let lookup = template.code(
        key: isOwnKey ? sentence.literal ?? quoted(key.text) : quoted(key.text),
        value: sentence.literal ?? quoted(FormatString(variant.text).withPositions))
      guard !arguments.isEmpty else { return lookup }
      let list = ([lookup] + arguments).joined(separator: ", ")
      return language == .c
        ? "[NSString localizedStringWithFormat:\(list)]" : "String.localizedStringWithFormat(\(list))"
    }
  }

  /// Throws, with the reason, if a lookup in this style would not compile at `node`, or not give the variant's text.
  func requireFit(of variant: TextVariant, in sentence: Sentence, at node: Node) throws {
    guard !node.isInlinedElsewhere || template?.isPublic == true else {
      throw L10nError(Phrase("other modules compile it, and could not name this module's bundle or lookup"))
    }
    var isFormat = variant.arguments.isEmpty && variant.text.contains(byte: .percent)
    if case .format = sentence.frame { isFormat = true }
    let fits =
      switch spelling {
      case .call(let template): !template.formats || (!isFormat && variant.arguments.isEmpty)
      case .accessor: !isFormat && variant.arguments.allSatisfy { $0.specifier == "%@" || $0.specifier == "%lld" }
      }
    if !fits { throw L10nError(Phrase("it is a format, and the project's lookups fill formats in themselves")) }
  }
}
