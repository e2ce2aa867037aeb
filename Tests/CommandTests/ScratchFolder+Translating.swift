import L10nKit
import Testing

extension ScratchFolder {
  static let apiKey = "made-up-key-1b9e"

  /// An app whose keys `k1`, `k2` and so on are all to be translated.
  static func withDucks(_ count: Int) throws -> ScratchFolder {
    try ScratchFolder([english: (1...count).map { "\"k\($0)\" = \"Duck \($0)\";\n" }.joined()])
  }

  /// Runs `l10n translate` against Tests/Services/stand-in.py, which explains the script, and expects an exit status.
  @discardableResult func translate(
    _ arguments: String, by provider: String, script: String = "ok", status: Int32 = 0,
    environment: [String: String] = [:], sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> (run: Run, requests: [JSONValue]) {
    let options = ["--provider", provider, "--url", "{url}"] + (provider == "openai" ? ["--model", "m"] : [])
    let result = try run(
      ["python3", Self.checkout + "/Tests/Services/stand-in.py", script, Self.binary, "translate"] + options
        + arguments.split(separator: " ").map(String.init),
      environment: ["DEEPL_API_KEY": Self.apiKey, "OPENAI_API_KEY": Self.apiKey].merging(environment) { $1 })
    #expect(result.status == status, "\(result.output)\(result.errors)", sourceLocation: sourceLocation)
    #expect(!(result.output + result.errors).contains(Self.apiKey), sourceLocation: sourceLocation)
    return (result, try JSONValue(contentsOf: path("requests.json")).elements ?? [])
  }

  /// The keys of `withDucks` that the stand-in has translated into German.
  func translatedDucks() throws -> [String] { try table(german).filter { $1.hasPrefix("DUCK") }.keys.sorted() }
}

extension JSONValue {
  init(contentsOf path: String) throws { try self.init(parsing: SourceText(path: path, bytes: Disk.read(path))) }
}
