import Foundation
import L10nKit

/// Reads a pipe or a terminal, whole or line by line, and never holds more than a limit.
struct StreamReader {
  enum Line {
    case text(Bytes)
    /// It was read to its end and dropped.
    case tooLong
  }

  private static let chunkSize: Int = 1 << 16

  private let descriptor: Int32
  /// What was read and not yet handed out.
  private var rest: Bytes = Bytes()

  init(_ descriptor: Int32) {
    self.descriptor = descriptor
  }

  func whole(named path: String) throws -> Bytes {
    var data: [UInt8] = []
    while let chunk = try chunk() {
      data += chunk
      guard data.count <= Limits.fileSize else { throw Disk.tooLarge(path) }
    }
    return Bytes(data)
  }

  /// The next line without its line feed, or nil at the end of the stream.
  mutating func line(atMost limit: Int) throws -> Line? {
    var (line, length) = ([UInt8](), 0)
    while let data = try rest.isEmpty ? chunk() : rest {
      let end = data.offset(of: .newline)
      length += end ?? data.count
      if length <= limit { data.append(0..<(end ?? data.count), to: &line) }
      rest = end.map { data.slice($0 + 1..<data.count) } ?? Bytes()
      if end != nil { return length <= limit ? .text(Bytes(line)) : .tooLong }
    }
    return length == 0 ? nil : length <= limit ? .text(Bytes(line)) : .tooLong
  }

  private func chunk() throws -> Bytes? {
    let data = try Bytes(capacity: Self.chunkSize) { buffer in
      while true {
        let count = read(descriptor, buffer, Self.chunkSize)
        if count >= 0 { return count }
        guard errno == EINTR || errno == EAGAIN else {
          throw L10nError(Phrase("the input could not be read: %@", Disk.cause(errno)))
        }
        // Another program may have made a shared pipe or terminal non-blocking.
        var waiting = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
        poll(&waiting, 1, -1)
      }
    }
    return data.isEmpty ? nil : data
  }
}
