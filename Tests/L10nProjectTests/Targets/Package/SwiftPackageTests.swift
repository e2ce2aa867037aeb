import Testing

@testable import L10nKit
@testable import L10nProject

@Suite struct SwiftPackageTests {
  private func targets(_ manifest: String, _ names: [String]) throws -> [Target] {
    let files = MemoryFiles(["/p/Package.swift": Bytes(manifest)])
    return try SwiftPackage(path: "/p/Package.swift", files: files, tree: FileTree(names.map { "/p/" + $0 }.sorted()))
      .targets
  }

  @Test func readsTargetsProductsAndDependencies() throws {
    let targets = try targets(
      """
      let package = Package(name: "P", defaultLocalization: "de",
        products: [.library(name: "Kit", targets: ["A"])],
        targets: [
          .target(name: "A", dependencies: [.target(name: "B"), .product(name: "X", package: "x"), "Y"]),
          // .target(name: "Gone"),
          .target(name: "B", exclude: ["Old"], resources: [.copy("Data"), .process("../Shared.strings")]),
          .executableTarget(name: "C"), .testTarget(name: "T", dependencies: [.target(name: "C")]),
        ])
      """,
      [
        "Sources/A/a.swift", "Sources/A/de.lproj/L.strings", "Sources/A/README.md", "Sources/B/Old/x.swift",
        "Sources/B/Data/sample.swift", "Sources/Shared.strings", "Tests/T/t.swift",
      ])
    #expect(targets.map(\.name) == ["A", "B", "C", "T"])
    #expect(targets.map(\.kind) == [.packageLibrary, .packageLibrary, .packageExecutable, .test])
    #expect(targets.map(\.products) == [["Kit"], ["Kit"], [], []])
    #expect(targets.map(\.sources) == [["/p/Sources/A/a.swift"], [], [], ["/p/Tests/T/t.swift"]])
    #expect(targets[0].dependencies == ["B", "X", "Y"])
    #expect(targets[0].resources == ["/p/Sources/A/de.lproj/L.strings"])
    #expect(targets[0].baseLanguage == "de")
    #expect(targets[1].resources == ["/p/Sources/B/Data/sample.swift", "/p/Sources/Shared.strings"])
  }

  @Test(arguments: [
    ("", #"name: "A""#, ["Sources/a.swift"]),
    ("", #"name: "A", path: "./Code/A/""#, ["Code/A/b.swift", "Code/A/c.swift"]),
    ("", #"name: "A", path: ".", sources: ["Code/A/b.swift"]"#, ["Code/A/b.swift"]),
    (#"let n: String = "A""#, #"name: n, path: "Code/\(n)", exclude: ["b" + ".swift"]"#, ["Code/A/c.swift"]),
    (#"enum K { static let old = ["b.swift"] }"#, #"name: "A", path: "Code/A", exclude: K.old + ["c.swift"]"#, []),
    ("let a = b + b; let b = a + a", #"name: "A", exclude: b"#, ["Sources/a.swift"]),
  ])
  func findsSources(constants: String, arguments: String, expected: [String]) throws {
    let manifest = "\(constants)\nlet package = Package(name: \"P\", targets: [.target(\(arguments))])"
    let targets = try targets(manifest, ["Sources/a.swift", "Code/A/b.swift", "Code/A/c.swift", "Package.swift"])
    #expect(targets.map(\.sources) == [expected.map { "/p/" + $0 }])
  }

  @Test func anOrdinarySourceOfThatNameIsRefused() {
    #expect(throws: L10nError.self) { try targets("struct Package {}", []) }
  }
}
