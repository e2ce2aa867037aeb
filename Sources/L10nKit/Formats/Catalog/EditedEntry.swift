/// One member of a catalog's `strings`, or one to be added to it.
struct EditedEntry: Sendable {
  var member: JSONValue.Member
  var isRemoved: Bool = false
  /// The value as the file has it, once an edit has read it, which spares the splicer reading it again.
  var original: JSONValue?
  /// Whether an edit may have made Xcode refuse the entry. A plain translation never does.
  var needsValidation: Bool = false
  /// The messages that are still to go into the value. All entries take theirs at the end, on all cores.
  var pending: [(locale: String, message: Message)] = []

  mutating func writePending(in source: SourceText) throws {
    guard !pending.isEmpty, case let messages = pending else { return }
    pending = []
    try updateLocalizations(in: source) { localizations in
      for (locale, message) in messages {
        let node = try localizations[locale]?.expanded(in: source, levels: .max)
        localizations[field: locale] = node?.updatingNode(to: message) ?? JSONValue(nodeOf: message)
      }
    }
  }

  mutating func update(in source: SourceText, _ update: (inout JSONValue) throws -> Void) throws {
    try writePending(in: source)
    var entry = try member.value.expanded(in: source, levels: 2)
    if entry.range != nil { original = entry }
    // Letting go of the old value spares a copy of every locale's unit for each one that is added.
    member.value = [:]
    try update(&entry)
    member.value = entry
  }

  mutating func updateLocalizations(in source: SourceText, _ update: (inout JSONValue) throws -> Void) throws {
    try self.update(in: source) { entry in
      var localizations = entry["localizations"]?.unlessEmpty ?? [:]
      let hadAny = localizations.members?.isEmpty != true
      if hadAny { entry[field: "localizations"] = [:] }
      try update(&localizations)
      if hadAny || localizations.unlessEmpty != nil { entry[field: "localizations"] = localizations.unlessEmpty }
    }
  }
}
