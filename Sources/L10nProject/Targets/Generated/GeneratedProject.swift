import L10nExtraction
import L10nKit

/// What the description that XcodeGen or Tuist makes a project from says about its targets.
package struct GeneratedProject: Sendable {
  package let generator: ProjectGenerator
  /// The project.yml or Project.swift.
  package let path: String
  var name: String?
  var developmentRegion: String?
  private(set) var targets: [Target] = []
  var unreadParts: [UnreadPart] = []
  /// The other files that the description is made of.
  var includedFiles: Set<String> = []
  private var rules: [[FileRule]] = []

  init(_ generator: ProjectGenerator, path: String) {
    self.generator = generator
    self.path = path
  }

  package var folder: String { Path.parent(path) }

  /// Whether a target ships a file at this path, or would if there were one.
  func ships(_ path: String) -> Bool { rules.joined().contains { $0.role(of: path) == .resource } }

  mutating func add(_ target: Target, with rules: [FileRule], in tree: FileTree) {
    var target = target
    (target.xcodeFolder, target.baseLanguage) = (folder, developmentRegion)
    for rule in rules { rule.apply(to: &target, in: tree) }
    target.resources.removeAll { [infoPlist = target.infoPlist] in $0 == infoPlist }
    // A new table has to go where the next generation picks it up.
    let folders = rules.filter { rule in
      rule.phase != .copiedFolder && Path.fileExtension(rule.base).isEmpty
        && rule.role(of: Path.join(rule.base, "en.lproj/Localizable.strings")) == .resource
    }.map(\.base)
    target.folder =
      folders.first { Path.name($0) == target.name || Path.isInside(target.infoPlist ?? "", $0) } ?? folders.first
    target.tidy()
    targets.append(target)
    self.rules.append(rules)
  }

  /// A pattern such as `**/*.strings` matches nothing after a migration. Its target then lists the table file that is
  /// gone, as an Xcode project would, so that the catalog counts as forgotten and not as another bundle.
  mutating func listTablesLostToCatalogs(in tree: FileTree) {
    for catalog in tree.paths(atOrBelow: folder) where TableFormat(path: catalog) == .catalog && !ships(catalog) {
      let lproj = Path.join(Path.parent(catalog), (developmentRegion ?? "en") + ".lproj")
      let table = Path.join(lproj, Path.stem(catalog) + ".strings")
      for index in targets.indices where rules[index].contains(where: { $0.role(of: table) == .resource }) {
        targets[index].resources.append(table)
      }
    }
  }
}

extension Target {
  /// Adds a member of the `Info.plist` that a generator writes.
  mutating func addInfo(_ key: String, _ value: PropertyList, at location: Location) {
    infoSettings.append((key, value.string ?? "", location))
    let member = PropertyList(.dictionary([PropertyList.Member(key: key, value: value)]))
    infoTexts += ResourceStrings.infoStrings(in: member, of: location.source).map {
      Entry(key: $0.key, message: Message(text: $0.value), location: location)
    }
  }
}
