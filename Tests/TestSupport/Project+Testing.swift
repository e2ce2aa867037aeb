import L10nKit
import L10nOperations
import L10nProject

package let english: String = "en.lproj/Localizable.strings"
package let german: String = "de.lproj/Localizable.strings"

/// Projects in memory, below `/p`.
extension Request {
  package init(
    _ files: [String: String], in folder: String = ".", select: (inout Selection) -> Void = { _ in }
  )
    throws
  {
    var selection = Selection(workingFolder: Path.resolve(folder, in: "/p"))
    select(&selection)
    try self.init(
      selection, files: MemoryFiles(Dictionary(uniqueKeysWithValues: files.map { ("/p/" + $0, Bytes($1)) })))
  }

  package func text(_ name: String) throws -> String { try project.files.read("/p/" + name).string }

  /// The texts of one `.strings` or `.stringsdict` file.
  package func texts(_ name: String) throws -> [Key: String] {
    let type = TableFormat(path: name)?.fileType ?? StringsTableFile.self
    return type.init(path: name, data: try project.files.read("/p/" + name), locale: "de").german.summaries
  }

  package func stubbing(_ locales: LocaleName..., all: Bool = false, resources: [String] = []) throws -> Outcome {
    var stub = Stub()
    (stub.locales, stub.all, stub.resources) = (locales, all, resources)
    return try stub.run(self)
  }

  package var checked: [String] { get throws { try Check().run(self).findings.labels } }

  package func diffed(_ locales: LocaleName...) throws -> [String] {
    try Diff(locales: locales).run(self).findings.labels
  }
}

extension [Finding] {
  /// The errors and warnings as `rule locale key`, without the parts that do not apply, sorted.
  package var labels: [String] {
    filter { $0.severity != .note }
      .map { [$0.rule.rawValue, $0.locale?.spelling, $0.key?.text].compactMap(\.self).joined(separator: " ") }.sorted()
  }
}

extension Outcome {
  /// The files that change, relative to the project.
  package var paths: [String] { changes.changes.map { Path.relative($0.path, to: "/p") } }

  /// The same without the Xcode projects.
  package var localizedPaths: [String] { paths.filter { !$0.contains(".xcodeproj/") } }
}

/// Why `work` fails, in English, or nil if it does not.
package func failure(_ work: () throws -> Any) -> String? {
  thrownError(by: work)?.description
}

/// Swift 6.0's `#expect(throws:)` does not return the error.
package func thrownError(by work: () throws -> Any) -> L10nError? {
  do {
    _ = try work()
    return nil
  } catch {
    return L10nError(error)
  }
}

package func infoPlist(_ values: KeyValuePairs<String, String>, then rest: String = "") -> String {
  "<plist><dict>" + values.map { "<key>\($0)</key><string>\($1)</string>" }.joined() + rest + "</dict></plist>"
}

/// A project file with one target for each entry, which builds the named sources and ships the other files.
package func pbxproj(_ targets: [(name: String, type: String, files: [String])], region: String = "en") -> String {
  let paths = Set(targets.flatMap(\.files)).sorted()
  var objects = paths.enumerated().map {
    #"F\#($0) = {isa = PBXFileReference; path = "\#($1)"; sourceTree = "<group>"; };"#
  }
  for (number, target) in targets.enumerated() {
    var phases = ["Sources": "", "Resources": ""]
    for (index, path) in paths.enumerated() where target.files.contains(path) {
      objects.append("B\(number)x\(index) = {isa = PBXBuildFile; fileRef = F\(index); };")
      phases[SourceIndex.isSource(path) ? "Sources" : "Resources"]? += "B\(number)x\(index), "
    }
    objects += phases.map { "\($0)\(number) = {isa = PBX\($0)BuildPhase; files = (\($1)); };" }
    objects.append(
      """
      T\(number) = {isa = PBXNativeTarget; buildPhases = (Sources\(number), Resources\(number)); name = \(target.name);
      productType = "com.apple.product-type.\(target.type)"; };
      """)
  }
  return """
    { objectVersion = 56; rootObject = P; objects = {
    \(objects.joined(separator: "\n"))
    G = {isa = PBXGroup; children = (\(paths.indices.map { "F\($0), " }.joined())); sourceTree = "<group>"; };
    P = {isa = PBXProject; developmentRegion = \(region); knownRegions = (en); mainGroup = G;
    targets = (\(targets.indices.map { "T\($0), " }.joined())); };
    }; }
    """
}
