import Foundation

/// Why a job could not be done. Its description names each file, line and cause in English.
public struct L10nError: LocalizedError, CustomStringConvertible {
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

  /// The line of the first fault, from 1, or nil if it has no place in a text.
  public var line: Int? { causes.first?.location?.position?.line }

  /// The column of the first fault, from 1 and in UTF-8 bytes, as compilers count.
  public var column: Int? { causes.first?.location?.position?.column }

  /// Each fault on a line of its own, as `path:line:column: cause`, without the parts that do not apply.
  public var description: String {
    causes.map { cause in
      let position = cause.location?.position.map { "\($0.line):\($0.column)" }
      let place = [cause.location?.path ?? "", position ?? ""].filter { !$0.isEmpty }.joined(separator: ":")
      return (place.isEmpty ? "" : place + ": ") + cause.message.withoutCommandAdvice.description
    }.joined(separator: "\n")
  }

  public var errorDescription: String? { description }
}

extension L10nError {
  /// Wraps any error, so that code that catches one has causes to report.
  package init(_ error: any Error) {
    self = error as? L10nError ?? L10nError(Phrase("unexpected failure: %@", .text(String(describing: error))))
  }
}
