import L10nKit
import L10nProject

/// The first step of `l10n translate`: finds what is to be translated. The caller fetches answers to the plan's
/// batches, and a plan turns them into changes.
package struct Translate: ProjectOperation, Sendable {
  /// The file at the top of a project that tells translators about its tone and audience.
  package static let guidanceFile: String = "TRANSLATION.md"

  /// Any spellings. They need not exist yet.
  package var locales: [LocaleName] = []
  /// Whether to complete every locale that each bundle already has.
  package var all: Bool = false
  /// With a history, only keys that are new or reworded since count, and their outdated translations are made anew.
  package var history: History?

  package init() {}

  /// The gaps are sought in the project as `stub` would leave it. So both agree on the files and forms that a locale
  /// needs, and an entry that gets no answer shows the base text and not its key.
  package func run(_ request: Request) throws -> TranslationPlan {
    if let pseudo = locales.first(where: \.isPseudo) {
      throw L10nError(Phrase("%@ is a pseudo-language; `l10n stub --pseudo` fills it", .locale(pseudo)))
    }
    request.readAheadIfWhole()
    let request = try revealingIgnoredFiles(in: request.withoutExamples)
    var stub = Stub()
    (stub.locales, stub.all, stub.history) = (locales, all, history)
    var stubs = try stub.run(request)
    let stubbed = stubs.changes.isEmpty ? request : request.applying(stubs.changes)
    let scope = try stubbed.scope()
    let tables = stubbed.tables.contents(of: scope.tables)
    let memorized = try tablesToRemember(tables, in: stubbed)
    let withheld = all ? scope.withheldLanguages(in: request.project) : []
    func isWanted(_ locale: LocaleName) -> Bool {
      locales.includes(locale) || (all && !locale.isPseudo && locale.isKnown && !withheld.contains(locale))
    }
    let jobs = tables.flatMap { contents in contents.translations.filter { isWanted($0.locale) }.map { (contents, $0) }
    }
    try requireMarks(in: jobs.flatMap(\.1.files), changes: stubs.changes)
    let rewordings = Dictionary(
      uniqueKeysWithValues: history.map { history in
        memorized.parallelMap { ($0.table.id, Rewordings(in: $0, history: history)) }
      } ?? [])
    let targets = jobs.map(\.1.locale.standard).uniqued()
    let texts = TranslationMemory.Texts(
      tables: memorized, states: TextStates(of: scope, in: stubbed), rewordings: rewordings)
    let memories = targets.parallelMap { ($0, TranslationMemory(of: $0, in: texts)) }
    let knowledge = TableGaps.Knowledge(
      texts: texts, rejections: try Rejections(in: request),
      kept: try KeptAnswers(root: request.root, files: request.files),
      memories: Dictionary(uniqueKeysWithValues: memories))
    let checks = Cache<LocalizedTable.ID, WrongTranslations>()
    let gaps = jobs.parallelMap { contents, translation in
      TableGaps(
        translation, of: contents,
        wrong: checks.value(for: contents.table.id) { WrongTranslations(in: contents, of: stubbed.project) },
        knowledge: knowledge, request: stubbed)
    }
    stubs.notices += TableGaps.notices(about: gaps)
    return TranslationPlan(
      job: self, request: request, stubs: stubs, stubbed: stubbed, tables: gaps, knowledge: knowledge)
  }

  /// The project's guidance for translators, if it has any.
  package static func guidance(in request: Request) throws -> String? {
    let path = Path.join(request.root, guidanceFile)
    guard request.files.exists(path) else { return nil }
    // A cloned project could otherwise have any file of the user sent away.
    let target = request.files.realPath(path)
    guard Path.isInside(target, request.root),
      !Path.components(Path.relative(target, to: request.root)).contains(".git")
    else {
      throw L10nError(Phrase("the link leads out of the project, so the file is not sent"), at: Location(path: path))
    }
    return try SourceText(path: path, decoding: request.files.read(path)).bytes.string
  }

  /// Some projects have git ignore their translations. The files of a named locale count all the same, or a run would
  /// not find what it has just written.
  private func revealingIgnoredFiles(in request: Request) throws -> Request {
    var revealed = ChangeSet()
    for table in try request.scope().tables where table.catalog == nil {
      for folder in locales.map({ request.placement.lproj(for: $0, of: table) }) {
        for format in [TableFormat.strings, .stringsDict] {
          let path = Path.join(folder, table.name + "." + format.rawValue)
          guard !request.tree.contains(path), request.files.exists(path) else { continue }
          revealed.replace(path, old: nil, new: try request.files.read(path))
        }
      }
    }
    return revealed.isEmpty ? request : request.applying(revealed)
  }

  /// What one table has translated serves another, even if the command line leaves the first out.
  private func tablesToRemember(_ selected: [TableContents], in request: Request) throws -> [TableContents] {
    let everything = try Request(Selection(workingFolder: request.root), in: request.project).scope()
    return (selected + request.tables.contents(of: everything.tables)).uniqued(by: \.table.id)
  }

  private func requireMarks(in files: [any TableFile], changes: ChangeSet) throws {
    let paths = files.map(\.source.path)
    guard let path = paths.first(where: { changes[$0]?.new?.has(ParsedPropertyList.binarySignature) == true }) else {
      return
    }
    throw L10nError(
      Phrase("a binary table cannot mark a text for review; `l10n convert` turns it into text"),
      at: Location(path: path))
  }
}
