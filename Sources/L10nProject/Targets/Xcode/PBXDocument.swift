import L10nKit

/// One entry of a project file's `objects` dictionary.
package final class PBXObject: Sendable {
  package enum Kind: String, Sendable {
    case buildFile = "PBXBuildFile"
    case fileReference = "PBXFileReference"
    case group = "PBXGroup"
    case variantGroup = "PBXVariantGroup"
    case synchronizedGroup = "PBXFileSystemSynchronizedRootGroup"
    case sourcesPhase = "PBXSourcesBuildPhase"
    case headersPhase = "PBXHeadersBuildPhase"
    case resourcesPhase = "PBXResourcesBuildPhase"
    case copyPhase = "PBXCopyFilesBuildPhase"
    case nativeTarget = "PBXNativeTarget"
  }

  /// The object's place in `PBXDocument.objects`.
  package let index: Int
  package let member: PropertyList.Member
  package let isa: String
  package let kind: Kind?

  init(index: Int, member: PropertyList.Member) {
    self.index = index
    self.member = member
    isa = member.value["isa"]?.string ?? ""
    kind = Kind(rawValue: isa)
  }

  package var id: String { member.key }

  package subscript(field: String) -> PropertyList? { member.value[field] }

  package func string(_ field: String) -> String? { self[field]?.string }
}

/// A parsed project file: a flat list of objects that refer to each other by id. A project.xcproj is read into the
/// same objects as a project.pbxproj.
package struct PBXDocument: Sendable {
  enum Format: Sendable {
    case openStep, json
    /// An XML or binary property list, which is read and never edited.
    case other
  }

  package let data: Bytes
  let source: SourceText
  let format: Format
  let objectVersion: Int?
  package let objects: [PBXObject]
  /// The `PBXProject`.
  package let root: PBXObject
  private let objectsByID: [Key: PBXObject]

  init(path: String, data: Bytes) throws {
    self.data = data
    let contents: PropertyList
    if Path.fileExtension(path) == "xcproj" {
      (source, format) = (try SourceText(path: path, decoding: data), .json)
      contents = try XCProjReader.read(source)
    } else {
      let file = try ParsedPropertyList(path: path, data: data)
      (source, format, contents) = (file.source, file.format == .openStep ? .openStep : .other, file.root)
    }
    objects = (contents["objects"]?.members ?? []).enumerated().map(PBXObject.init)
    objectsByID = Dictionary(objects.lazy.map { (Key($0.id), $0) }) { $1 }
    guard let version = contents["objectVersion"], let id = contents["rootObject"]?.string,
      let root = objectsByID[Key(id)]
    else { throw L10nError(Phrase("this is not an Xcode project file"), at: Location(path: path)) }
    guard Self.isKnown(version: version.integer ?? 0) else {
      throw L10nError(
        Phrase("the project's format version %@ is unknown", .text(version.string ?? String(version.integer ?? 0))),
        at: Location(source, offset: version.offset))
    }
    self.root = root
    objectVersion = version.integer
  }

  /// The folder that holds the .xcodeproj.
  package var folder: String { Path.parent(Path.parent(source.path)) }

  /// What Xcode calls `SRCROOT`.
  var sourceRoot: String { Path.resolve(root.string("projectDirPath") ?? "", in: folder) }

  package subscript(id: String) -> PBXObject? { objectsByID[Key(id)] }

  /// The object that a field refers to.
  package func object(_ field: String, of owner: PBXObject) -> PBXObject? {
    owner.string(field).flatMap { self[$0] }
  }

  /// The objects that a list field refers to. Ids that a bad merge left dangling are passed over, as Xcode does.
  package func objects(_ field: String, of owner: PBXObject) -> [PBXObject] {
    owner[field]?.array?.compactMap { $0.string.flatMap { self[$0] } } ?? []
  }

  /// Xcode 2.4 to 16 counted up to 77; later versions go in steps of ten.
  private static func isKnown(version: Int) -> Bool {
    (39...77).contains(version) || [90, 100, 110].contains(version)
  }
}
