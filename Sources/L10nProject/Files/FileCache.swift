import L10nExtraction
import L10nKit

/// Reads and parses each file once. The snapshots of a project share one store, so each rereads only what differs.
package struct FileCache: Sendable {
  private struct Version: QuickHashable {
    let path: String
    let number: Int

    var quickHash: UInt64 { path.quickHash }
  }

  private final class Store: Sendable {
    let tables: Cache<Version, any TableFile> = Cache()
    let sources: Cache<Version, Result<Syntax, L10nError>> = Cache()
    let resources: Cache<Version, Result<ResourceStrings, L10nError>> = Cache()
    let lastNumber: Locked<Int> = Locked(0)
  }

  package private(set) var files: any FileSource
  private let store: Store = Store()
  /// The version of each file that differs from the first snapshot's.
  private var numbers: [String: Int] = [:]

  package init(_ files: any FileSource) {
    self.files = files
  }

  /// The cache for other files, which equal these but at `changedPaths`.
  package func updating(to files: any FileSource, changedPaths: Set<String>) -> FileCache {
    let number = store.lastNumber.withLock { last in
      last += 1
      return last
    }
    var cache = self
    cache.files = files
    for path in changedPaths { cache.numbers[path] = number }
    return cache
  }

  /// A table's file. One that cannot be read has no entries, and a finding that says why.
  package func table(_ file: TableReference) -> any TableFile { table(file) { try files.read(file.path) } }

  /// - Parameter data: Gives the file's data if that was not read yet, as it may since have been overwritten.
  func table(_ file: TableReference, data: () throws -> Bytes) -> any TableFile {
    store.tables.value(for: version(of: file.path)) {
      do {
        return file.format.fileType.init(
          path: file.path, data: try data(), locale: (file.locale ?? .base).spelling)
      } catch {
        return UnreadableFile(path: file.path, error: L10nError(error))
      }
    }
  }

  package func source(at path: String) -> Result<Syntax, L10nError> {
    store.sources.value(for: version(of: path)) { parse(path, with: Syntax.read(_:data:)) }
  }

  /// The keys of an interface file or a property list.
  package func resourceStrings(at path: String) throws -> [KeyUse] {
    try resource(at: path).get().uses
  }

  /// The hash of every text in an interface file or a property list. One that cannot be parsed does not build either,
  /// so it has none.
  package func resourceLiterals(at path: String) -> [UInt64] {
    (try? resource(at: path).get().literals) ?? []
  }

  package func bindings(at path: String) -> InterfaceBindings {
    (try? resource(at: path).get().bindings) ?? InterfaceBindings()
  }

  private func resource(at path: String) -> Result<ResourceStrings, L10nError> {
    store.resources.value(for: version(of: path)) { parse(path, with: ResourceStrings.init) }
  }

  private func version(of path: String) -> Version {
    Version(path: path, number: numbers.isEmpty ? 0 : numbers[path] ?? 0)
  }

  private func parse<Value>(_ path: String, with parser: (String, Bytes) throws -> Value) -> Result<Value, L10nError> {
    Result { try parser(path, files.read(path)) }.mapError { L10nError($0) }
  }
}
