@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// An app in English and German with an Xcode project.
enum PondApp {
  static let files = [
    "App/" + english: #""Pond" = "Pond"; "Pump" = "Pump";"#, "App/" + german: #""Pond" = "Teich"; "Pump" = "Pumpe";"#,
    "App/a.swift": lookups("Pond"),
  ]

  static func request(with others: [String: String], helper type: String? = nil) throws -> Request {
    let helpers = type.map { [("Helper", $0, ["Helper/h.swift"])] } ?? []
    let project = pbxproj([("App", "application", files.keys.sorted())] + helpers)
    return try Request(files.merging(others) { $1 }.merging(["P.xcodeproj/project.pbxproj": project]) { $1 })
  }
}

extension Request {
  /// What `check` reports, and the files that `extract` or `stub --all` would change.
  var troubles: [String] { get throws { try checked + extracting().paths + stubbing(all: true).paths } }
}
