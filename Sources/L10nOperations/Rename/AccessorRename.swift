import L10nExtraction
import L10nKit
import L10nProject

/// The edits that make the calls of one key's generated accessors call those of another key.
struct AccessorRename {
  /// The files of accessors that this tool can write, as they will be once the tables have the new key.
  struct Generators {
    private let project: Project
    private let jobs: Lazy<[String: GenerateJob]> = Lazy()

    init(in project: Project) { self.project = project }

    func job(for path: String) -> GenerateJob? {
      jobs.value {
        Dictionary(GeneratedFile.all(in: project).compactMap { try? $0.job.get() }.map { ($0.output, $0) }) { $1 }
      }[path]
    }

    /// The names below the outermost type. They depend on the other keys, which may have taken the plain one.
    func path(of key: Key, in table: LocalizedTable, by job: GenerateJob) throws -> [String]? {
      try job.accessors(in: project).accessors.first { $0.entry.key == key && $0.table.lowercased() == table.id.name }?
        .path
    }
  }

  private let old: Key
  private let new: Key
  private let table: LocalizedTable
  private let project: Project
  private let generators: Generators
  private(set) var callsSymbol: Bool = false
  private(set) var edits: [(source: SourceText, edit: TextEdit)] = []
  private(set) var notices: [Phrase] = []

  /// Throws if something may call such an accessor and cannot be rewritten.
  /// - Parameter hasLookups: Whether code is seen to ask for the key, so that a mere likeness of names means little.
  init(
    _ old: Key, to new: Key, in table: LocalizedTable, of project: Project, generators: Generators, unseen: UnseenCalls,
    hasLookups: Bool
  ) throws {
    self.generators = generators
    (self.old, self.new, self.table, self.project) = (old, new, table, project)
    let generated = project.usage.uses(of: table).filter { $0.key == old && $0.origin == .generated }
    for use in generated { try rewriteCalls(of: use) }
    for (call, naming) in unseen.certain {
      if case .xcode = naming { callsSymbol = true }
      edit(call, from: call.last, to: try path(by: naming, at: call.location))
    }
    guard hasLookups || !edits.isEmpty else {
      guard let mention = project.evidence[table].reference(to: old, among: [.accessorCall]) else { return }
      throw refusal(
        Phrase("code seems to use a generated accessor for it"), at: unseen.possible.first?.location ?? mention.location
      )
    }
    notices = unseen.possible.map { call in
      Phrase(
        "left %@ at %@:%lld alone, as it may be something else",
        .quoted(call.last.spelledName), .path(call.location.path),
        .number(call.location.position?.line ?? 1))
    }
  }

  private mutating func rewriteCalls(of use: KeyUse) throws {
    guard let (file, accessor) = project.usage.accessors.accessor(of: use) else {
      throw refusal(Phrase("this file is generated, and code uses its accessor"), at: use.location)
    }
    let calls = project.usage.accessors.calls(of: use)
    guard !calls.isEmpty else { return }
    if let call = calls.first(where: { !$0.isCertain }) {
      throw refusal(Phrase("this may call its accessor, in a way that cannot be rewritten"), at: call.location)
    }
    let oldPath = file.path(of: accessor)
    let newPath = try newPath(for: oldPath, in: file, at: use.location)
    for call in calls {
      // The first name of a call stands for the types before those that it spells: the outermost, or an alias's.
      let depth = oldPath.count - call.members.count
      if newPath.count > depth, newPath.starts(with: oldPath[..<depth]) {
        edit(call, from: call.members.first ?? call.last, to: newPath[depth...])
      } else {
        edit(call, from: call.first.startOfChain, to: newPath)
      }
    }
  }

  /// What the file's settings give, or else the first rule that gives the accessor the name it has.
  private func newPath(for path: [String], in file: AccessorFile, at location: Location) throws -> [String] {
    if let job = generators.job(for: location.path) {
      guard let names = try generators.path(of: new, in: table, by: job) else { throw nameless(at: location) }
      return path.prefix(1) + names
    }
    let isNested = file.namespaces.count > 1 + file.namespaces[0].children.count
    let guesses: [AccessorNaming] = file.isRSwift ? [.rSwift] : isNested ? [.usual, .flat] : [.flat, .usual]
    for naming in guesses + [.xcode] {
      let names = naming.path(of: old)
      guard !names.isEmpty, names.count < path.count, path.suffix(names.count).elementsEqual(names) else { continue }
      return path.dropLast(names.count) + (try self.path(by: naming, at: location))
    }
    throw refusal(Phrase("the name that this generator would give the new key is not known"), at: location)
  }

  private func path(by naming: AccessorNaming, at location: Location) throws -> [String] {
    let path = naming.path(of: new)
    guard path.isEmpty else { return path }
    throw nameless(at: location)
  }

  private func nameless(at location: Location) -> L10nError {
    refusal(Phrase("no accessor's name can be made of %@", .quoted(new.text)), at: location)
  }

  private mutating func edit(_ call: AccessorCall, from link: Node, to path: some Sequence<String>) {
    let spelling = path.map(SwiftName.referring(to:)).joined(separator: ".")
    edits.append((call.file.source, TextEdit(replacing: call.names(from: link), with: spelling)))
  }

  private func refusal(_ reason: Phrase, at location: Location?) -> L10nError {
    L10nError(notRenaming: old, because: reason, at: location)
  }
}
