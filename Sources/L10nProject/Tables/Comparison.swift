import L10nKit

/// One locale of a table beside its base: which entries they share, and which only one of them has.
package struct Comparison: Sendable {
  package enum Presence: Sendable {
    case present
    /// The locale has no such table and needs none: its parent has it, or it has an interface file of its own.
    case delegated
    case absent
    /// A file of the locale or the base could not be read, so nothing can be said.
    case unreadable
  }

  package let contents: TableContents
  private let tables: Tables
  /// The locale's entries. Empty unless it is `present`.
  package let translation: TableContents.Localization
  package let presence: Presence
  /// Indexes of the entries with one key in `contents.base` and in `translation.table`.
  package private(set) var pairs: [(base: Int, translation: Int)] = []
  /// Base entries that the locale needs and lacks, in the base's order.
  package private(set) var missing: [Entry] = []
  /// Entries that the base lacks and no lookup names.
  private var surplus: [Entry] = []
  /// Missing and extra entries whose keys differ only in spaces, case or normalization. They are in neither list.
  package private(set) var nearMisses: [(base: Entry, translation: Entry)] = []
  /// Plain translations that no user sees, as the base language's plural file stands in for one that the locale lacks.
  package private(set) var overridden: [(base: Entry, translation: Entry)] = []

  package var locale: LocaleName { translation.locale }

  package init(_ contents: TableContents, locale: LocaleName, in tables: Tables) {
    (self.contents, self.tables) = (contents, tables)
    let found = contents.translation(locale)
    translation = found ?? TableContents.Localization(locale: locale)
    if contents.isBaseBroken || translation.isBroken {
      presence = .unreadable
    } else if found != nil {
      presence = .present
    } else {
      presence = Self.isDelegated(contents, by: locale, in: tables) ? .delegated : .absent
    }
    guard presence == .present || presence == .absent else { return }
    pairEntries()
    findOverridden()
    dropKeysWithBadEscapes()
    pairNearMisses()
  }

  /// Entries that neither the base nor the code has. To be sure of that takes every text file of the project.
  package var extra: [Entry] {
    guard !surplus.isEmpty, case let evidence = tables.evidence[contents.table] else { return [] }
    // Code may compute keys that only this language needs, such as further plural forms.
    return surplus.filter { !evidence.objects(to: .callUnnamed, $0.key) }
  }

  private static func isDelegated(_ contents: TableContents, by locale: LocaleName, in tables: Tables) -> Bool {
    if contents.table.isUnlocalized || tables.hasParent(of: locale, for: contents) {
      return true
    }
    guard contents.table.kind == .interface else { return false }
    return tables.layout.bundles(of: contents.table).contains { bundle in
      bundle.resources.contains { resource in
        ["xib", "storyboard", "nib"].contains { Path.components(resource.name).first == "\(contents.table.name).\($0)" }
          && (resource.locale.isSame(as: locale)
            || !locale.parents(in: [resource.locale]).isEmpty)
      }
    }
  }

  private mutating func pairEntries() {
    let (base, own) = (contents.base, translation.table)
    pairs = contents.pairs(of: translation)
    if pairs.count < base.count {
      // Locales mostly lack the same keys, so they share the base's entries.
      let entries = base.entries
      missing = needed(among: Self.unpaired(in: base, pairs.lazy.map(\.base)).map { entries[$0] })
    }
    guard pairs.count < own.count, contents.origin != .unknown else { return }
    surplus = unused(among: Self.unpaired(in: own, pairs.lazy.map(\.translation)).map(own.entry(at:)))
  }

  private static func unpaired(in table: Table, _ paired: some Sequence<Int>) -> [Int] {
    var isPaired = [Bool](repeating: false, count: table.count)
    for index in paired { isPaired[index] = true }
    return table.indices.filter { !isPaired[$0] }
  }

  private func needed(among entries: consuming [Entry]) -> [Entry] {
    guard !entries.isEmpty else { return [] }
    let isVariant = contents.isVariantOfBase(locale)
    // The device finds each file on its own, so a region may have a .strings file and share its parent's plurals.
    let ownNames = translation.files.map { Path.name($0.source.path) }
    let shared = (contents.parents(of: locale) + (isVariant ? [contents.written] : [])).flatMap(\.files)
      .filter { !ownNames.contains(Path.name($0.source.path)) }
    let inherited = shared.flatMap(\.tables.values)
    // What such a file lacks is the parent's gap. A file of the region's own would hide all that the parent's has.
    let (sharesPlain, sharesVaried) = (
      shared.contains { !$0.overridesPlainEntries }, shared.contains(where: \.overridesPlainEntries)
    )
    var entries = entries
    entries.removeAll { entry in
      // Where the key or an original holds the text, a variant of the base language shows it without an entry.
      let showsRightly =
        isVariant
        && (contents.table.kind == .interface || entry.message.plainText?.hasSameBytes(as: entry.key.text) == true)
      return !entry.needsTranslation || showsRightly || (entry.message.isPlain ? sharesPlain : sharesVaried)
        || inherited.contains { $0.contains(entry.key) }
    }
    return entries
  }

  private func unused(among entries: [Entry]) -> [Entry] {
    let (table, used) = (contents.table, tables.usage.keys(of: contents.table))
    let entries = entries.filter { !used.contains($0.key) }
    switch table.kind {
    case .code:
      guard contents.origin == .code, !entries.isEmpty else { return entries }
      let evidence = tables.evidence[table]
      return entries.filter { !evidence.objects(to: .callMisspelled, $0.key) }
    case .interface where contents.origin == .files, .settings:
      let inInterface = tables.originals(of: table)
      return entries.filter { !inInterface.contains($0.key) }
    case .infoPlist:
      // The system reads these whether or not the property list spells them out.
      return entries.filter { !$0.key.text.hasPrefix("CFBundle") && $0.key != "NSHumanReadableCopyright" }
    case .interface:
      return entries
    }
  }

  /// A key with `\u00e9` reads as one with `u00e9`. Its parser reports that, and it is neither missing nor extra.
  private mutating func dropKeysWithBadEscapes() {
    guard !surplus.isEmpty, !missing.isEmpty else { return }
    let misread = Set(translation.files.flatMap(\.findings).filter { $0.rule == .badEscape }.compactMap(\.key))
    guard !misread.isEmpty else { return }
    let folds = Set(misread.map(\.folded))
    var explained: Set<Key> = []
    missing.removeAll { entry in
      guard !entry.key.text.isASCII, case let fold = Self.misreading(entry.key).folded, folds.contains(fold) else {
        return false
      }
      explained.insert(fold)
      return true
    }
    surplus.removeAll { explained.contains($0.key.folded) }
  }

  private static func misreading(_ key: Key) -> Key {
    var bytes: [UInt8] = []
    for unit in key.text.utf16 {
      if unit < 0x80 { bytes.append(UInt8(unit)) } else { bytes += ("u" + String(hex: UInt32(unit), digits: 4)).utf8 }
    }
    return Key(String(decoding: bytes, as: UTF8.self))
  }

  private mutating func findOverridden() {
    guard contents.written.table.hasVariedEntry, let plurals = pluralFile(of: contents.written),
      pluralFile(of: translation) == nil,
      !contents.isVariantOfBase(locale),
      contents.parents(of: locale).allSatisfy({ pluralFile(of: $0) == nil })
    else { return }
    overridden = plurals.entries(with: .varied).compactMap { base in
      guard base.needsTranslation else { return nil }
      if case .alternatives = base.message.content { return nil }
      return translation.table[base.key].map { (base, $0) }
    }
  }

  /// The entries of a locale's `.stringsdict`. A catalog compiles to one only for a locale in which some entry varies.
  private func pluralFile(of localization: TableContents.Localization) -> Table? {
    guard contents.table.sharesKeysAcrossLocales else {
      return localization.files.first(where: \.overridesPlainEntries)?.tables.values.first
    }
    return localization.table.hasVariedEntry ? localization.table : nil
  }

  private mutating func pairNearMisses() {
    guard !missing.isEmpty, !surplus.isEmpty else { return }
    // Locales mostly lack the same keys, and have the same left over.
    let (missingFolds, extraFolds) = contents.folds.withLock { folds in
      func fold(_ key: Key) -> Key { folds.value(for: key, orInsert: key.folded) }
      return (missing.indices.map { fold(missing[$0].key) }, surplus.indices.map { fold(surplus[$0].key) })
    }
    let (lacking, spare) = (Self.soleIndexes(missingFolds), Self.soleIndexes(extraFolds))
    func partner(_ fold: Key) -> (Int, Int)? { lacking[fold]?.flatMap { one in spare[fold]?.map { (one, $0) } } }
    nearMisses = missingFolds.compactMap(partner).map { (missing[$0], surplus[$1]) }
    guard !nearMisses.isEmpty else { return }
    missing = zip(missing, missingFolds).filter { partner($1) == nil }.map(\.0)
    surplus = zip(surplus, extraFolds).filter { partner($1) == nil }.map(\.0)
  }

  /// The index of each key, or nil for one that occurs twice and so has no one partner.
  private static func soleIndexes(_ keys: [Key]) -> [Key: Int?] {
    Dictionary(zip(keys, keys.indices.map(Optional.some))) { _, _ in nil }
  }
}
