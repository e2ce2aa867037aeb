import Foundation
import L10nKit

/// A spinner with the time so far on standard error, which appears only after a second.
final class ProgressLine {
  private enum State {
    case waiting, shown, stopped
  }

  private static let frames: [Character] = Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
  private let state: Locked<State> = Locked(.waiting)

  init(label: String) {
    // A thread of its own, as the work keeps all of Dispatch's busy.
    Thread.detachNewThread { [state] in
      Thread.sleep(forTimeInterval: 1)
      for tick in 10... {
        let isRunning = state.withLock { state in
          guard state != .stopped else { return false }
          state = .shown
          Self.draw("\(Self.frames[tick % Self.frames.count]) \(label) \(tick / 10) s")
          return true
        }
        guard isRunning else { return }
        Thread.sleep(forTimeInterval: 0.1)
      }
    }
  }

  func stop() {
    state.withLock { state in
      if state == .shown { Self.draw("") }
      state = .stopped
    }
  }

  private static func draw(_ line: String) {
    try? FileHandle.standardError.write(contentsOf: Data("\r\u{1B}[K\(line)".utf8))
  }
}
