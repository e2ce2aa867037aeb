import L10nKit

/// A script of the build that may copy localized files into the product, which then ship although no target lists them.
/// It is not run, so its words can only say where such files may lie.
struct CopyScript: Sendable {
  private let location: Location
  /// The files and folders that it may take them from.
  private let origins: [String]

  private static let copyCommands: Set<String> = ["cp", "rsync", "ditto", "install", "ln", "plutil", "iconv"]
  private static let productSettings: [StaticString] = [
    "BUILT_PRODUCTS_DIR", "TARGET_BUILD_DIR", "CONFIGURATION_BUILD_DIR", "CODESIGNING_FOLDER_PATH",
    "RESOURCES_FOLDER_PATH", "CONTENTS_FOLDER_PATH",
  ]
  private static let rootSettings: Set<String> = ["SRCROOT", "SOURCE_ROOT", "PROJECT_DIR"]
  private static let scriptExtensions: Set<String> = ["sh", "bash", "zsh", "command", ""]

  /// Nil if it copies nothing into the product, or only files of other kinds.
  /// - Parameter folder: The one that it runs in.
  init?(_ text: String, at location: Location, in folder: String, tree: FileTree, files: any FileSource) {
    let called = Self.words(in: text).map { Self.place(of: $0, in: folder).path }.uniqued().filter {
      Self.scriptExtensions.contains(Path.fileExtension($0)) && tree.paths(atOrBelow: $0).first == $0
    }
    let scripts = [Bytes(text)] + called.compactMap { try? files.read($0) }
    guard scripts.contains(where: Self.namesProduct) else { return nil }
    let words = scripts.flatMap { Self.words(in: $0.string) }
    func namesProduct(_ word: String) -> Bool { Self.namesProduct(Bytes(word)) }
    guard words.contains(where: { Self.copyCommands.contains(Path.name($0)) }), words.contains(where: namesProduct)
    else { return nil }
    self.location = location
    origins = words.filter { !namesProduct($0) }.compactMap { word in
      let (path, rest) = Self.place(of: word, in: folder)
      // `$lang.lproj` may lie anywhere, and so may `de.lproj` after a `cd`.
      if word.contains(".lproj") || word.hasSuffix(".strings") { return tree.contains(path) ? path : folder }
      // `Texts/` and `Texts/*` take all that the folder holds, and `App/$CONFIGURATION/Keys.plist` does not.
      return path != folder && Path.isInside(path, folder) && rest.allSatisfy { $0 == "*" } && tree.contains(path)
        ? path : nil
    }.uniqued()
    if origins.isEmpty { return nil }
  }

  /// The doubt about a file in an `.lproj` folder, if the script may copy it.
  func doubt(about path: String) -> UnreadPart? {
    guard let origin = origins.first(where: { Path.isInside(path, $0) }), LocalizedPath(path) != nil else { return nil }
    return UnreadPart(folder: origin, location: location, reason: Phrase("a build script may copy it"))
  }

  private static func namesProduct(_ text: Bytes) -> Bool { productSettings.contains { text.offset(of: $0) != nil } }

  /// Quotes keep a path's spaces, unless they hold a whole command.
  private static func words(in text: String) -> [String] {
    Bytes(text).lines.filter { $0.first { !$0.isWhitespace } != UInt8(ascii: "#") }.flatMap { line in
      var (words, isQuoted): ([[UInt8]], Bool) = ([[]], false)
      for byte in line {
        if byte == .quote || byte == .apostrophe {
          isQuoted.toggle()
        } else if !isQuoted, byte.isWhitespace || byte == .semicolon {
          if words.last?.isEmpty == false { words.append([]) }
        } else {
          words[words.count - 1].append(byte)
        }
      }
      return words.filter { !$0.isEmpty }.flatMap { word -> [String] in
        let parts = word.split(whereSeparator: \.isWhitespace).map { String(decoding: $0, as: UTF8.self) }
        return parts.contains(where: copyCommands.contains) ? parts : [String(decoding: word, as: UTF8.self)]
      }
    }
  }

  /// The path that a word spells before its first variable or wildcard, and the components from there on.
  private static func place(of word: String, in folder: String) -> (path: String, rest: [String]) {
    var components = word.split(separator: "/").map(String.init)
    if let first = components.first, rootSettings.contains(first.filter { !"${}()".contains($0) }) {
      components.removeFirst()
    }
    let fixed = components.prefix { !$0.contains(where: "$*?[{".contains) }
    return (Path.resolve(fixed.joined(separator: "/"), in: folder), Array(components.dropFirst(fixed.count)))
  }
}

extension XcodeProject {
  func copyScripts(files: any FileSource) -> [CopyScript] {
    func texts(in value: PropertyList?) -> [String] {
      value?.string.map { [$0] } ?? (value?.array ?? value?.members?.map(\.value) ?? []).flatMap(texts)
    }
    // An aggregate target's script may fill the app as well.
    return document.objects.filter { $0["shellScript"] != nil }.compactMap { phase in
      let paths = texts(in: phase["inputPaths"]) + texts(in: phase["outputPaths"])
      return CopyScript(
        (texts(in: phase["shellScript"]) + paths.map { "\"\($0)\"" }).joined(separator: "\n"),
        at: Location(document.source, offset: phase["shellScript"]?.offset), in: document.sourceRoot, tree: tree,
        files: files)
    }
  }
}

extension GeneratedProject {
  /// Scripts may stand in templates and helpers, so the whole description is taken for one.
  func copyScript(tree: FileTree, files: any FileSource) -> CopyScript? {
    let texts = ([path] + includedFiles.sorted()).compactMap { try? files.read($0).string }
    // The brackets and commas of YAML and Swift are no part of a path.
    let text = texts.joined(separator: "\n").replacing("\\\"", with: "").replacing(",", with: " ")
      .replacing("\")", with: "\" ").replacing("\"]", with: "\" ")
    return CopyScript(text, at: Location(path: path), in: folder, tree: tree, files: files)
  }
}
