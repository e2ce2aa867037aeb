import L10nKit

/// Answers the JSON-RPC messages of the Model Context Protocol.
///
/// Since 2026-07-28 each request states its version; before, a handshake did. Results have the same shape in both, so
/// the server keeps no state.
struct Server {
  private struct Failure: Error {
    enum Code: Int {
      case parse = -32700
      case invalidRequest = -32600
      case unknownMethod = -32601
      case invalidParameters = -32602
      case unknownVersion = -32022
    }

    let code: Code
    let message: String
    var data: JSONValue?

    func answer(to id: JSONValue = nil) -> JSONValue {
      let error: JSONValue = ["code": JSONValue(code.rawValue), "message": JSONValue(message)]
      return ["jsonrpc": "2.0", "id": id, "error": data.map { error.adding(["data": $0]) } ?? error]
    }
  }

  static let largestMessage: Int = 16 << 20

  private static let statelessVersion: String = "2026-07-28"
  /// Newest first.
  private static let handshakeVersions: [String] = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
  private static let prefix: String = "io.modelcontextprotocol/"
  private static let identity: JSONValue = ["name": "l10n", "version": JSONValue(Program.version)]
  private static let uncached: JSONValue = ["ttlMs": 0, "cacheScope": "private"]
  private static let introduction: JSONValue = [
    "capabilities": ["tools": [:]],
    "instructions": """
    These tools read and edit an Apple-platform project's .xcstrings, .strings and .stringsdict files. Use them in \
    place of editing those files as text. To translate, or to add a language: call `list` with `locale` and \
    `untranslated`, fill in each entry's `text`, pass the entries to `set`, and repeat from the first page until \
    `total` is 0. Keep specifiers such as %@ and %lld, and number them to change their order. After changing code, \
    call `extract`. Finish with `check`.
    """,
  ]

  private let runner: ToolRunner

  init(_ runner: ToolRunner) {
    self.runner = runner
  }

  /// Nil if the line calls for no answer.
  func answer(to line: StreamReader.Line) -> JSONValue? {
    guard case .text(let data) = line else {
      let message = "The message is larger than the limit of \(Self.largestMessage >> 20) MB. Send fewer entries."
      return Failure(code: .invalidRequest, message: message).answer()
    }
    guard !data.allSatisfy(\.isWhitespace) else { return nil }
    let message: JSONValue
    do {
      let source = try SourceText(path: "", decoding: data)
      guard source.firstUnknownByte == nil else {
        return Failure(code: .parse, message: "The message is not UTF-8.").answer()
      }
      message = try JSONValue(parsing: source)
    } catch {
      return Failure(code: .parse, message: L10nError(error).description).answer()
    }
    guard let batch = message.elements, !batch.isEmpty else { return answer(to: message) }
    let answers = batch.compactMap { answer(to: $0) }
    return answers.isEmpty ? nil : JSONValue(answers)
  }

  private func answer(to message: JSONValue) -> JSONValue? {
    let id = message["id"].flatMap { $0.string != nil || $0.isNumber ? $0 : nil }
    // A notification is never answered, and neither is an answer.
    if message["method"] == nil ? (message["result"] ?? message["error"]) != nil : message["id"] == nil { return nil }
    guard let id, let method = message["method"]?.string, message["jsonrpc"]?.string == "2.0" else {
      return Failure(code: .invalidRequest, message: "A request needs `jsonrpc`, `id` and `method`.").answer(
        to: id ?? .null)
    }
    do {
      let result = try result(of: method, with: message["params"] ?? [:])
      let meta = JSONValue(members: [JSONValue.Member(Self.prefix + "serverInfo", Self.identity)])
      let whole = method == "ping" ? result : result.adding(["resultType": "complete", "_meta": meta])
      return ["jsonrpc": "2.0", "id": id, "result": whole]
    } catch {
      return error.answer(to: id)
    }
  }

  private func result(of method: String, with parameters: JSONValue) throws(Failure) -> JSONValue {
    guard parameters.members != nil || parameters.isNull else {
      throw Failure(code: .invalidParameters, message: "`params` has to be an object.")
    }
    if method != "initialize" { try checkVersion(in: parameters["_meta"], isRequired: method == "server/discover") }
    switch method {
    case "initialize":
      let version = Self.handshakeVersions.first { $0 == parameters["protocolVersion"]?.string }
      return Self.introduction.adding([
        "protocolVersion": JSONValue(version ?? Self.handshakeVersions.first), "serverInfo": Self.identity,
      ])
    case "server/discover":
      return Self.introduction.adding(["supportedVersions": JSONValue([Self.statelessVersion])]).adding(Self.uncached)
    case "ping":
      return [:]
    case "tools/list":
      return Self.uncached.adding(["tools": JSONValue(Tool.all.map(\.declaration))])
    case "tools/call":
      guard let tool = Tool.all.first(where: { $0.command.name == parameters["name"]?.string }) else {
        let names = Tool.all.map(\.command.name).joined(separator: ", ")
        throw Failure(code: .invalidParameters, message: "There is no such tool, only \(names).")
      }
      return runner.result(of: tool, with: parameters["arguments"] ?? .null)
    default:
      throw Failure(code: .unknownMethod, message: "There is no method \(method.prefix(100)).")
    }
  }

  /// A request that states neither its version nor its client's capabilities is of the earlier generation.
  private func checkVersion(in meta: JSONValue?, isRequired: Bool) throws(Failure) {
    let (version, capabilities) = (meta?[Self.prefix + "protocolVersion"], meta?[Self.prefix + "clientCapabilities"])
    guard isRequired || version != nil || capabilities != nil else { return }
    if let name = version?.string, name != Self.statelessVersion, !Self.handshakeVersions.contains(name) {
      throw Failure(
        code: .unknownVersion, message: "This version of the protocol is not supported.",
        data: ["supported": JSONValue([Self.statelessVersion]), "requested": JSONValue(name)])
    }
    guard version?.string != nil, capabilities?.members != nil else {
      throw Failure(code: .invalidParameters, message: "`_meta` needs the protocolVersion and the clientCapabilities.")
    }
  }
}

extension JSONValue {
  /// This object with the members of another, which replace those of the same names.
  func adding(_ other: JSONValue) -> JSONValue {
    JSONValue(members: (members ?? []).filter { other[$0.name] == nil } + (other.members ?? []))
  }

  fileprivate static let null: JSONValue = JSONValue(content: .null)

  fileprivate var isNumber: Bool { if case .number = content { true } else { false } }
}
