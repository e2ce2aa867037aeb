import Foundation

extension Bytes {
  init(data: Data) {
    self.init(capacity: data.count) { target in
      data.copyBytes(to: target, count: data.count)
      return data.count
    }
  }

  init(contentsOf url: URL) throws {
    guard url.isFileURL else { throw L10nError(Phrase("%@ is not a file URL", .quoted(url.absoluteString))) }
    self = try Disk.read(url.path)
  }
}
