/// Why a job could not be done. Its description names each file, line and cause in English.
public struct L10nError: Error, CustomStringConvertible {
  package struct Cause: Sendable {
    package let message: Phrase
    package let location: Location?

    package init(_ message: Phrase, at location: Location? = nil) {
      self.message = message
      self.location = location
    }
  }

  package let causes: [Cause]

  package init(causes: [Cause]) {
    self.causes = causes
  }

  package init(_ message: Phrase, at location: Location? = nil) {
    causes = [Cause(message, at: location)]
  }

  public var description: String {
    causes.map { cause in
      guard let location = cause.location else { return cause.message.description }
      let position = location.position.map { ":\($0.line):\($0.column)" } ?? ""
      return "\(location.path)\(position): \(cause.message)"
    }.joined(separator: "\n")
  }
}

extension L10nError {
  /// Wraps any error, so that code that catches one has causes to report.
  package init(_ error: any Error) {
    self = error as? L10nError ?? L10nError(Phrase("unexpected failure: %@", .text(String(describing: error))))
  }
}
