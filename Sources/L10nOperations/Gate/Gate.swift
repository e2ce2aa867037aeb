import L10nKit
import L10nProject

/// The one check of every write: compares what users see before a change with what they would see after it.
///
/// It looks only at the tables whose files change, start to ship or stop shipping, and at lookups that get another key.
struct Gate {
  let before: Project
  let after: Project
  let changes: ChangeSet
  /// Whether files count as shipping whatever the project says, since the user keeps the project up to date by hand.
  let trustsProject: Bool

  var intent: Intent { changes.intent }

  init(for changes: ChangeSet, in request: Request) {
    before = request.project
    self.changes = Self.followingLinks(of: changes, in: before)
    after = before.applying(self.changes)
    trustsProject = request.buildProjectEdits == nil
  }

  /// Writing to a link such as `en-GB.lproj -> en.lproj` changes what users of the other language see too.
  private static func followingLinks(of changes: ChangeSet, in project: Project) -> ChangeSet {
    var all = changes
    for change in changes.changes where change.new != nil {
      guard let link = LocalizedPath(change.path), case let path = project.files.realPath(change.path),
        changes[path] == nil, Path.isInside(path, project.root),
        LocalizedPath(path)?.locale.isSame(as: link.locale) == false
      else { continue }
      all.replace(path, old: change.old, new: change.new)
      // They were named for the link's language only.
      all.intent.removedKeys = []
    }
    return all
  }

  /// The name that each renamed key had.
  func oldKeys(in table: LocalizedTable) -> [Key: Key] {
    Dictionary((intent.renames[table.id] ?? [:]).map { ($1, $0) }) { first, _ in first }
  }

  func isTrustedToShip(_ path: String) -> Bool { trustsProject && changes[path].map { $0.old == nil } == true }

  /// What the change does beyond its intent. What was wrong before is not among it.
  func harms() -> [Harm] {
    let bundles = BundleChange.all(in: self)
    let built = bundles.flatMap(\.tables).uniqued(by: \.paths)
    let others = OtherBuilds(of: built, in: self)
    let tables = (built + others.tables).uniqued(by: \.paths)
    _ = tables.flatMap(\.new.files).parallelMap(after.cache.table)
    let shipping =
      bundles.flatMap { $0.harms(in: self) } + others.harms + newLayoutFaults(in: bundles.filter(\.movesFiles))
    return shipping + (intent.leavesToolsBehind ? [] : harmsToOtherReaders(of: built)) + MovedLookups.harms(of: self)
      + textsLeftToCode(in: built) + ignoredNewTables()
      + TextChange.harms(in: tables.filter { !$0.stopsShipping }, of: self)
  }

  /// What breaks for generated accessors, and for code that opens a table's folder itself.
  private func harmsToOtherReaders(of tables: [BundleChange.TableChange]) -> [Harm] {
    let (foreign, folders) = (ForeignAccessors(in: before), OpenedFolders(in: before))
    return tables.flatMap { foreign.harms(in: $0) + foreign.newLabels(in: $0, after: after.cache) }
      + LostNamespaces.harms(in: tables, of: self) + tables.flatMap { folders.harms(in: $0, after: after.cache) }
  }

  /// A catalog's `new` source unit is not compiled, so code that starts to ask for its key has to bring the text.
  private func textsLeftToCode(in tables: [BundleChange.TableChange]) -> [Harm] {
    guard changes.changes.contains(where: { SourceIndex.isSource($0.path) }) else { return [] }
    return tables.filter { $0.new.table.catalog != nil }.flatMap { change -> [Harm] in
      let (table, known) = (change.new.table, before.cache.baseCopies(of: change.old.table).first)
      let lookups = TableLookups(of: table, in: after)
      // Where users saw the old key raw, that is an old fault.
      let oldKeys = self.oldKeys(in: table)
      return (after.cache.baseCopies(of: table).first?.entries ?? []).compactMap { entry in
        guard !entry.isImplicit, entry.isLeftToCode, known?.contains(entry.key) != true, !entry.isOwnText,
          oldKeys[entry.key].flatMap({ known?[$0] }).map({ !$0.isLeftToCode || $0.isOwnText }) != false,
          lookups.defaultText(of: entry.key) == entry.key.text, let location = lookups.location(of: entry.key)
        else { return nil }
        let message = Phrase(
          "users of %@ would see %@ in place of %@", .locale(table.baseLanguage), .quoted(entry.key.text),
          .quoted(entry.message.summary))
        return Harm(.undefinedKey, message, at: location, table: table, key: entry.key)
      }
    }
  }

  /// Twine and its like write tables that git ignores, and that a fresh clone lacks.
  private func ignoredNewTables() -> [Harm] {
    guard !changes.createdPaths.isEmpty else { return [] }
    let known = Set(before.layout.tables.map(\.id))
    // A folder that `extract -o` names is no place where code looks for a table.
    let started = after.layout.tables.filter { table in
      !known.contains(table.id) && before.usage.unwrittenTables.contains { $0.id == table.id }
    }.flatMap { table in
      table.files.map { (table: table, path: $0.path) }
    }
    guard !started.isEmpty, let repository = GitRepository(containing: before.root),
      case let ignored = repository.ignored(among: started.map(\.path) + [before.root]), !ignored.contains(before.root)
    else { return [] }
    return started.filter { ignored.contains($0.path) }.map { table, path in
      let message = Phrase("git ignores this new table, so it seems that a tool generates it")
      return Harm(.duplicateTable, message, at: Location(path: path), table: table)
    }
  }

  /// What `check` would newly say of where files are: that one hides others, or that SwiftPM refuses the package.
  private func newLayoutFaults(in bundles: [BundleChange]) -> [Harm] {
    guard !bundles.isEmpty else { return [] }
    let rules: [any Rule.Type] = [ShadowedResourceRule.self] + (trustsProject ? [] : [PackageResourcesRule.self])
    return rules.flatMap { rule -> [Harm] in
      func faults(of bundles: [ResourceBundle], in project: Project) -> [Finding] {
        let scope = Scope(selection: Selection(workingFolder: project.root), bundles: bundles)
        return rule.check(scope, in: project).filter { $0.severity == rule.severity }
      }
      let found = faults(of: bundles.compactMap(\.bundles.new), in: after)
      let known =
        found.isEmpty ? [] : Set(faults(of: bundles.compactMap(\.bundles.old), in: before).map(\.location?.path))
      return found.filter { !known.contains($0.location?.path) }.map { Harm($0, table: nil) }
    }
  }
}

extension Request {
  /// Holding back keys may not be enough, and then their whole locales are.
  private static let mostAttempts: Int = 3

  /// The outcome as it may be written, with the stubs that keep users from seeing a raw key.
  /// Throws, with what users would have seen, if it still does harm.
  package func gated(_ proposed: Outcome) throws -> Outcome {
    let (outcome, harms) = try repairing(proposed)
    guard harms.isEmpty else { throw Harm.refusal(for: harms) }
    return outcome
  }

  /// The same for an operation whose edits do not depend on each other. It runs again without the harmful ones, and
  /// each cause becomes a finding.
  package func gatedInPart(_ operation: (Request) throws -> Outcome) throws -> Outcome {
    var (request, leftOut) = (self, [Harm]())
    for attempt in 1...Self.mostAttempts {
      var (outcome, harms) = try repairing(operation(request))
      guard !harms.isEmpty else {
        outcome.findings += Harm.findings(for: leftOut)
        return outcome
      }
      leftOut += harms
      for harm in harms {
        guard let table = harm.table else { throw Harm.refusal(for: harms) }
        request.heldBack.insert(table.id, locale: harm.locale, key: attempt == 1 ? harm.key : nil)
      }
    }
    throw Harm.refusal(for: leftOut)
  }

  private func repairing(_ proposed: Outcome) throws -> (Outcome, [Harm]) {
    guard !proposed.changes.isEmpty, !proposed.changes.hasPassedGate else { return (proposed, []) }
    var outcome = proposed
    var gate = Gate(for: outcome.changes, in: self)
    var harms = gate.harms()
    // A language's first plural hides those that it got from another, so one remedy can call for a second.
    for _ in 0..<2 where !harms.isEmpty && harms.allSatisfy({ $0.remedy != nil }) {
      outcome.append(try Request(selection, in: gate.after).stubs(preventing: harms))
      outcome.append(try symbolOptOuts(preventing: harms, after: outcome.changes))
      gate = Gate(for: outcome.changes, in: self)
      harms = gate.harms()
    }
    if harms.contains(where: { $0.remedy == nil }) { harms.removeAll { $0.remedy != nil } }
    outcome.changes.judged = harms.isEmpty ? (gate.before.cache, gate.after.cache) : nil
    return (outcome, harms)
  }

  private func symbolOptOuts(preventing harms: [Harm], after changes: ChangeSet) throws -> Outcome {
    var (keys, outcome) = ([String: Set<Key>](), Outcome())
    for harm in harms {
      guard case .noSymbol(let path) = harm.remedy, let key = harm.key, keys[path, default: []].insert(key).inserted
      else { continue }
      outcome.notices.append(Phrase("%@, so it got \"generatesSymbol\" : false", .phrase(harm.finding.message)))
    }
    for (path, keys) in keys {
      guard let data = changes[path]?.new else { continue }
      let symbols = StringSymbols(in: CatalogFile(path: path, data: data, locale: ""))
      outcome.changes.replace(path, old: data, new: try symbols.data(optingOut: keys))
    }
    return outcome
  }

  private func stubs(preventing harms: [Harm]) throws -> Outcome {
    var (editor, locales) = (makeEditor(), [LocaleName]())
    for harm in harms {
      guard case .stub(let entry) = harm.remedy, let table = harm.table, let locale = harm.locale else { continue }
      editor.apply(.add(entry, .sorted), to: table, locale: locale)
      locales.append(locale)
    }
    guard !locales.isEmpty else { return Outcome() }
    var outcome = updatingBuildProjects(for: try editor.outcome())
    outcome.notices.append(
      Phrase(
        "added %lld stubs, without which users of %@ would lose texts", .number(locales.count),
        .text(locales.uniqued().sorted().listed)))
    return outcome
  }
}
