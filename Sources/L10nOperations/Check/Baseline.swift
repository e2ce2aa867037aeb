import L10nKit
import L10nProject

/// The findings that a team has set aside, as `l10n-baseline.json` lists them.
package struct Baseline: Sendable {
  package static let fileName: String = "l10n-baseline.json"
  private static let version: Int = 1

  package let path: String
  var entries: [Fingerprint] = []

  init(path: String) {
    self.path = path
  }

  /// The nearest baseline from the project's root up to the top of the repository, so that a package's plugin finds
  /// that of the app around it.
  package static func find(for project: Project) throws -> Baseline? {
    try project.files.nearestFile(named: fileName, from: project.root).map {
      try Baseline(path: $0, data: project.files.read($0))
    }
  }

  init(path: String, data: Bytes) throws {
    self.path = path
    let source = try SourceText(path: path, decoding: data)
    func fault(_ cause: Phrase, at location: Location?) -> L10nError {
      L10nError(Phrase("%@; `l10n check --write-baseline` writes the file anew", .phrase(cause)), at: location)
    }
    let file: JSONValue
    do {
      file = try JSONValue(parsing: source)
    } catch {
      throw L10nError(error).causes.first.map { fault($0.message, at: $0.location) } ?? error
    }
    if let version = file["version"], version.integer ?? 0 > Self.version {
      throw L10nError(
        Phrase("a later release of l10n wrote this baseline; update l10n, or pass --no-baseline"),
        at: Location(source, offset: version.range?.lowerBound))
    }
    guard file["version"]?.integer == Self.version, let findings = file["findings"]?.elements else {
      throw fault(Phrase("a baseline needs a version and a list of findings"), at: Location(source, offset: 0))
    }
    var places: [String: String] = [:]
    entries = try findings.map { value in
      guard var entry = Fingerprint(value) else {
        throw fault(Phrase("this entry names no rule"), at: Location(source, offset: value.range?.lowerBound))
      }
      if let place = entry.place {
        entry.place = places[place] ?? Path.resolve(place, in: Path.parent(path))
        places[place] = entry.place
      }
      return entry
    }
  }

  /// Each finding has a line of its own and the lines are sorted, so that git merges two branches' changes.
  var data: Bytes {
    let folder = Path.parent(path)
    let lines = entries.map { "\n    " + $0.json(relativeTo: folder).text(.compact) }
    let findings = lines.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }.joined(separator: ",")
    return Bytes("{\n  \"version\": \(Self.version),\n  \"findings\": [\(findings)\n  ]\n}\n")
  }

  func notices(excused: Int, obsolete: Int) -> [Phrase] {
    let (file, findings) = (
      Phrase.Argument.path(path), Phrase.Argument.phrase(Phrase("%lld findings", .number(excused)))
    )
    guard obsolete > 0 else {
      return excused == 0 ? [] : [Phrase("%@ excuses %@, which --no-baseline shows", file, findings)]
    }
    return [
      Phrase(
        "%@ excuses %@; %@", file, findings,
        .phrase(Phrase("%lld entries no longer apply, and --write-baseline drops them", .number(obsolete))))
    ]
  }
}

extension Fingerprint {
  fileprivate init?(_ value: JSONValue) {
    guard let rule = value["rule"]?.string else { return nil }
    self.init(
      rule: rule, isError: value["error"]?.bool ?? false, place: value["in"]?.string,
      locale: value["locale"]?.string.map { LocaleName($0) }, key: value["key"]?.string.map { Key($0) },
      text: value["text"]?.string, textsHash: value["hash"]?.string,
      missingKeys: value["keys"]?.elements?.compactMap(\.string).map { Key($0) } ?? [])
  }

  fileprivate func json(relativeTo folder: String) -> JSONValue {
    let fields: [(String, JSONValue)] = [
      ("in", JSONValue(place.map { Path.relative($0, to: folder) })), ("locale", JSONValue(locale?.spelling)),
      ("rule", JSONValue(rule)), ("key", JSONValue(key?.text)), ("text", JSONValue(text)),
      ("error", isError ? JSONValue(true) : JSONValue(content: .null)), ("hash", JSONValue(textsHash)),
      ("keys", missingKeys.isEmpty ? JSONValue(content: .null) : JSONValue(missingKeys.sorted().map(\.text))),
    ]
    return JSONValue(members: fields.filter { !$0.1.isNull }.map { JSONValue.Member($0, $1) })
  }
}
