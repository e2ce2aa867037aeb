import L10nExtraction
import L10nKit
import L10nProject

/// The edits that turn sentences into lookups, with a finding for each that has to stay.
struct WrapPlan {
  private(set) var changes: ChangeSet = ChangeSet()
  private(set) var leftovers: [Finding] = []
  /// By path and key.
  private var entries: [String: [Key: NewEntry]] = [:]
  private let request: Request

  /// - Parameter refused: The sources to leave as they are.
  init(for found: HardCodedText, reader: SentenceReader, in request: Request, refusing refused: Set<String>) throws {
    self.request = request
    let literals = Dictionary(grouping: found.literals, by: \.location.path)
    let paths = found.paths.filter(request.selection.contains).sorted()
    let sites = paths.parallelMap { path -> [(SentenceReader.Site, Result<Sentence, any Error>)] in
      guard let file = request.index.sources[path]?.file, !file.isGenerated else { return [] }
      return reader.sites(of: literals[path] ?? [], in: file).filter { site in
        (site.literals.map(\.location) + [site.node.location]).allSatisfy { Self.isWanted(at: $0, in: request) }
      }.map { site in (site, Result { try reader.sentence(at: site) }) }
    }
    // The last round of wrapping has nothing to write, and needs no style.
    lazy var styles = LookupStyles(in: request)
    let keys = KeySource(in: request)
    var (writers, left) = ([String: SourceRewriter](), [Node: [Finding]]())
    func prepare(_ file: Syntax) {
      guard writers[file.source.path] == nil else { return }
      writers[file.source.path] = SourceRewriter(file, style: Result { try styles.style(for: file) }, keys: keys)
    }
    for (path, sites) in zip(paths, sites) {
      for (site, sentence) in sites where (try? sentence.get()) != nil { prepare(site.node.syntax) }
      for (site, sentence) in sites {
        do {
          let sentence = try sentence.get()
          guard !refused.contains(path) else {
            throw L10nError(Phrase("a lookup here would not read the target's table"))
          }
          try writers[path]?.rewrite(sentence, at: site)
        } catch {
          writers[path]?.leave(site)
          left[site.node] = Self.findings(about: site, error: L10nError(error))
        }
      }
    }
    let writable = Set(paths)
    for titles in reader.rawValueTitles(among: found.literals.filter { left[$0.node] != nil }) {
      let reads = titles.reads.filter { read in
        guard writable.contains(read.location.path), !read.syntax.isGenerated else { return false }
        prepare(read.syntax)
        return Self.isWanted(at: read.location, in: request) && writers[read.location.path]?.canEdit(read) == true
      }
      let home = titles.enumeration.location.path
      if !reads.isEmpty { prepare(titles.enumeration.syntax) }
      guard !reads.isEmpty, !refused.contains(home), (try? writers[home]?.declare(titles, reader: reader)) != nil else {
        continue
      }
      for read in reads {
        writers[read.location.path]?.insert(TextEdit(replacing: read.nameRange, with: RawValueTitles.property))
      }
      guard titles.isComplete, reads.count == titles.reads.count else { continue }
      for literal in titles.literals { left[literal.node] = nil }
    }
    for path in paths {
      guard let writer = writers[path], let file = request.index.sources[path]?.file else { continue }
      entries[path] = Dictionary(writer.entries.map { ($0.key, $0) }) {
        $0.message.isPlain && !$1.message.isPlain ? $1 : $0
      }
      changes.replace(
        path, old: try file.source.data(applying: []), new: try file.source.data(applying: writer.finishedEdits))
    }
    leftovers = Array(left.values.joined()).sortedForReport()
  }

  /// A rule that is off for some paths keeps them from being wrapped. One that is off everywhere does not.
  private static func isWanted(at location: Location, in request: Request) -> Bool {
    func isOn(at location: Location?) -> Bool {
      request.configuration.severity(of: HardCodedTextRule.finding(HardCodedTextRule.summary, at: location)) != nil
    }
    return !request.index.ignores(.hardCodedText, at: location) && (isOn(at: location) || !isOn(at: nil))
  }

  /// A choice between lookups that stays is translated already, and needs no word.
  private static func findings(about site: SentenceReader.Site, error: L10nError) -> [Finding] {
    guard let literal = site.literals.min(by: { $0.node.start < $1.node.start }) else { return [] }
    return error.causes.map { cause in
      var finding = HardCodedTextRule.finding(
        Phrase("%@ was not wrapped: %@", .quoted(literal.text), .phrase(cause.message)), at: literal.location)
      finding.text = literal.text
      return finding
    }
  }

  /// The sources with a new lookup that no table receives.
  func unreadPaths(in project: Project) -> Set<String> {
    var read: [String: Set<Key>] = [:]
    for use in (project.layout.tables + project.usage.unwrittenTables).flatMap(project.usage.uses(of:))
    where entries[use.location.path] != nil {
      read[use.location.path, default: []].insert(use.key)
    }
    return Set(
      entries.filter { path, entries in
        entries.contains { $0.value.accessorStyle == nil && read[path]?.contains($0.key) != true }
      }.keys)
  }

  /// The entry for one of the new lookups, or nil for any other.
  func entry(for use: KeyUse) -> NewEntry? { entries[use.location.path]?[use.key] }

  /// What the new accessors of a table stand for.
  func accessorUses(of table: LocalizedTable) -> [KeyUse] {
    entries.values.flatMap(\.values).filter { $0.accessorStyle?.table.id == table.id }.sorted {
      ($0.key, $0.comment) < ($1.key, $1.comment)
    }.map {
      KeyUse(key: $0.key, table: table.name, location: $0.location, origin: .wrapper)
    }
  }

  var callsAccessors: Bool { entries.values.contains { $0.values.contains { $0.accessorStyle != nil } } }
}
