import L10nExtraction
import L10nKit

/// The accessors of a project's generated files, and where code calls each. It errs on the side of a call.
package struct AccessorIndex: Sendable {
  private typealias Place = AccessorCallFinder.Place

  private var files: [AccessorFile] = []
  private var numbers: [String: Int] = [:]
  /// By file and accessor.
  private var calls: [[[AccessorCall]]] = []
  private var resolver: NameResolver = NameResolver([])
  /// The accessors whose name stands elsewhere in their own file, which may be another accessor calling them.
  private var namedWithin: Set<Place> = []
  /// The files of libraries that no program in the tree uses.
  private var withoutClient: Set<Int> = []

  /// How many aliases deep a type is followed. Beyond that, it counts as handed on.
  private static let rounds: Int = 4

  init() {}

  init(sources paths: [String], index: SourceIndex, layout: Layout) {
    files = paths.compactMap { index.sources[$0]?.accessorFile }
    guard !files.isEmpty else { return }
    numbers = Dictionary(files.enumerated().map { ($1.file.source.path, $0) }) { first, _ in first }
    (calls, resolver) = (files.map { Array(repeating: [], count: $0.accessors.count) }, index.resolver)
    let sources = paths.compactMap { index.sources[$0]?.file }
    findCalls(byName: findCalls(in: sources, layout: layout), in: sources)
    for (number, file) in files.enumerated() {
      namedWithin.formUnion(file.accessorsNamedWithin.map { Place(file: number, index: $0) })
    }
    findLibrariesWithoutClient(in: layout)
  }

  /// The accessor that a lookup lies in, if any.
  package func accessor(of use: KeyUse) -> (file: AccessorFile, accessor: AccessorFile.Accessor)? {
    place(of: use).map { (files[$0.file], files[$0.file].accessors[$0.index]) }
  }

  package func calls(of use: KeyUse) -> [AccessorCall] { place(of: use).map { calls[$0.file][$0.index] } ?? [] }

  /// Where code asks for a lookup's text: at the calls of its accessor, or else at the lookup itself.
  package func callSites(of use: KeyUse) -> [Location] {
    place(of: use) == nil ? [use.location] : calls(of: use).map(\.location)
  }

  /// Whether the lookup lies in an accessor that nothing in the tree calls.
  package func isUncalled(_ use: KeyUse) -> Bool { place(of: use).map { !isCalled($0) } ?? false }

  /// The hashes of a source's literals, without those in accessors that nothing calls.
  func literalHashes(of source: SourceIndex.Source) -> [UInt64] {
    guard let number = source.accessorFile.flatMap({ numbers[$0.file.source.path] }) else {
      return source.mentionedLiterals.hashes
    }
    return SourceMentions.literals(in: source.file) { literal in
      files[number].accessor(at: literal.start).map { isCalled(Place(file: number, index: $0)) } ?? true
    }.hashes
  }

  /// The public accessors of libraries whose clients are elsewhere, by the hash of each literal in them.
  func exportedLiterals() -> [UInt64: Location] {
    var literals: [UInt64: Location] = [:]
    for accessor in withoutClient.sorted().flatMap({ files[$0].accessors }).map(\.declaration) where accessor.isPublic {
      for literal in accessor.subtree where literal.kind == .string && !literal.isInterpolated {
        literals[literal.textHash] = accessor.nameLocation
      }
    }
    return literals
  }

  /// The lookup as its calls show it: a text is formatted only if its accessor is called, or a caller formats it.
  func refining(_ use: KeyUse) -> KeyUse {
    guard use.origin == .generated, let place = place(of: use) else { return use }
    var use = use
    let isFormatted = calls[place.file][place.index].contains {
      $0.isCertain && TextFate(of: $0.last, resolver: resolver).formatting != .none
    }
    let isReached = isCalled(place) || withoutClient.contains(place.file)
    use.isFormatted = (use.isFormatted && isReached) || isFormatted
    use.isFormattedWithoutLocale = use.isFormattedWithoutLocale && isReached
    if !isReached { use.call.treatment = .unknown }
    return use
  }

  private func isCalled(_ place: Place) -> Bool {
    !calls[place.file][place.index].isEmpty || namedWithin.contains(place)
  }

  private func place(of use: KeyUse) -> Place? {
    use.origin == .generated ? use.location.offset.flatMap { place(at: $0, in: use.location.path) } : nil
  }

  private func place(at offset: Int, in path: String) -> Place? {
    numbers[path].flatMap { number in files[number].accessor(at: offset).map { Place(file: number, index: $0) } }
  }

  /// Each round follows the aliases that the one before has found.
  /// - Returns: The types that are handed on.
  private mutating func findCalls(in sources: [Syntax], layout: Layout) -> Set<Place> {
    let built: @Sendable (String) -> [Int] = {
      layout.sourceOwnership[$0] == .built ? layout.bundlesBySource[$0] ?? [] : []
    }
    var starts = files.enumerated().flatMap { number, file in
      file.namespaces[0].children.filter { file.namespaces[$0.value].isAlwaysNamed }.map {
        AccessorCallFinder.Start(name: $0, namespace: Place(file: number, index: $1), path: file.file.source.path)
      }
    }
    var escapes: Set<Place> = []
    for round in 0..<Self.rounds where !starts.isEmpty {
      var meanings: [Symbol: AccessorCallFinder.Meanings] = [:]
      for start in starts {
        meanings[start.name, default: .init()].byPath[start.path, default: []].append(start.namespace)
        guard !start.isPrivate else { continue }
        meanings[start.name]?.all.append(start.namespace)
        for bundle in built(start.path) { meanings[start.name]?.byBundle[bundle, default: []].append(start.namespace) }
      }
      let filter = SymbolFilter(meanings.keys)
      let found = sources.parallelMap { [files, meanings] file in
        var finder = AccessorCallFinder(file: file, accessorFiles: files, bundles: built(file.source.path))
        finder.read(meanings, passing: filter, isAlias: round > 0)
        return finder.findings
      }
      for (accessor, call) in found.flatMap(\.calls) { calls[accessor.file][accessor.index].append(call) }
      escapes.formUnion(found.flatMap(\.escapes))
      starts = found.flatMap(\.aliases)
    }
    return escapes.union(starts.map(\.namespace))
  }

  /// Where a call need not name the types around an accessor, any use of its own name may be one.
  private mutating func findCalls(byName escapes: Set<Place>, in sources: [Syntax]) {
    var open: [Symbol: [Place]] = [:]
    for (number, file) in files.enumerated() {
      var pending = file.namespaces[0].children.values.map { (index: $0, isOpen: false) }
      while let (index, isOuterOpen) = pending.popLast() {
        let namespace = file.namespaces[index]
        let isOpen = isOuterOpen || !namespace.isAlwaysNamed || escapes.contains(Place(file: number, index: index))
        pending += namespace.children.values.map { ($0, isOpen) }
        for (name, accessors) in namespace.members where isOpen {
          open[name, default: []] += accessors.map { Place(file: number, index: $0) }
        }
      }
    }
    guard !open.isEmpty else { return }
    let known = Set(calls.joined().joined().lazy.map(\.last).filter { open[$0.name] != nil })
    let (filter, others) = (SymbolFilter(open.keys), sources.filter { numbers[$0.source.path] == nil })
    let found = others.parallelMap { [open] file in
      file.nodes(passing: filter).filter { $0.kind.isReference && open[$0.name] != nil && !known.contains($0) }
        .uniqued(by: \.name)
    }
    // One such place is enough to keep a key, and thousands of accessors may be called `title`.
    for node in found.joined().uniqued(by: \.name) {
      let call = AccessorCall(from: node, to: node, isCertain: false)
      for place in open[node.name] ?? [] { calls[place.file][place.index].append(call) }
    }
  }

  /// A call from another target shows a client too, as between the projects of a workspace.
  private mutating func findLibrariesWithoutClient(in layout: Layout) {
    let homes = files.map { layout.bundlesBySource[$0.file.source.path] ?? [] }
    withoutClient = Set(
      files.indices.filter { number in
        !homes[number].isEmpty
          && homes[number].allSatisfy { home in
            !layout.bundles[home].isExecutable && !layout.programs.contains { layout.linked[$0].contains(home) }
          }
      })
    withoutClient = withoutClient.filter { number in
      !calls[number].joined().contains { call in
        call.isCertain
          && layout.bundlesBySource[call.file.source.path]?.contains { layout.bundles[$0].target?.kind == .app } == true
      }
    }
  }
}
