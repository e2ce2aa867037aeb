import L10nExtraction
import L10nKit

/// What an Xcode target's build settings say about the code that compiles there.
extension Target {
  /// Whether every system that the target names has `String(localized:)`. Nil if it names none.
  package var hasLocalizedInitializer: Bool? {
    deploys(toAtLeast: ["IPHONEOS": 15, "MACOSX": 12, "TVOS": 15, "WATCHOS": 8, "XROS": 1])
  }

  /// Below iOS 17, Xcode fails the build for an `AppShortcuts.xcstrings`.
  package func compilesCatalog(named name: String) -> Bool {
    name != KeyUse.shortcutsTable
      || deploys(toAtLeast: ["IPHONEOS": 17]) != false
  }

  private func deploys(toAtLeast versions: KeyValuePairs<String, Int>) -> Bool? {
    let answers = versions.compactMap { setting, major in
      self.setting(setting + "_DEPLOYMENT_TARGET").map { Int($0.prefix { $0 != "." }) ?? 0 >= major }
    }
    return answers.isEmpty ? nil : !answers.contains(false)
  }

  /// Whether its code ends up in the program that links it, so that `Bundle(for:)` gives that program's bundle.
  package var isLinkedStatically: Bool {
    kind == .staticLibrary || setting("MACH_O_TYPE") == "staticlib"
  }
}
