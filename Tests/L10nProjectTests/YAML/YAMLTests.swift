import Foundation
import Testing

@testable import L10nKit
@testable import L10nProject

struct YAMLTests {
  private func parse(_ text: String) throws -> YAMLNode {
    try YAMLNode(parsing: SourceText(path: "/a.yml", bytes: Bytes(text)))
  }

  private func compact(_ json: String) throws -> String {
    try JSONValue(parsing: SourceText(path: "", bytes: Bytes(json))).text(.compact)
  }

  private func json(_ node: YAMLNode) -> JSONValue {
    switch node.content {
    case .null: nil
    case .scalar(let text): JSONValue(text)
    case .sequence(let elements): JSONValue(elements.map(json))
    case .mapping(let members):
      JSONValue(members: members.sorted { Key($0.key) < Key($1.key) }.map { .init($0.key, json($0.value)) })
    }
  }

  @Test(arguments: [
    ("a: 1\nb:\n  - x\n  - y: z\n    w: no\n", #"{"a":"1","b":["x",{"w":"no","y":"z"}]}"#),
    ("a:\n- 1.10\n- - b\n", #"{"a":["1.10",["b"]]}"#),
    ("a: [b, {c: d}, 'e''s'] # note\n", #"{"a":["b",{"c":"d"},"e's"]}"#),
    (#"a: "b\n\u00e9 # c""#, #"{"a":"b\né # c"}"#),
    ("a: one\n  two\nb: http://c#d\n", #"{"a":"one two","b":"http://c#d"}"#),
    ("a: |\n  x\n   y\n\nb: >-\n  x\n  y\n", #"{"a":"x\n y\n","b":"x y"}"#),
    ("---\na:\nb: ~\n", #"{"a":null,"b":null}"#),
    ("a: &x {b: 1, c: 2}\nd:\n  <<: *x\n  c: 3\n", #"{"a":{"b":"1","c":"2"},"d":{"b":"1","c":"3"}}"#),
    ("a: 1\r\nb:\r\n  - c\r\n", #"{"a":"1","b":["c"]}"#),
  ])
  func reads(text: String, expected: String) throws {
    #expect(try json(parse(text)).text(.compact) == compact(expected))
  }

  @Test(arguments: [
    ("a: !foo b", "/a.yml:1:4", "tags"), ("%YAML 1.2\n---\na: b", "/a.yml:1:1", "directives"),
    ("a: 1\n---\nb: 2", "/a.yml:2:1", "second"), ("a:\n\tb: c", "/a.yml:2:", "tabs"), ("a: *b", "/a.yml:1:4", "anchor"),
    ("a: [b", "/a.yml:1:4", "never closed"), (String(repeating: "[", count: 5000), "/a.yml:1:", "deeper"),
  ])
  func namesWhatItDoesNotTake(text: String, place: String, cause: String) throws {
    let message = try #require(failure { try parse(text) })
    #expect(message.hasPrefix(place) && message.contains(cause), "\(message)")
  }

  @Test func aValueKnowsItsPlace() throws {
    let value = try #require(parse("a:\n  - b\n  - 'c d'\n")["a"]?.elements?.last)
    #expect(value.source.bytes.string(in: value.range) == "'c d'")
  }

  private static let realFiles: [String] =
    ProcessInfo.processInfo.environment["L10N_APPS"].map { DiskFiles().tree(below: $0).files }?
    .filter { ["yml", "yaml"].contains(Path.fileExtension($0)) } ?? []

  /// Prints a line of JSON for each file, with scalars as they are written, or `0` if PyYAML refuses the file.
  private static let oracle = """
    import json, sys, yaml
    class Loader(yaml.SafeLoader): pass
    for tag in "int float bool timestamp value".split():
        Loader.add_constructor("tag:yaml.org,2002:" + tag, lambda loader, node: node.value)
    for path in sys.argv[1:]:
        try: print(json.dumps(yaml.load(open(path, "rb"), Loader), sort_keys=True))
        except Exception: print(0)
    """

  @Test(.enabled(if: !realFiles.isEmpty)) func realFilesReadAsPyYAMLReadsThem() throws {
    let answers = try ScratchFolder().run(["python3", "-c", Self.oracle] + Self.realFiles).output.split(separator: "\n")
    try #require(answers.count == Self.realFiles.count)
    for (path, answer) in zip(Self.realFiles, answers) where answer != "0" {
      let node = try YAMLNode(parsing: SourceText(path: path, decoding: Disk.read(path)))
      #expect(try json(node).text(.compact) == compact(String(answer)), "\(path)")
    }
  }

  @Test func anAliasOfALongTextCountsItsBytes() {
    let text = "a: &a \(String(repeating: "x", count: 1 << 20))\nb: [\(String(repeating: "*a, ", count: 200))]"
    let cause = failure { try YAMLNode(parsing: SourceText(path: "/a.yml", bytes: Bytes(text))) }
    #expect(cause?.hasSuffix("expands to more than the limit of 128 MB") == true)
  }
}
