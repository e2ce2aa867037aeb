import Foundation
import L10nKit
import Testing

/// `l10n mcp`, through its standard input and output.
struct ServerTests {
  private let app: ScratchFolder
  private let meta: JSONValue = [
    "io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": [:],
  ]

  init() throws {
    app = try ScratchFolder(["App/" + english: "hi = \"Hi %@\";\npond = Pond;\n", "App/" + german: "pond = Teich;\n"])
  }

  private func talk(_ lines: [String]) throws -> [JSONValue] {
    try app.write(["input": lines.joined(separator: "\n")])
    let result = try app.run(["/bin/sh", "-c", #""$0" mcp -C App < input"#, ScratchFolder.binary])
    #expect(result.status == 0, "\(result.errors)")
    return try result.output.split(separator: "\n").map {
      try JSONValue(parsing: SourceText(path: "", bytes: Bytes(String($0))))
    }
  }

  private func request(_ method: String, _ parameters: JSONValue = [:], id: JSONValue = 1) -> String {
    (["jsonrpc": "2.0", "id": id, "method": JSONValue(method), "params": parameters] as JSONValue).text(.compact)
  }

  private func call(_ calls: (name: JSONValue, arguments: JSONValue)...) throws -> [JSONValue] {
    try talk(calls.map { request("tools/call", ["name": $0, "arguments": $1]) }).compactMap { $0["result"] }
  }

  private func text(of result: JSONValue?) -> String { result?["content"]?.elements?.first?["text"]?.string ?? "" }

  @Test(arguments: [("2024-11-05", "2024-11-05"), ("1999-01-01", "2025-11-25")])
  func theHandshakeAgreesOnAVersion(asked: String, agreed: String) throws {
    let answers = try talk([
      request("initialize", ["protocolVersion": JSONValue(asked)], id: "a"),
      #"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#,
    ])
    #expect(answers.map { $0["id"]?.string } == ["a"])
    #expect(answers.first?["result"]?["protocolVersion"]?.string == agreed)
  }

  @Test func withoutAHandshakeEachRequestStatesItsVersion() throws {
    let unknown: JSONValue = ["io.modelcontextprotocol/protocolVersion": "2099-01-01"]
    let answers = try talk([
      request("server/discover", ["_meta": meta]), request("server/discover"),
      request("tools/list", ["_meta": unknown]),
    ])
    #expect(answers.map { $0["error"]?["code"]?.integer } == [nil, -32602, -32022])
    #expect(answers.first?["result"]?["resultType"]?.string == "complete")
  }

  @Test func badMessagesGetErrorsAndTheServerCarriesOn() throws {
    let answers = try talk([
      "{", "", "7", String(repeating: "[", count: 1000), String(repeating: "x", count: 17 << 20), request("nothing"),
      request("tools/call", ["name": "translate"]), request("ping"),
    ])
    #expect(answers.map { $0["error"]?["code"]?.integer } == [-32700, -32600, -32700, -32600, -32601, -32602, nil])
  }

  @Test func onlySetAndExtractWrite() throws {
    let tools = try #require(talk([request("tools/list")]).first?["result"]?["tools"]?.elements)
    #expect(
      tools.filter { $0["annotations"]?["readOnlyHint"]?.bool == false }.map { $0["name"]?.string } == [
        "set", "extract",
      ])
    #expect(tools[1]["inputSchema"]?["properties"]?["limit"]?["type"]?.string == "integer")
  }

  @Test func aCallSeesWhatTheOneBeforeWrote() throws {
    let results = try call(
      ("set", ["entries": [["key": "hi", "locale": "de", "text": "Hallo %@"]]]),
      ("list", ["locale": "de", "state": "review"]))
    #expect(results.last?["structuredContent"]?["entries"]?.elements?.map { $0["text"]?.string } == ["Hallo %@"])
  }

  @Test func aRefusedTextIsAResultThatNamesItsEntry() throws {
    let entries: JSONValue = [
      ["key": "pond", "locale": "de", "text": "See"], ["key": "hi", "locale": "de", "text": "%d"],
    ]
    let result = try #require(call(("set", ["entries": entries])).first)
    #expect(result["isError"]?.bool == true)
    #expect(result["structuredContent"]?["findings"]?.elements?.map { $0["line"]?.integer } == [2])
    #expect(try app.table("App/" + german) == ["pond": "Teich"])
  }

  @Test func aDryRunGivesTheDiff() throws {
    let result = try call(("set", ["dry-run": true, "entries": [["key": "pond", "locale": "de", "text": "See"]]])).first
    #expect(text(of: result).contains("+pond = "))
    #expect(try app.table("App/" + german) == ["pond": "Teich"])
  }

  @Test(arguments: [("list", "entries"), ("check", "findings")])
  func pagesFitAContextAndMissNothing(tool: String, field: String) throws {
    try app.write(["App/" + english: (0..<300).map { "key\($0) = Text;\n" }.joined(), "App/" + german: "key0 = Wort;"])
    var (keys, offset): ([String], Int?) = ([], 0)
    while let next = offset {
      let result = try call((JSONValue(tool), ["locale": "de", "offset": JSONValue(next)])).first
      #expect(text(of: result).utf8.count < 25_000)
      keys += result?["structuredContent"]?[field]?.elements?.compactMap { $0["key"]?.string } ?? []
      offset = result?["structuredContent"]?["nextOffset"]?.integer
    }
    #expect(keys.filter { $0 != "key0" } == (1..<300).map { "key\($0)" })
  }

  @Test func noArgumentLeadsOutOfTheProject() throws {
    try app.write(["Other/" + english: "secret = Secret;"])
    let results = try call(
      ("check", ["path": ["../Other"]]), ("list", ["bundle": "../Other"]), ("list", ["directory": "../Other"]),
      ("extract", ["output": "../Other"]), ("check", ["fix": true]), ("check", ["path": ["--fix"]]))
    #expect(results.map { $0["isError"]?.bool } == Array(repeating: true, count: 6))
  }

  @Test func noLinkLeadsOutOfTheProject() throws {
    try app.write(["Other/" + german: "pond = Secret;", "Other/sv.lproj/a.txt": ""])
    for (name, folder) in [("fr", "de"), ("sv", "sv")] {
      try FileManager.default.createSymbolicLink(
        atPath: app.path("App/\(name).lproj"), withDestinationPath: app.path("Other/\(folder).lproj"))
    }
    let results = try call(
      ("list", ["locale": "fr"]), ("set", ["entries": [["key": "pond", "locale": "sv", "text": "Damm"]]]))
    #expect(!text(of: results.first).contains("Secret"))
    #expect(results.last?["isError"]?.bool == true)
    #expect(!app.has("Other/sv.lproj/Localizable.strings"))
  }
}
