import Foundation
import L10nKit

/// Standard output and standard error: buffering, color, and the user's language.
final class Console {
  enum Stream {
    case output, error
  }

  enum Style: String {
    case bold = "1"
    case faint = "2"
    case red = "31"
    case green = "32"
    case yellow = "33"
    case cyan = "36"
  }

  private static let bufferSize: Int = 1 << 16

  /// Paths are shown relative to this folder.
  var workingFolder: String = FileManager.default.currentDirectoryPath
  var isQuiet: Bool = false
  let isTerminal: Bool
  /// What a console that captures has got so far, by descriptor.
  private var captured: [Int32: [UInt8]]?
  private(set) lazy var localizer: PhraseLocalizer = PhraseLocalizer()
  private var colorsOutput: Bool = false
  private var colorsErrors: Bool = false
  private var pending: [UInt8] = []
  private(set) var progress: ProgressLine?
  private var writeFailure: Int32?

  init() {
    isTerminal = isatty(STDOUT_FILENO) == 1
    if Self.allowsColor { (colorsOutput, colorsErrors) = (isTerminal, isatty(STDERR_FILENO) == 1) }
  }

  /// A console for a program to read: it keeps what it gets, in English and without color.
  init(capturingIn folder: String) {
    (isTerminal, captured, workingFolder) = (false, [:], folder)
    localizer = .english
  }

  func capturedData(of stream: Stream) -> Bytes {
    flush()
    return Bytes(captured?[stream == .output ? STDOUT_FILENO : STDERR_FILENO] ?? [])
  }

  /// The terminal's width in columns.
  var width: Int {
    var size = winsize()
    if isTerminal, ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 {
      return max(Int(size.ws_col), 40)
    }
    return 100
  }

  func choose(color: String?) {
    if let color, color != "auto" { (colorsOutput, colorsErrors) = (color == "always", color == "always") }
  }

  func say(_ phrase: Phrase) -> String { localizer.say(phrase, relativeTo: workingFolder) }

  /// A path as the user would type it.
  func show(_ path: String) -> String { Path.relative(path, to: workingFolder).escapingControls }

  func styled(_ text: String, _ style: Style, on stream: Stream = .output) -> String {
    (stream == .output ? colorsOutput : colorsErrors) ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }

  func print(_ line: String, to stream: Stream = .output) {
    guard stream == .output else {
      flush()
      return send(Bytes(line + "\n"), to: STDERR_FILENO)
    }
    pending.append(contentsOf: line.utf8)
    pending.append(.newline)
    if pending.count > Self.bufferSize { flush() }
  }

  /// Writes data, such as a user's text or a diff. A terminal gets its control characters spelled out.
  func write(_ text: String) {
    pending.append(contentsOf: (isTerminal ? text.escapingControlsWithinLines : text).utf8)
  }

  /// Writes a file's raw data.
  func write(_ data: Bytes) {
    guard !isTerminal else { return write(data.string) }
    flush()
    send(data, to: STDOUT_FILENO)
  }

  /// Tells what was skipped or is left to do, on standard error.
  func notice(_ phrase: Phrase) {
    guard !isQuiet else { return }
    print(styled("note: ", .cyan, on: .error) + say(phrase).escapingControlsWithinLines, to: .error)
  }

  /// From now until the first output, work that lasts over a second shows on a terminal.
  func startProgress(for command: String) {
    guard !isQuiet, isatty(STDERR_FILENO) == 1, Self.environment("TERM") != "dumb" else { return }
    progress = ProgressLine(label: "l10n \(command)")
  }

  /// Writes what is pending. A reader that went away is no failure, but a full disk is.
  func close(_ status: ExitStatus) -> ExitStatus {
    flush()
    guard let code = writeFailure, code != EPIPE else { return status }
    ErrorReport.print(
      L10nError(Phrase("the output could not be written: %@", .text(String(cString: strerror(code))))), to: self)
    return .failed
  }

  private static var allowsColor: Bool { environment("NO_COLOR")?.isEmpty != false && environment("TERM") != "dumb" }

  private static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

  private func flush() {
    progress?.stop()
    progress = nil
    if !pending.isEmpty { send(Bytes(pending), to: STDOUT_FILENO) }
    pending.removeAll(keepingCapacity: true)
  }

  private func send(_ data: Bytes, to descriptor: Int32) {
    guard captured == nil else {
      captured?[descriptor, default: []] += data
      return
    }
    guard descriptor != STDOUT_FILENO || writeFailure == nil else { return }
    if !Disk.write(data, to: descriptor), descriptor == STDOUT_FILENO { writeFailure = errno }
  }
}
