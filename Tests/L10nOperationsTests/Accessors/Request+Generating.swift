@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

extension Request {
  /// The project after `generate`, to `L10n.swift` unless a SwiftGen configuration says where.
  func generated(_ configure: (inout GenerateSettings.Output) -> Void = { _ in }) throws -> Request {
    var (generate, output) = (Generate(), GenerateSettings.Output(path: "/p/L10n.swift"))
    configure(&output)
    generate.output = project.tree.contains("/p/swiftgen.yml") ? nil : output
    return try applying(generate.run(self).changes)
  }

  /// The unused keys, each doubtful one with a question mark.
  var unused: [String] {
    get throws { try Unused().run(self).keys.map { $0.entry.key.text + ($0.doubt == nil ? "" : "?") } }
  }
}

func swiftGen(template: String = "structured-swift5", params: String = "{}") -> String {
  """
  xcassets: {inputs: Assets.xcassets, outputs: {templateName: swift5, output: Assets.swift}}
  strings:
    inputs:
      - en.lproj  # the base
    outputs: {templateName: \(template), output: L10n.swift, params: \(params)}
  """
}
