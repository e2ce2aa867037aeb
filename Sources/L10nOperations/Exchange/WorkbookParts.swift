import Foundation
import L10nKit
import L10nProject

/// Unpacks a workbook, with one run of `unzip` at most.
enum WorkbookParts {
  private static let commandNotFound: Int32 = 127
  /// Screenshots for translators may be larger than all the rest.
  private static let pictures: String = "/media/"

  /// By their names in lower case.
  static func of(_ archive: Bytes, at path: String) throws -> [String: Bytes] {
    func error(_ message: Phrase) -> L10nError { L10nError(message, at: Location(path: path)) }
    guard let files = ZipDirectory.files(in: archive)?.filter({ !$0.name.contains(pictures) }) else {
      throw error(WorkbookReader.damage)
    }
    let size = files.reduce(0) { min($0 + $1.size, Limits.fileSize + 1) }
    guard size <= Limits.fileSize else { throw error(Limits.expandsTooFar) }
    var parts = files.compactMap(\.data)
    if parts.count < files.count {
      // The archive goes in as standard input, since `unzip` would take a path such as `de [final].xlsx` for a pattern.
      let result = try Subprocess.run(
        ["/bin/sh", "-c", #"exec unzip -p -P "" /dev/stdin -x "$1" < "$0""#, path, "*\(pictures)*"],
        environment: ProcessInfo.processInfo.environment.filter { $0.key == "PATH" }, input: nil, outputLimit: size)
      guard result.status != commandNotFound else {
        throw error(Phrase("reading a workbook needs the program unzip; install it, or save the sheet as CSV UTF-8"))
      }
      guard result.status == 0, result.output.count == size else { throw error(WorkbookReader.damage) }
      // It prints them one after the other.
      var end = 0
      parts = files.map { file in
        end += file.size
        return result.output.slice(end - file.size..<end)
      }
    }
    return Dictionary(zip(files.map { $0.name.lowercased() }, parts)) { first, _ in first }
  }
}
