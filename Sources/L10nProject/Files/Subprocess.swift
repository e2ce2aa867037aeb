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
  private static let stopCheckInMilliseconds: Int32 = 50
  private static let chunkSize: Int = 1 << 16
  /// How much of its standard error is kept at least, from the end, where a program names the cause.
  private static let errorLimit: Int = 1 << 20

  /// - Parameters:
  ///   - input: It goes through a pipe and never into a file, as it may hold a secret.
  ///   - outputLimit: The program is killed once it has printed more bytes than this.
  ///   - shouldStop: Is asked again and again. Once it is true, the program and all that it started are killed. Such
  ///     a program has its own process group, so Ctrl-C reaches it only in this way.
  package static func run(
    _ command: [String], environment: [String: String], input: Bytes?, outputLimit: Int = .max,
    until shouldStop: (() -> Bool)? = nil
  ) throws -> Result {
    var (feed, output, errors): ([Int32], [Int32], [Int32]) = ([-1, -1], [-1, -1], [-1, -1])
    // The input's reading end stays open here, so a program that exits without reading raises no SIGPIPE.
    defer { for descriptor in feed + [output[0], errors[0]] { close(descriptor) } }
    var process: pid_t = 0
    let code: Int32 = launching.withLock { _ in
      defer { for descriptor in [output[1], errors[1]] { close(descriptor) } }
      guard pipe(&feed) == 0, pipe(&output) == 0, pipe(&errors) == 0 else { return errno }
      for descriptor in feed + output + errors where descriptor > STDERR_FILENO {
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
      }
      _ = fcntl(feed[1], F_SETFL, O_NONBLOCK)
      return spawn(
        &process, command, environment, streams: [feed[0], output[1], errors[1]], isOwnGroup: shouldStop != nil)
    }
    guard code == 0 else { throw L10nError(Phrase("%@ cannot be run: %@", .text(command[0]), Disk.cause(code))) }
    let streams = exchange(input ?? Bytes(), through: &feed[1], reading: [output[0], errors[0]]) {
      $0 > outputLimit || shouldStop?() == true
    }
    if streams[0].count > outputLimit { kill(process, SIGKILL) }
    return Result(status: wait(for: process, until: shouldStop), output: streams[0], errors: streams[1])
  }

  private static func spawn(
    _ process: inout pid_t, _ command: [String], _ environment: [String: String], streams: [Int32], isOwnGroup: Bool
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
    posix_spawnattr_setpgroup(&attributes, 0)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | (isOwnGroup ? POSIX_SPAWN_SETPGROUP : 0)))
    for (number, descriptor) in streams.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, descriptor, Int32(number))
    }
    let arguments: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) }
    let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0.key)=\($0.value)") }
    defer { for text in arguments + variables { free(text) } }
    return posix_spawnp(&process, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
  }

  /// Writes the input and reads the other pipes to their ends, all at once, so that none fills up and stalls the
  /// program. It closes `feed`.
  private static func exchange(
    _ input: Bytes, through feed: inout Int32, reading descriptors: [Int32],
    until shouldStop: (_ outputCount: Int) -> Bool
  ) -> [Bytes] {
    var readers = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    var chunks: [[Bytes]] = descriptors.map { _ in [] }
    var (unsent, outputCount, errorCount) = (input, 0, 0)
    func closeFeed() {
      close(feed)
      feed = -1
    }
    defer { closeFeed() }
    while readers.contains(where: { $0.fd >= 0 }), !shouldStop(outputCount) {
      if unsent.isEmpty, feed >= 0 { closeFeed() }
      var waiting = readers + [pollfd(fd: feed, events: Int16(POLLOUT), revents: 0)]
      guard poll(&waiting, nfds_t(readers.count + 1), stopCheckInMilliseconds) >= 0 else {
        if errno == EINTR { continue } else { break }
      }
      if waiting[readers.count].revents != 0 {
        let count = unsent.withUnsafeBufferPointer { [feed] in write(feed, $0.baseAddress, $0.count) }
        unsent = unsent.slice(max(count, 0)..<unsent.count)
      }
      for index in readers.indices where waiting[index].revents != 0 {
        let chunk = Bytes(capacity: chunkSize) { max(read(descriptors[index], $0, chunkSize), 0) }
        if index == 0 { outputCount += chunk.count } else { errorCount += chunk.count }
        // The copy gives back the unused part of the buffer.
        if chunk.isEmpty { readers[index].fd = -1 } else { chunks[index].append(Bytes(joining: [chunk])) }
      }
      if errorCount > 2 * errorLimit {
        chunks[1] = [Bytes(joining: chunks[1]).slice(errorCount - errorLimit..<errorCount)]
        errorCount = errorLimit
      }
    }
    return chunks.map(Bytes.init(joining:))
  }

  private static func wait(for process: pid_t, until shouldStop: (() -> Bool)?) -> Int32 {
    var status: Int32 = 0
    while true {
      if shouldStop?() == true { kill(-process, SIGKILL) }
      let result = waitpid(process, &status, shouldStop == nil ? 0 : WNOHANG)
      guard result == 0 || (result < 0 && errno == EINTR) else { break }
      usleep(1000)
    }
    let signal = status & 0x7F
    return signal == 0 ? status >> 8 & 0xFF : 128 + signal
  }
}
