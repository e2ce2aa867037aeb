import L10nKit

/// What a build system does with a file that it finds in a target's folder.
enum BuildRole {
  case source, header, resource, none

  init(of path: String) {
    switch Path.fileExtension(path) {
    case "swift", "m", "mm", "c", "cc", "cpp", "cxx": self = .source
    case "h", "hh", "hpp", "pch": self = .header
    case "xcconfig", "entitlements", "modulemap", "metal", "s", "S": self = .none
    default: self = Path.name(path).utf8.first == .period ? .none : .resource
    }
  }
}

extension Target {
  /// Adds files as sources or resources, by their type.
  package mutating func add(_ files: some Sequence<String>) {
    for file in files {
      switch BuildRole(of: file) {
      case .source, .header: sources.append(file)
      case .resource: resources.append(file)
      case .none: break
      }
    }
  }

  /// Sorts the lists and drops repeats.
  mutating func tidy() {
    for list in [\Target.sources, \.resources, \.dependencies, \.products] {
      self[keyPath: list] = self[keyPath: list].sortedWithoutRepeats
    }
  }
}
