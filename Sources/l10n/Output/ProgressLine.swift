import Foundation
import L10nKit

/// A spinner with the time so far, and a bar for work of known size, on standard error. It appears after a second.
final class ProgressLine {
  private enum State {
    case waiting, shown, stopped
  }

  private static let frames: [Character] = Array("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
  private static let barWidth: Int = 24
  private let state: Locked<State> = Locked(.waiting)
  private let bar: Locked<String> = Locked("")

  init(label: String) {
    // A thread of its own, as the work keeps all of Dispatch's busy.
    Thread.detachNewThread { [state, bar] in
      Thread.sleep(forTimeInterval: 1)
      for tick in 10... {
        let isRunning = state.withLock { state in
          guard state != .stopped else { return false }
          state = .shown
          Self.draw("\(Self.frames[tick % Self.frames.count]) \(label) \(bar.withLock { $0 })\(tick / 10) s")
          return true
        }
        guard isRunning else { return }
        Thread.sleep(forTimeInterval: 0.1)
      }
    }
  }

  func show(done: Int, of total: Int) {
    let filled = min(done * Self.barWidth / max(total, 1), Self.barWidth)
    let cells = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barWidth - filled)
    bar.withLock { $0 = "\(cells) \(done)/\(total) " }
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
