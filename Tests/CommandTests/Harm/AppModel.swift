import Foundation

/// What the users of a small app see, worked out with Foundation's parsers and none of the tool's code.
struct AppModel {
  static let users = ["en", "de", "de-AT", "fr", "sv"]

  /// The texts that ship, by table and language.
  private var tables: [String: [String: [String: String]]] = [:]
  /// The `other` forms of the plurals, which a device finds apart from the plain texts.
  private var plurals: [String: [String: [String: String]]] = [:]
  /// One for each assignment in the source, in order. A hard-coded text has no table.
  private(set) var labels: [(table: String?, key: String, defaultText: String?)] = []
  private(set) var hasCollision = false

  init(_ app: ScratchFolder) throws {
    let paths = try Self.shippedPaths(in: app).filter {
      ($0.hasSuffix("strings") || $0.hasSuffix("dict")) && app.has($0)
    }
    for path in paths { try add(path, data: app.data(path)) }
    let names = paths.map { path in path.hasSuffix(".xcstrings") ? Self.stem(path) : path }
    hasCollision =
      Set(names).count < names.count || paths.contains { $0.hasSuffix(".strings") && names.contains(Self.stem($0)) }
    for line in try app.text("App/View.swift").split(separator: "\n") where line.contains("label.text =") {
      func literal(after label: String) -> String? {
        line.components(separatedBy: label + "\"").dropFirst().first.map { String($0.prefix { $0 != "\"" }) }
      }
      let table =
        literal(after: "= ") == nil ? literal(after: "tableName: ") ?? literal(after: "table: ") ?? "Localizable" : nil
      labels.append((table, literal(after: "") ?? "", literal(after: "alue: ")))
    }
  }

  var languages: Set<String> { Set([tables, plurals].flatMap(\.values).flatMap(\.keys)).union(["en"]) }

  /// A device reads the first table that it finds, and shows the default text or the key for what that lacks.
  func texts(for user: String) -> [String] {
    labels.map { label in
      func text(in files: [String: [String: [String: String]]]) -> String? {
        [user, String(user.prefix(2)), "en"].lazy.compactMap { files[label.table ?? ""]?[$0] }.first?[label.key]
      }
      return text(in: plurals) ?? text(in: tables) ?? label.defaultText ?? label.key
    }
  }

  private mutating func add(_ path: String, data: Data) throws {
    guard path.hasSuffix(".xcstrings") else {
      let texts = data.isEmpty ? nil : try PropertyListSerialization.propertyList(from: data, format: nil)
      let language = Self.stem((path as NSString).deletingLastPathComponent)
      if path.hasSuffix("dict") {
        plurals[Self.stem(path), default: [:]][language] = (texts as? [String: [String: Any]] ?? [:]).compactMapValues {
          $0.values.compactMap { ($0 as? [String: String])?["other"] }.first
        }
      } else {
        tables[Self.stem(path), default: [:]][language] = texts as? [String: String] ?? [:]
      }
      return
    }
    let root = try JSONSerialization.jsonObject(with: data) as? [String: Any]
    for (key, entry) in root?["strings"] as? [String: [String: Any]] ?? [:] {
      for (language, node) in entry["localizations"] as? [String: [String: Any]] ?? [:] {
        let variations = node["variations"] as? [String: [String: [String: [String: String]]]]
        if let other = variations?["plural"]?["other"]?["stringUnit"]?["value"] {
          plurals[Self.stem(path), default: [:]][language, default: [:]][key] = other
        }
        // Xcode leaves a new source text to the code.
        let isKept = ["manual", "migrated"].contains(entry["extractionState"] as? String)
        guard let unit = node["stringUnit"] as? [String: String], language != "en" || unit["state"] != "new" || isKept
        else { continue }
        tables[Self.stem(path), default: [:]][language, default: [:]][key] = unit["value"]
      }
    }
  }

  private static func stem(_ path: String) -> String {
    ((path as NSString).lastPathComponent as NSString).deletingPathExtension
  }

  /// What the Xcode project builds, or without one, every file. All its paths start at the top.
  private static func shippedPaths(in app: ScratchFolder) throws -> [String] {
    guard app.has(HarmPropertyTests.projectFile) else { return try app.contents() }
    let root = try PropertyListSerialization.propertyList(from: app.data(HarmPropertyTests.projectFile), format: nil)
    let objects = (root as? [String: Any])?["objects"] as? [String: [String: Any]] ?? [:]
    let built = objects.values.flatMap { $0["files"] as? [String] ?? [] }.compactMap {
      objects[$0]?["fileRef"] as? String
    }
    return built.flatMap { objects[$0]?["children"] as? [String] ?? [$0] }.compactMap {
      objects[$0]?["path"] as? String
    }
  }
}
