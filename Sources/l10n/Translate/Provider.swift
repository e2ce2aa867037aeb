import L10nKit
import L10nOperations

/// The translations by the ids of a batch's units.
typealias Reply = Result<[String: String], ProviderFailure>

/// A service or a program that translates.
protocol Provider: Sendable {
  var limits: TranslationBatch.Limits { get }
  /// Whether it can be told what was wrong with an answer, so that asking again may give a better one.
  var takesReasons: Bool { get }

  /// Why it cannot translate between two languages, if that is known beforehand.
  func refusal(from source: LocaleName, to target: LocaleName) -> Phrase?

  /// Sends a request for the first batch, and may go on to the others in their order.
  /// - Returns: A reply for each batch that was sent.
  func translate(_ batches: [TranslationBatch], until isCancelled: @escaping () -> Bool) -> [Reply]
}

extension Provider {
  var takesReasons: Bool { true }

  func refusal(from source: LocaleName, to target: LocaleName) -> Phrase? { nil }
}

/// Why a request gave no translations.
struct ProviderFailure: Error {
  /// What follows from it.
  enum Kind: Equatable {
    /// The same request may succeed later, after the seconds that the service names.
    case temporary(wait: Double?)
    /// A smaller one may succeed.
    case tooLarge
    /// The answer was of no use or did not come in time. It may have been paid for, so it is not asked for again.
    case unusable
    /// This request was not carried out.
    case refused
    /// No request can succeed, so the run ends.
    case fatal
  }

  let kind: Kind
  let reason: Phrase

  init(_ kind: Kind, _ reason: Phrase) {
    self.kind = kind
    self.reason = reason
  }

  static var endlessAnswer: ProviderFailure {
    let limit = ProviderSettings.answerLimitInBytes >> 20
    return ProviderFailure(.unusable, Phrase("the answer is longer than the limit of %lld MB", .number(limit)))
  }

  static func timeOut(after seconds: Int) -> ProviderFailure {
    ProviderFailure(.unusable, Phrase("no answer came within %lld s; --timeout allows more", .number(seconds)))
  }
}

/// What the command line and the project say about the translations, whoever makes them.
struct ProviderSettings: Sendable {
  /// The most that an answer may hold, so that a service that never ends cannot fill the memory.
  static let answerLimitInBytes: Int = 16 << 20

  /// The text of `TRANSLATION.md`.
  var guidance: String?
  /// `more` or `less`.
  var formality: String?
  var timeoutInSeconds: Int = 300
}
