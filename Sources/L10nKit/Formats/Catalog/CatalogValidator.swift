/// Knows the messages that Xcode's catalog compiler refuses. `check` reports them, and no edit may add one.
package enum CatalogValidator {
  /// Why the build fails on one localization of a key.
  /// - Parameter source: The key's message in the source language, from which a plural may take its number.
  package static func buildError(in message: Message, source: Message?) -> Phrase? {
    let inVariables = message.substitutions.lazy.compactMap { nestingError(in: $0.message) }.first
    return nestingError(in: message) ?? inVariables ?? countError(in: message, source: source)
  }

  static func findings(in tables: [String: Table], sourceLanguage: String?) -> [Finding] {
    let source = sourceLanguage.flatMap { tables[$0] }
    return tables.sorted { $0.key < $1.key }.flatMap { locale, table in
      table.entries(with: .varied).compactMap { entry in
        guard let cause = buildError(in: entry.message, source: source?[entry.key]?.message) else { return nil }
        var finding = finding(cause, about: entry)
        finding.locale = LocaleName(locale)
        return finding
      }
    }
  }

  package static func finding(_ cause: Phrase, about entry: Entry) -> Finding {
    let message = Phrase("Xcode fails the build on %@: %@", .quoted(entry.key.text), .phrase(cause))
    return Finding(.pluralStructure, .error, message, at: entry.location, key: entry.key)
  }

  /// A catalog holds every language, so Xcode builds none from an `.lproj` but the `mul.lproj` of an interface file.
  static func misplacement(of source: SourceText) -> Finding? {
    let folder = Path.name(Path.parent(source.path))
    guard folder.hasSuffix(".lproj"), folder != "mul.lproj" else { return nil }
    let message = Phrase("Xcode fails the build on a catalog in %@; move it out of that folder", .text(folder))
    return Finding(.catalogLocation, .warning, message, at: Location(source, offset: nil))
  }

  private static func nestingError(in message: Message) -> Phrase? {
    guard case .variants(let axis, let variants) = message.content else { return nil }
    for variant in variants {
      if !variant.message.substitutions.isEmpty {
        return Phrase(
          "the form %@ has substitutions of its own; move them to the top of the localization", .quoted(variant.name))
      }
      guard case .variants = variant.message.content else { continue }
      if axis == .plural {
        return Phrase(
          "the plural form %@ varies further; vary by device first, and then by plural", .quoted(variant.name))
      }
      if axis == .device, variant.name == "other" {
        return Phrase("the text for other devices varies further; make it plain, and vary the text of each device")
      }
      if let error = nestingError(in: variant.message) { return error }
    }
    return nil
  }

  /// A plural outside a substitution does not name its count, so Xcode has to find it among the specifiers.
  private static func countError(in message: Message, source: Message?) -> Phrase? {
    guard case .variants(let axis, let variants) = message.content else { return nil }
    guard axis == .plural else { return variants.lazy.compactMap { countError(in: $0.message, source: source) }.first }
    guard let format = message.countingForm ?? source?.countingForm else {
      let isInSource = source?.substitutions.contains { $0.valueType?.isNumber == true }
      return isInSource == true
        ? nil : Phrase("no plural form prints the number; print it in one, or use a substitution")
    }
    let types = format.specifiers.lazy.filter(\.isCountToXcode).map(\.conversion)
    if let first = types.first(where: { _ in true }), types.contains(where: { $0 != first }) {
      return Phrase(
        "%@ prints numbers of two types, so the count is unknown; use a substitution", .quoted(format.bytes.string))
    }
    let nested = variants.lazy.flatMap(\.message.forms).first {
      FormatString($0.text).specifiers.contains { $0.variableName != nil }
    }
    return nested.map {
      Phrase("the plural form %@ uses a variable; make both of them substitutions", .quoted($0.text))
    }
  }
}

extension Entry {
  /// Whether the entry was read from a catalog, so that Xcode compiles its message.
  package var isInCatalog: Bool { location?.path.hasSuffix(".xcstrings") ?? false }
}

extension CatalogFile {
  /// Throws if Xcode would refuse a localization that it took in the versions that this catalog was made from.
  package func requireNoNewBuildErrors(since earlier: [CatalogFile]) throws {
    func place(of finding: Finding) -> [Key?] { [finding.key, finding.locale.map { Key($0.spelling) }] }
    let known = Set(earlier.flatMap(\.findings).filter { $0.rule == .pluralStructure }.map(place))
    let added = findings.filter { $0.rule == .pluralStructure && !known.contains(place(of: $0)) }
    guard !added.isEmpty else { return }
    // The lines are those of a file that is never written, so only its name is given.
    throw L10nError(
      causes: added.prefix(Limits.errorsPerFile).map {
        L10nError.Cause(
          Phrase(
            "nothing was written, as the result would not build in %@. %@", .text($0.locale?.spelling ?? ""),
            .phrase($0.message)),
          at: Location(path: source.path))
      })
  }
}
