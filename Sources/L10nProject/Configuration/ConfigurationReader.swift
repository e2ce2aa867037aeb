import L10nExtraction
import L10nKit

extension Configuration {
  /// The `version` that `l10n init` writes. A file without one is of this version.
  package static let version: Int = 1

  /// Reads `l10n.json`. An unknown setting is an error, since a typing mistake would otherwise pass unseen.
  package init(path: String, data: Bytes, files: any FileSource) throws {
    let source = try SourceText(path: path, decoding: data)
    self = try ConfigurationReader(source: source, root: Path.parent(path), files: files).read(
      JSONValue(parsing: source))
  }
}

/// Reads the values of `l10n.json`, and names the line of a wrong one.
struct ConfigurationReader {
  let source: SourceText
  let root: String
  let files: any FileSource

  func read(_ json: JSONValue) throws -> Configuration {
    if let version = json["version"], version.integer != Configuration.version {
      throw error(Phrase("this l10n reads only version %lld of the file", .number(Configuration.version)), at: version)
    }
    try requireObject(
      json,
      knowing: [
        "version", "base", "exclude", "routines", "bundles", "rules", "overrides", "editable", "swiftUI", "editProject",
        "untranslatedTables", "generate", "glossary", "hardCodedText",
      ])
    var configuration = Configuration()
    configuration.base = try json["base"].map(localeName)
    configuration.exclude = try json["exclude"].map { try patterns($0, floats: true) } ?? []
    configuration.editable = try json["editable"].map { try patterns($0, floats: true) } ?? []
    configuration.routines = try list(json["routines"]).map(routine)
    configuration.bundles = try list(json["bundles"]).map(bundle)
    configuration.rules = try json["rules"].map { [Configuration.RuleSettings(severities: try severities($0))] } ?? []
    configuration.rules += try list(json["overrides"]).map(override)
    configuration.swiftUI = try json["swiftUI"].map(flag)
    configuration.editsProject = try json["editProject"].map(flag) ?? true
    configuration.untranslatedTables = Set(try list(json["untranslatedTables"]).map { try text($0).lowercased() })
    if let value = json["generate"] { configuration.generate = try GenerateSettings(value, reader: self) }
    if let value = json["glossary"] { configuration.glossary = try Glossary(value, reader: self) }
    if let value = json["hardCodedText"] {
      configuration.hardCodedText = try HardCodedTextSettings(value, reader: self)
    }
    return configuration
  }

  private func bundle(_ json: JSONValue) throws -> Configuration.BundleSettings {
    try requireObject(json, knowing: ["path", "sources", "base", "skip", "codeIsBase"])
    guard let path = json["path"] else { throw error(Phrase("a bundle needs a \"path\""), at: json) }
    let folder = Path.resolve(try text(path), in: root)
    // A bundle that is only skipped may well be absent, as a submodule is in a shallow checkout.
    guard
      files.exists(folder) || files.exists(files.tree(below: root).spelling(of: folder)) || json["skip"]?.bool == true
    else {
      throw error(Phrase("there is no folder %@; correct the path, or create the folder", .path(folder)), at: path)
    }
    return Configuration.BundleSettings(
      folder: folder, sources: try json["sources"].map { try patterns($0) },
      base: try json["base"].map(localeName), skip: try json["skip"].map(flag),
      codeIsBase: try json["codeIsBase"].map(flag))
  }

  private func override(_ json: JSONValue) throws -> Configuration.RuleSettings {
    try requireObject(json, knowing: ["paths", "locales", "rules"])
    guard let rules = json["rules"] else { throw error(Phrase("an override needs \"rules\""), at: json) }
    return Configuration.RuleSettings(
      paths: try json["paths"].map { try patterns($0, floats: true) },
      locales: try json["locales"].map { try list($0).map(localeName).compactMap(\.identifier) },
      severities: try severities(rules))
  }

  private func severities(_ json: JSONValue) throws -> [RuleName: Severity?] {
    var severities: [RuleName: Severity?] = [:]
    for member in try members(json) {
      guard let rule = RuleName(rawValue: member.name) else {
        throw L10nError(.unknownRule(member.name), at: Location(source, offset: member.offset))
      }
      let word = member.value.string ?? ""
      guard word == "off" || Severity(rawValue: word) != nil else {
        throw error(Phrase("a rule's severity is \"error\", \"warning\", \"note\" or \"off\""), at: member.value)
      }
      severities.updateValue(Severity(rawValue: word), forKey: rule)
    }
    return severities
  }

  private func routine(_ json: JSONValue) throws -> Routine {
    let spelling = try text(json)
    do {
      return try Routine(spelling)
    } catch let failure {
      throw L10nError(causes: L10nError(failure).causes.map { L10nError.Cause($0.message, at: location(of: json)) })
    }
  }

  func localeName(_ json: JSONValue) throws -> LocaleName {
    let name = try text(json)
    guard LocaleIdentifier(name)?.isKnown == true else { throw error(.unknownLocale(name), at: json) }
    return LocaleName(name)
  }

  func patterns(_ json: JSONValue, floats: Bool = false) throws -> [PathPattern] {
    try list(json).map { PathPattern(try text($0), in: root, floats: floats) }
  }

  func requireObject(_ json: JSONValue, knowing names: [String]) throws {
    // Editors read `$schema`, and JSON has no other way to carry a comment.
    for member in try members(json) where !names.contains(member.name) && !["$schema", "//"].contains(member.name) {
      let message = Phrase("there is no setting %@", .quoted(member.name)).suggesting(for: member.name, among: names)
      throw L10nError(message, at: Location(source, offset: member.offset))
    }
  }

  func members(_ json: JSONValue) throws -> [JSONValue.Member] {
    guard let members = json.members else { throw error(Phrase("expected an object in { } here"), at: json) }
    return members
  }

  /// A single value counts as a list of one.
  func list(_ json: JSONValue?) -> [JSONValue] {
    json.map { $0.elements ?? [$0] } ?? []
  }

  func text(_ json: JSONValue) throws -> String {
    guard let text = json.string else { throw error(Phrase("expected text in quotes here"), at: json) }
    return text
  }

  func flag(_ json: JSONValue) throws -> Bool {
    guard let flag = json.bool else { throw error(Phrase("expected true or false here"), at: json) }
    return flag
  }

  func location(of json: JSONValue) -> Location { Location(source, offset: json.range?.lowerBound) }

  func error(_ message: Phrase, at json: JSONValue) -> L10nError { L10nError(message, at: location(of: json)) }
}
