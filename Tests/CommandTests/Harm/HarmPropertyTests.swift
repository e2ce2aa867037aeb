import Foundation
import L10nKit
import Testing

/// Runs random commands on generated apps, and judges each result by `AppModel`.
struct HarmPropertyTests {
  static let projectFile = "Pond.xcodeproj/project.pbxproj"

  private static let english = [
    "pond.title": "Pond", "duck.name": "Duck", "reed.hint": "Reed", "hello.user": "Hello %@", "Feed now": "Feed now",
    "old.title": "Old", "duck.count": "%d ducks",
  ]
  private static let keys = english.keys.sorted()

  /// A translation starts with its language, so that the judge can tell whose text a user sees.
  private static func text(of key: String, in language: String) -> String {
    (language == "en" ? "" : language + ": ") + (english[key] ?? "")
  }

  // MARK: - Apps and commands

  private func randomApp(_ chance: inout SeededGenerator) throws -> ScratchFolder {
    func happens(oneIn count: Int) -> Bool { Int.random(in: 0..<count, using: &chance) == 0 }
    var (files, listed, lines) = ([String: String](), ["App/View.swift"], [String]())
    for table in ["Localizable"] + (happens(oneIn: 2) ? ["Shop"] : []) {
      var units: [String: [JSONValue.Member]] = [:]
      let isCatalog = happens(oneIn: 3)
      for language in ["en"] + ["de", "de-AT", "fr"].filter({ _ in !happens(oneIn: 3) }) {
        let keys = language != "en" && happens(oneIn: 8) ? [] : Self.keys.filter { _ in !happens(oneIn: 5) }
        let texts = keys.map { ($0, language != "en" && happens(oneIn: 12) ? "" : Self.text(of: $0, in: language)) }
        for (key, text) in texts { units[key, default: []].append(.init(language, CatalogSamples.unit(text))) }
        guard !isCatalog else { continue }
        let path = "App/\(language).lproj/\(table).strings"
        files[path] = texts.map { "\"\($0)\" = \"\($1)\";\n" }.joined()
        if language == "en" || !happens(oneIn: 4) { listed.append(path) }
      }
      if isCatalog {
        let entries = units.sorted { $0.key < $1.key }.map {
          JSONValue.Member($0, ["localizations": JSONValue(members: $1)])
        }
        files["App/\(table).xcstrings"] = CatalogSamples.text(JSONValue(members: entries))
        listed.append("App/\(table).xcstrings")
      }
      for key in Self.keys where key != "old.title" && !happens(oneIn: 5) {
        let name = table == "Localizable" ? "" : "tableName: \"\(table)\", "
        let value = happens(oneIn: 6) ? "value: \"\(Self.text(of: key, in: "en"))\", " : ""
        lines.append("NSLocalizedString(\"\(key)\", \(name)\(value)comment: \"\")")
      }
    }
    let body = (lines + [#""Swim with the geese""#]).map { "  label.text = \($0)\n" }.joined()
    files["App/View.swift"] = "import UIKit\nfunc show(in label: UILabel) {\n\(body)}\n"
    if !happens(oneIn: 4) { files[Self.projectFile] = pbxproj([("Pond", "application", listed)]) }
    return try ScratchFolder(files)
  }

  private func randomCommand(_ chance: inout SeededGenerator, in app: ScratchFolder) throws -> [String] {
    let (key, language) = (chance.pick(Self.keys), chance.pick(AppModel.users))
    let text = (language == "en" ? "" : language + ": ") + chance.pick(["New", "New %@", "New %d"])
    let translation = language == "en" ? "de" : language
    try app.write([
      "in.csv": "Key,Translation\n\(key),\(translation): Sent\(["hello.user": " %@", "duck.count": " %d"][key] ?? "")\n"
    ])
    return chance.pick([
      ["extract"], ["extract", "--prune"], ["extract", "--wrap"], ["stub", translation], ["stub", "--all"],
      ["migrate", "--force"],
      ["check", "--fix"], ["fmt", "--sort"], ["unused", "--remove"], ["remove", "--extra"], ["remove", key],
      ["rename", key, "lake.view"], ["set", key, text, "--locale", language],
      ["set", "duck.count", "%d duck", "--form", "one", "--locale", chance.pick(["en", language])],
      ["import", "in.csv", "--locale", translation],
    ])
  }

  // MARK: - The judge

  private func isAllowed(
    _ new: String, after old: String, at index: Int, for user: String, by command: [String], _ before: AppModel,
    _ after: AppModel
  ) -> Bool {
    let (label, inEnglish) = (before.labels[index], after.texts(for: "en")[index])
    let isRaw = old == label.key && label.key.contains(".")
    let isNamed = command.first == "set" && command[1] == label.key && new == command[2] || new.contains(": Sent")
    if new == old || isRaw || isNamed { return true }
    guard !new.isEmpty, new != after.labels[index].key || !new.contains(".") else { return old.isEmpty }
    // A default text in code wins over the table's.
    if old.isEmpty || (command.first == "extract" && !old.contains(": ") && new == after.labels[index].defaultText) {
      return true
    }
    // A text that stood in may follow the English one, or give way to one that is nearer to the user's language.
    func nearness(_ text: String) -> Int { [user, String(user.prefix(2))].count { text.hasPrefix($0 + ": ") } }
    return user != "en"
      && (nearness(new) > nearness(old) || new.hasPrefix(user + ": ") && !old.hasPrefix(user + ": ")
        || (!old.contains(": ") && new == inEnglish))
  }

  private func crashes(in app: AppModel) -> Set<String> {
    let english = app.texts(for: "en")
    let found = AppModel.users.flatMap { user in
      zip(app.texts(for: user), english).enumerated().filter { _, pair in
        pair.0.contains("%@") && pair.1.contains("%d") || pair.0.contains("%d") && pair.1.contains("%@")
      }.map { "\($0.offset) \($0.element.0)" }
    }
    return Set(found)
  }

  @Test(arguments: 0..<UInt64(ProcessInfo.processInfo.environment["L10N_SEEDS"].flatMap(Int.init) ?? 24))
  func noCommandMakesTheAppWorse(seed: UInt64) throws {
    var chance = SeededGenerator(seed: seed)
    let app = try randomApp(&chance)
    var changes = 0
    for _ in 0..<10 {
      let command = try randomCommand(&chance, in: app)
      let (before, files) = (try AppModel(app), try app.snapshot())
      let run = try app.run([ScratchFolder.binary] + command)
      let (after, written) = (try AppModel(app), try app.snapshot())
      let story = Comment(rawValue: "\(command): \(run.output)\(run.errors)")
      try #require(run.status <= 2, story)
      guard written != files else { continue }
      changes += 1
      #expect(run.status != 2, story)
      #expect(!after.hasCollision, story)
      #expect(before.languages.subtracting(after.languages) == [], story)
      if command.first != "check" {
        #expect(after.languages.subtracting(before.languages).subtracting(command) == [], story)
      }
      if crashes(in: before).isEmpty { #expect(crashes(in: after) == [], story) }
      try #require(after.labels.count == before.labels.count, story)
      for user in AppModel.users {
        let harmful = zip(before.texts(for: user), after.texts(for: user)).enumerated().filter { index, texts in
          !isAllowed(texts.1, after: texts.0, at: index, for: user, by: command, before, after)
        }
        #expect(harmful.map { "\(user): \($1.0) -> \($1.1)" } == [], story)
      }
      try app.run([ScratchFolder.binary] + command)
      #expect(try app.snapshot().filter { written[$0] != $1 }.map(\.key) == [], "a second run of \(story)")
    }
    #expect(changes > 0)
  }
}
