import L10nKit

/// The build settings of a target's default configuration, from the project file and its .xcconfig files.
struct BuildSettings {
  struct Setting {
    let value: String
    let location: Location
  }

  private let sourceRoot: String
  private var settings: [String: Setting] = [:]
  private static let infoPrefix: String = "INFOPLIST_KEY_"
  /// Bounds what settings that refer to each other can grow to.
  private static let mostExpansions: Int = 32
  private static let builtInMacros: Set<String> = ["NSLocalizedString", "CFCopyLocalizedString"]

  /// The settings that Xcode itself defines.
  init(sourceRoot: String, projectName: String) {
    self.sourceRoot = sourceRoot
    for name in ["SRCROOT", "SOURCE_ROOT", "PROJECT_DIR"] { define(name, as: sourceRoot) }
    define("PROJECT_NAME", as: projectName)
  }

  func forTarget(named target: String) -> BuildSettings {
    var settings = self
    for name in ["TARGET_NAME", "PRODUCT_NAME"] { settings.define(name, as: target) }
    return settings
  }

  var buildsOnlyKnownLocalizations: Bool {
    ["yes", "true", "1"].contains(expanded("BUILD_ONLY_KNOWN_LOCALIZATIONS")?.lowercased())
  }

  /// Gives a target these settings, its `Info.plist` and its lookup macros.
  func apply(to target: inout Target) {
    target.buildSettings = self
    target.infoPlist = expanded("INFOPLIST_FILE").map { Path.resolve($0, in: sourceRoot) }
    target.infoSettings = settings.filter { $0.key.hasPrefix(Self.infoPrefix) }.sorted { $0.key < $1.key }.map {
      (String($0.key.dropFirst(Self.infoPrefix.count)), $0.value.value, $0.value.location)
    }
    let macros = expanded("LOCALIZED_STRING_MACRO_NAMES")?.split { $0.isWhitespace || $0 == "\"" } ?? []
    target.lookupMacros = macros.map(String.init).filter { !Self.builtInMacros.contains($0) }
  }

  /// Lays the settings of a project or target over those so far.
  mutating func add(from owner: PBXObject, in document: PBXDocument, groups: GroupTree, files: any FileSource) {
    guard let list = document.object("buildConfigurationList", of: owner) else { return }
    let all = document.objects("buildConfigurations", of: list)
    let name = list.string("defaultConfigurationName") ?? "Release"
    guard let configuration = all.first(where: { $0.string("name") == name }) ?? all.last else { return }
    let anchor = document.object("baseConfigurationReferenceAnchor", of: configuration).flatMap(groups.path)
    let base =
      anchor.map { Path.resolve(configuration.string("baseConfigurationReferenceRelativePath") ?? "", in: $0) }
      ?? document.object("baseConfigurationReference", of: configuration).flatMap(groups.path)
    if let base { include(base, from: files) }
    for member in configuration["buildSettings"]?.members ?? [] {
      let value = member.value.string ?? member.value.strings.joined(separator: " ")
      set(member.key, to: value, at: Location(document.source, offset: member.value.offset))
    }
  }

  /// Lays an .xcconfig file over the settings so far.
  mutating func include(_ path: String, from files: any FileSource) {
    var included: Set<String> = []
    include(path, from: files, after: &included)
  }

  /// A setting for one SDK or architecture counts only where there is no other.
  mutating func set(_ name: String, to value: String, at location: Location) {
    let plainName = name.contains(byte: .openBracket) ? String(name.prefix { $0 != "[" }) : name
    guard value != "$(inherited)", plainName == name || settings[plainName] == nil else { return }
    var value = value
    if value.contains(byte: .dollar), case let text = Bytes(value), let start = text.offset(of: "$(inherited)") {
      let inherited = start..<start + "$(inherited)".utf8.count
      value = text.applying([TextEdit(replacing: inherited, with: settings[plainName]?.value ?? "")]).string
    }
    settings[plainName] = Setting(value: value, location: location)
  }

  private mutating func define(_ name: String, as value: String) {
    settings[name] = Setting(value: value, location: Location(path: ""))
  }

  /// A setting with the `$(NAME)` and `${NAME}` in it replaced; nil if it is empty or one of them is unknown.
  func expanded(_ name: String) -> String? {
    var text = Bytes(settings[name]?.value ?? "")
    for _ in 0..<Self.mostExpansions {
      guard let start = text.lastIndex(of: .dollar) else { return text.isEmpty ? nil : text.string }
      guard let end = text.offset(of: text[start + 1] == .openBrace ? .closeBrace : .closeParenthesis, from: start + 2),
        let value = settings[String(text.string(in: start + 2..<end).prefix { $0 != ":" })]?.value
      else { return nil }
      text = text.applying([TextEdit(replacing: start..<end + 1, with: value)])
    }
    return nil
  }

  private mutating func include(_ path: String, from files: any FileSource, after included: inout Set<String>) {
    guard included.count < Limits.nesting, included.insert(path).inserted,
      let source = try? SourceText(path: path, decoding: files.read(path))
    else { return }
    let bytes = source.bytes
    var start = 0
    while start < bytes.count {
      let lineEnd = bytes.offset(of: .newline, from: start) ?? bytes.count
      let end = bytes.offset(of: "//", from: start, before: lineEnd) ?? lineEnd
      defer { start = lineEnd + 1 }
      if bytes.has("#include", at: start), let open = bytes.offset(of: .quote, from: start, before: end),
        let close = bytes.offset(of: .quote, from: open + 1, before: end)
      {
        include(Path.resolve(bytes.string(in: open + 1..<close), in: Path.parent(path)), from: files, after: &included)
      } else if let equals = Self.assignment(in: bytes, start..<end) {
        let value = bytes.string(in: equals + 1..<end).trimmed
        set(
          bytes.string(in: start..<equals).trimmed, to: value.hasSuffix(";") ? String(value.dropLast()) : value,
          at: Location(source, offset: start))
      }
    }
  }

  /// The first equals sign that is not inside a condition such as `[sdk=macosx*]`.
  private static func assignment(in bytes: Bytes, _ line: Range<Int>) -> Int? {
    var position = line.lowerBound
    while let equals = bytes.offset(of: .equals, from: position, before: line.upperBound) {
      guard bytes.offset(of: .openBracket, from: position, before: equals) != nil else { return equals }
      position = bytes.offset(of: .closeBracket, from: equals, before: line.upperBound) ?? line.upperBound
    }
    return nil
  }
}
