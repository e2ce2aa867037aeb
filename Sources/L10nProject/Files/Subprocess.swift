import Foundation
import L10nKit

/// Runs a program to its end. Foundation's `Process` waits on a run loop, which costs more than git takes.
package enum Subprocess {
  package struct Result: Sendable {
    /// The exit status, or as in a shell, 128 plus the signal that ended the program.
    package let status: Int32
    package let output: Bytes
    package let errors: Bytes

    var succeeded: Bool { status == 0 }
  }

  /// Held while a new pipe could still leak into a program that another thread starts.
  private static let launching: Locked<Void> = Locked(())

  package static func run(_ command: [String], environment: [String: String], input: Bytes?) throws -> Result {
    func failure(_ code: Int32) -> L10nError {
      L10nError(Phrase("%@ cannot be run: %@", .text(command[0]), Disk.cause(code)))
    }
    // Input comes from a nameless file, so neither side ever waits for the other to read.
    guard let feed = input == nil ? fopen("/dev/null", "r") : tmpfile() else { throw failure(errno) }
    defer { fclose(feed) }
    guard Disk.write(input ?? Bytes(), to: fileno(feed)) else { throw failure(errno) }
    lseek(fileno(feed), 0, SEEK_SET)
    var (output, errors): ([Int32], [Int32]) = ([-1, -1], [-1, -1])
    defer { for descriptor in [output[0], errors[0]] { close(descriptor) } }
    var process: pid_t = 0
    let code: Int32 = launching.withLock { _ in
      defer { for descriptor in [output[1], errors[1]] { close(descriptor) } }
      guard pipe(&output) == 0, pipe(&errors) == 0 else { return errno }
      return spawn(&process, command, environment, streams: [fileno(feed), output[1], errors[1]])
    }
    guard code == 0 else { throw failure(code) }
    let streams = drain([output[0], errors[0]])
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0 && errno == EINTR {}
    let signal = status & 0x7F
    return Result(status: signal == 0 ? status >> 8 & 0xFF : 128 + signal, output: streams[0], errors: streams[1])
  }

  private static func spawn(
    _ process: inout pid_t, _ command: [String], _ environment: [String: String], streams: [Int32]
  ) -> Int32 {
    #if canImport(Darwin)
      var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
    #else
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    // Worker threads block signals, and a program that inherited their mask could not be interrupted.
    var blocked = sigset_t()
    sigemptyset(&blocked)
    posix_spawnattr_setsigmask(&attributes, &blocked)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    for (number, descriptor) in streams.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, descriptor, Int32(number))
    }
    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) }
    let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0.key)=\($0.value)") }
    defer { for text in arguments + variables { free(text) } }
    return posix_spawnp(&process, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
  }

  /// Reads all pipes to their ends at once, so that none fills up and stalls the program.
  private static func drain(_ descriptors: [Int32]) -> [Bytes] {
    var waiting = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    var chunks: [[Bytes]] = descriptors.map { _ in [] }
    let chunkSize = 1 << 16
    while waiting.contains(where: { $0.fd >= 0 }) {
      guard poll(&waiting, nfds_t(descriptors.count), -1) >= 0 else {
        if errno == EINTR { continue } else { break }
      }
      for index in waiting.indices where waiting[index].revents != 0 {
        let chunk = Bytes(capacity: chunkSize) { max(read(descriptors[index], $0, chunkSize), 0) }
        // The copy gives back the unused part of the buffer.
        if chunk.isEmpty { waiting[index].fd = -1 } else { chunks[index].append(Bytes(joining: [chunk])) }
      }
    }
    return chunks.map(Bytes.init(joining:))
  }
}
