import L10nExtraction
import L10nKit
import L10nProject

/// The edits that turn literals into lookups, with a finding for each literal that has to stay.
struct WrapPlan {
  private struct Lookup {
    let text: String
    let style: LookupStyle
    let location: Location
  }

  private(set) var changes: ChangeSet = ChangeSet()
  private(set) var leftovers: [Finding] = []
  /// By path and key.
  private var lookups: [String: [Key: Lookup]] = [:]

  private let request: Request
  private let declarations: Declarations
  private let comparedTexts: Set<UInt64>
  private let formatter: String
  private var choosers: [LocalizedTable.ID: KeyChooser] = [:]

  /// - Parameter refused: The sources to leave as they are.
  init(for literals: [ShownLiteral], in request: Request, refusing refused: Set<String>) throws {
    let files = request.sources.compactMap { request.index.sources[$0]?.file }
    self.request = request
    declarations = Declarations(files)
    // A test's comparison says nothing about the app's logic.
    let shipped = files.filter { Exclusion(path: Path.parent($0.source.path), root: request.root) != .tests }
    comparedTexts = Set(shipped.parallelMap(\.comparedLiterals).joined())
    let formatted = request.usage.all.filter { $0.isFormatted && $0.origin == .code && $0.specifiers.isEmpty }
    let passesLocale = 2 * formatted.count(where: \.isFormattedWithoutLocale) < formatted.count
    formatter = passesLocale ? "String.localizedStringWithFormat(" : "String(format: "
    let styles = LookupStyles(in: request.project, declarations: declarations)
    for (path, literals) in Dictionary(grouping: literals, by: \.location.path).sorted(by: { $0.key < $1.key }) {
      guard let file = literals.first?.file else { continue }
      let style = Result {
        guard !refused.contains(path) else {
          throw L10nError(Phrase("a lookup here would not read the target's table"))
        }
        return try styles.style(for: file)
      }
      let edits = edits(for: literals, in: file, style: style)
      changes.replace(path, old: try file.source.data(applying: []), new: try file.source.data(applying: edits))
    }
    leftovers = leftovers.sortedForReport()
  }

  /// The sources with a new lookup that no table receives.
  func unreadPaths(in project: Project) -> Set<String> {
    var read: [String: Set<Key>] = [:]
    for use in project.layout.tables.flatMap(project.usage.uses(of:)) where lookups[use.location.path] != nil {
      read[use.location.path, default: []].insert(use.key)
    }
    return Set(
      lookups.filter { path, lookups in
        lookups.contains { $0.value.style.generateJob == nil && read[path]?.contains($0.key) != true }
      }.keys)
  }

  /// One of the new lookups with its text as the value, or nil for any other.
  func withText(_ use: KeyUse) -> KeyUse? {
    guard let lookup = lookups[use.location.path]?[use.key] else { return nil }
    var use = use
    if !use.hasExplicitValue, use.key != Key(lookup.text) { use.value = FormatString(lookup.text).withPositions }
    return use
  }

  /// What the new accessors of a table stand for.
  func accessorUses(of table: LocalizedTable) -> [KeyUse] {
    lookups.values.joined().filter { $0.value.style.generateJob != nil && $0.value.style.table.id == table.id }
      .sorted { $0.key < $1.key }.compactMap { key, lookup in
        withText(KeyUse(key: key, table: table.name, location: lookup.location, origin: .wrapper))
      }
  }

  /// The generated files that lack one of the accessors.
  var generateJobs: [GenerateJob] {
    lookups.values.joined().filter { !request.tables.contents(of: $0.value.style.table).base.contains($0.key) }
      .compactMap(\.value.style.generateJob).uniqued(by: \.output).sorted { $0.output < $1.output }
  }

  private mutating func edits(for literals: [ShownLiteral], in file: LexedSource, style: Result<LookupStyle, any Error>)
    -> [TextEdit]
  {
    var edits: [TextEdit] = []
    // A literal inside another's interpolation comes first, so that the outer one can take its edit along.
    for literal in literals.sorted(by: { $0.tokens.upperBound < $1.tokens.upperBound }) {
      do {
        let (format, style) = (try LiteralFormat(literal, declarations: declarations), try style.get())
        let key = try key(for: literal, format: format, in: style)
        let inner = Array(edits.reversed().prefix { $0.range.lowerBound > format.range.lowerBound })
        func code(in range: Range<Int>) -> String {
          let shifted = inner.filter { range.contains($0.range.lowerBound) }.map {
            TextEdit(
              replacing: $0.range.lowerBound - range.lowerBound..<$0.range.upperBound - range.lowerBound,
              with: $0.replacement)
          }
          return file.source.bytes.slice(range).applying(shifted).string
        }
        let lookup = style.code(
          for: key, format: format, literal: code(in: format.range),
          arguments: format.arguments.map { code(in: $0.range).trimmed }, language: file.language, formatter: formatter)
        edits.removeLast(inner.count)
        edits.append(TextEdit(replacing: format.range, with: lookup))
        lookups[file.source.path, default: [:]][key] = Lookup(
          text: format.text, style: style, location: literal.location)
      } catch {
        leftovers += L10nError(error).causes.map { cause in
          HardCodedTextRule.finding(
            Phrase("%@ was not wrapped: %@", .quoted(literal.text), .phrase(cause.message)), at: literal.location)
        }
      }
    }
    return edits
  }

  private mutating func key(for literal: ShownLiteral, format: LiteralFormat, in style: LookupStyle) throws -> Key {
    guard literal.file.source.firstUnknownByte == nil else { throw L10nError(Phrase("its file is not valid UTF-8")) }
    guard !comparedTexts.contains(literal.text.byteHash) else {
      throw L10nError(Phrase("other code compares with this text, and a translation would not match"))
    }
    try style.requireFit(of: format)
    let contents = request.tables.contents(of: style.table)
    if let file = contents.written.files.first(where: request.writePolicy.protects) {
      throw L10nError(Phrase("the header of %@ says that it is generated", .path(file.source.path)))
    }
    let offset = format.range.lowerBound
    let uses = request.index.uses(in: literal.location.path)
    let neighbour = uses.lazy.filter { contents.base.contains($0.key) }.min {
      abs(($0.location.offset ?? 0) - offset) < abs(($1.location.offset ?? 0) - offset)
    }
    return try choosers[style.table.id, default: KeyChooser(contents)].key(for: format.text, near: neighbour?.key)
  }
}
