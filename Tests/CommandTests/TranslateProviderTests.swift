import Foundation
import L10nKit
import Testing

struct TranslateProviderTests {
  private static let deepLSpecification = ProcessInfo.processInfo.environment["DEEPL_OPENAPI"]

  @Test func deepLGetsFiftyTextsAtATimeWithTheirSpecifiersInTags() throws {
    let app = try ScratchFolder([english: (1...51).map { "k\($0) = \"Duck \($0) < %@ & \\\"%lld\\\"\";\n" }.joined()])
    let requests = try app.translate("de --formality less", by: "deepl").requests
    #expect(requests.map { $0["body"]?["text"]?.elements?.count } == [50, 1])
    #expect(requests.first?["path"]?.string == "/v2/translate")
    #expect(requests.first?["authorization"]?.string == "DeepL-Auth-Key " + ScratchFolder.apiKey)
    #expect(requests.first?["body"]?["formality"]?.string == "prefer_less")
    #expect(try app.table(german)["k51"] == #"DUCK 51 < %@ & "%lld""#)
  }

  @Test func deepLGetsItsOwnLanguageCodes() throws {
    let codes = [
      "zh-HK": "ZH-HANT", "zh-Hans": "ZH-HANS", "pt": "PT-BR", "pt-PT": "PT-PT", "es-MX": "ES-419",
      "de-AT": "DE", "no": "NB", "fil": "TL",
    ].sorted { $0.key < $1.key }
    let run = try ScratchFolder.withDucks(1).translate(codes.map(\.key).joined(separator: " "), by: "deepl")
    #expect(run.requests.compactMap { $0["body"]?["target_lang"]?.string }.sorted() == codes.map(\.value).sorted())
  }

  @Test func aLanguageThatDeepLLacksCostsNothing() throws {
    let app = try ScratchFolder.withDucks(1)
    #expect(try app.translate("de sr-Latn", by: "deepl", status: 2).requests.isEmpty)
    try app.write([german: "", "gd.lproj/Localizable.strings": ""])
    #expect(try app.translate("--all", by: "deepl").run.errors.contains("DeepL does not translate gd"))
    #expect(try app.translatedDucks() == ["k1"])
  }

  @Test func deepLIsNotAskedToTurnALanguageIntoItself() throws {
    #expect(try ScratchFolder.withDucks(1).translate("en-GB", by: "deepl", status: 2).requests.isEmpty)
  }

  @Test(arguments: [("no-json_schema", 3), ("no-json_schema+json_object", 4), ("think", 2), ("parts", 2)])
  func anyCompatibleServerWillDo(step: String, requestCount: Int) throws {
    let app = try ScratchFolder.withDucks(2)
    #expect(try app.translate("de --batch 1", by: "openai", script: step).requests.count == requestCount)
    #expect(try app.translatedDucks() == ["k1", "k2"])
  }

  /// DEEPL_OPENAPI names the openapi.json of github.com/DeepLcom/openapi.
  @Test(.enabled(if: deepLSpecification != nil))
  func requestsFollowDeepLsSpecification() throws {
    let specification = try JSONValue(contentsOf: #require(Self.deepLSpecification))
    func node(_ names: [String]) -> JSONValue? { names.reduce(Optional(specification)) { $0?[$1] } }
    func faults(of value: JSONValue, at name: String, by given: JSONValue?) -> [String] {
      let reference = given?["$ref"]?.string?.split(separator: "/").dropFirst().map(String.init)
      guard let schema = reference.map(node) ?? given else { return ["\(name) is unknown"] }
      let type =
        value.members != nil ? "object" : value.elements != nil ? "array" : value.bool != nil ? "boolean" : "string"
      let choices = schema["enum"]?.elements?.map(\.string) ?? [value.string]
      guard schema["type"]?.string == type, !value.isNull, choices.contains(value.string) else {
        return ["\(name) is wrong"]
      }
      return (schema["required"]?.elements ?? []).compactMap(\.string).filter { value[$0] == nil }.map {
        "\($0) is absent"
      }
        + (value.members ?? []).flatMap { faults(of: $0.value, at: $0.name, by: schema["properties"]?[$0.name]) }
        + (value.elements ?? []).flatMap { faults(of: $0, at: name, by: schema["items"]) }
    }
    let app = try ScratchFolder([english: "/* A verb */\nk = \"Feed %@\";"])
    let request = try #require(app.translate("pt-BR --formality more", by: "deepl").requests.first)
    let path = try #require(request["path"]?.string)
    let schema = node(["paths", path, "post", "requestBody", "content", "application/json", "schema"])
    #expect(try faults(of: #require(request["body"]), at: "body", by: schema) == [])
    #expect(faults(of: ["formality": "rude"], at: "body", by: schema).count == 3)
  }

  @Test func aModelIsToldAllThatIsKnown() throws {
    let app = try ScratchFolder([
      english: "/* Title of the map */\na = \"Clean the pond\"; b = \"Clean the coop\";",
      german: #"b = "Stall putzen";"#,
      "Map.swift":
        #"class Map { func load() { show(title: NSLocalizedString("a", comment: ""), "secret") } } // secret"#,
      "TRANSLATION.md": "Be cheerful.",
      "en.lproj/Localizable.stringsdict": stringsDict(one: "an egg", other: "eggs"),
      "l10n.json": #"{"glossary": {"terms": {"pond": {"de": ["Teich", "Pond"]}}}}"#,
    ])
    let request = try #require(app.translate("de", by: "openai").requests.first)
    let prompt = request["body"]?["messages"]?.elements?.compactMap { $0["content"]?.string }.joined() ?? ""
    let facts = [
      #""key":"a""#, "Title of the map", "Map.swift: Map.load", #"plural.one","counts":[1]"#, "Stall putzen",
      #"{"pond":"Teich"}"#, "Be cheerful.", "German (de)",
    ]
    #expect(facts.filter { !prompt.contains($0) } == [])
    #expect(!prompt.contains("secret"))
    #expect(request["path"]?.string == "/v1/chat/completions")
    let schema = request["body"]?["response_format"]?["json_schema"]?["schema"]
    #expect(schema?["required"]?.elements?.map(\.string) == ["t1", "t2", "t3"])
    #expect(schema?["properties"]?.members?.map(\.name) == ["t1", "t2", "t3"])
  }

  @Test func aBadAnswerIsAskedForOnceMoreWithTheReason() throws {
    let app = try ScratchFolder([english: #"a = "Hi %@"; b = "Pond";"#])
    #expect(try app.translate("fr", by: "openai", script: "quack", status: 1).requests.count == 2)
    let second = try app.translate("de", by: "openai", script: "quack,ok").requests.last?["body"]?.text() ?? ""
    #expect(second.contains("lacks the"))
    #expect(try app.table(german) == ["a": "HI %@", "b": "Quak"])
  }

  @Test func aCommandRunsInTheWorkingFolderAndSpeaksJSON() throws {
    let app = try ScratchFolder([
      "App/" + english: #"a = "Hi %@";"#, "App/answer": #"{"translations": {"t1": "Hallo %@"}}"#,
    ])
    try app.l10n("translate", "de", "-C", "App", "--command", "cat > question; cat answer")
    #expect(
      try app.text("App/question").trimmed
        == #"{"source":"en","target":"de","guidance":null,"units":[{"id":"t1","key":"a","text":"Hi %@","comment":null,"form":null}]}"#
    )
    #expect(try app.table("App/" + german) == ["a": "Hallo %@"])
  }

  @Test func aDryRunCountsAndSendsNothing() throws {
    let app = try ScratchFolder.withDucks(3)
    let (run, requests) = try app.translate(
      "de fr --batch 2 --dry-run", by: "deepl", environment: ["DEEPL_API_KEY": ""])
    #expect(run.output.hasSuffix("Would translate 6 entries, and send 36 characters in 4 requests.\n"))
    #expect(requests.isEmpty)
    #expect(try app.translate("de --check", by: "deepl", status: 1).requests.isEmpty)
    #expect(!app.has("de.lproj"))
  }

  @Test func guidanceThatLinksOutOfTheProjectIsNotSent() throws {
    let (app, home) = try (ScratchFolder.withDucks(1), ScratchFolder(["diary": "Dear diary"]))
    try app.link("TRANSLATION.md", to: home.path("diary"))
    #expect(try app.translate("de", by: "openai", status: 2).requests.isEmpty)
  }

  @Test func aLocaleThatGitIgnoresIsCarriedOn() throws {
    let app = try ScratchFolder.withDucks(2)
    try app.write([".gitignore": "de.lproj/\n"])
    try app.commitAll()
    try app.translate("de --batch 1", by: "deepl", script: "ok,456", status: 2)
    try app.translate("de", by: "deepl")
    #expect(try app.translatedDucks() == ["k1", "k2"])
  }
}
