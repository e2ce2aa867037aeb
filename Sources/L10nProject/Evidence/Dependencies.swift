import L10nKit

/// The code of others that an app links. It often looks its texts up in the app's bundle, so that the app can
/// translate them.
final class Dependencies: Sendable {
  /// The dependencies that one file declares.
  private struct Declared: Sendable {
    let path: String
    /// Those on disk.
    var folders: [String] = []
    var hasAbsentPods: Bool = false
  }

  private let input: Evidence.Input
  private let declared: Lazy<[Declared]> = Lazy()
  private let scanned: Lazy<[ScannedText]> = Lazy()

  /// Where each manager puts the sources, beside the file that declares them.
  private static let checkouts: [String: [String]] = [
    "Podfile": ["Pods"], "Cartfile": ["Carthage/Checkouts"], "Package.swift": [".build/checkouts"],
    "project.pbxproj": ["../SourcePackages/checkouts", "../DerivedData/SourcePackages/checkouts"],
  ]

  init(_ input: Evidence.Input) {
    self.input = input
  }

  /// The `Podfile.lock` of the table's app, if some pod in it is not on disk.
  func lockWithAbsentPods(for table: LocalizedTable) -> String? {
    let folders = programs(of: table).map { input.layout.bundles[$0].target?.xcodeFolder ?? table.folder }
    return declared.value(findDeclared).first { lock in
      lock.hasAbsentPods && folders.contains { Path.isInside($0, Path.parent(lock.path)) }
    }?.path
  }

  /// A literal of the key in a dependency's source.
  func location(of key: Key, in table: LocalizedTable) -> Location? {
    guard !programs(of: table).isEmpty else { return nil }
    for spelling in ScannedText.spellings(of: key) {
      for file in scanned.value(scan) {
        if let location = file.location(of: spelling, in: input.cache.files) { return location }
      }
    }
    return nil
  }

  private func programs(of table: LocalizedTable) -> [Int] {
    table.kind == .code ? table.bundles.filter { input.layout.bundles[$0].isExecutable } : []
  }

  private func scan() -> [ScannedText] {
    let files = input.cache.files
    let paths = declared.value(findDeclared).flatMap(\.folders).sortedWithoutRepeats
      .flatMap { files.tree(below: $0).files }.filter(SourceIndex.isSource)
    return paths.parallelMap { path in
      ScannedText.text(at: path, in: files).map { ScannedText($0, at: path, isSource: true) }
    }.compactMap(\.self)
  }

  private func findDeclared() -> [Declared] {
    input.tree.files.compactMap { path in
      let name = Path.name(path)
      guard name != "Podfile.lock" else { return pods(lockedIn: path) }
      return Self.checkouts[name].map { names in
        Declared(
          path: path, folders: names.map { Path.resolve($0, in: Path.parent(path)) }.filter(input.cache.files.exists))
      }
    }
  }

  private func pods(lockedIn path: String) -> Declared {
    let (files, folder) = (input.cache.files, Path.parent(path))
    guard let lock = try? YAMLNode(parsing: SourceText(path: path, decoding: files.read(path))) else {
      return Declared(path: path, hasAbsentPods: true)
    }
    // `- Feeder/Core (1.0)`, or a mapping from that to the pods that it needs.
    let names = (lock["PODS"]?.oneOrMany ?? []).compactMap { $0.string ?? $0.members?.first?.key }
      .map { String($0.prefix { $0 != " " && $0 != "/" }) }.uniqued()
    let folders = names.map { name in
      Path.resolve(lock["EXTERNAL SOURCES"]?[name]?[":path"]?.string ?? "Pods/" + name, in: folder)
    }
    // A pod in development may be the project itself.
    let outside = folders.filter { !input.tree.contains($0) }
    let present = outside.filter(files.exists)
    let pods = Path.join(folder, "Pods")
    return Declared(
      path: path, folders: present.map { Path.isInside($0, pods) ? pods : $0 },
      hasAbsentPods: present.count < outside.count)
  }
}
