import Foundation
import L10nKit
import L10nOperations

/// A service or a program that translates.
protocol Provider: Sendable {
  var limits: TranslationBatch.Limits { get }
  /// Whether it can be told what was wrong with an answer, so that asking again may give a better one.
  var takesReasons: Bool { get }

  /// Why it cannot translate between two languages, if that is known beforehand.
  func refusal(from source: LocaleName, to target: LocaleName) -> Phrase?

  /// Sends one request, and returns the translations by the ids of the batch's units.
  func translate(_ batch: TranslationBatch, until isCancelled: @escaping () -> Bool) throws(ProviderFailure) -> [String:
    String]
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

/// The keys of the services, which come from the environment and go nowhere but into a header.
enum APIKey: String, CaseIterable {
  case deepL = "DEEPL_API_KEY"
  case openAI = "OPENAI_API_KEY"

  /// Local servers take any word for a key, and a translation may well hold that word.
  private static let shortestSecret: Int = 8
  private static let values: [APIKey: String] = Dictionary(
    uniqueKeysWithValues: allCases.compactMap { key in
      ProcessInfo.processInfo.environment[key.rawValue].flatMap { $0.trimmed.isEmpty ? nil : (key, $0.trimmed) }
    })

  var value: String? { Self.values[self] }

  /// A service's or a command's message without the keys, which some repeat in their errors.
  static func hiding(in message: String) -> String { values.values.reduce(message) { $0.replacing($1, with: "…") } }

  static func isRevealed(by translation: String) -> Bool {
    values.values.contains { key in
      key.utf8.count >= shortestSecret && translation.utf8.count >= key.utf8.count
        && translation.utf8.contains(key.utf8)
    }
  }
}

extension Phrase.Argument {
  /// What a service or a command said about a failure.
  static func remark(_ message: String) -> Phrase.Argument {
    .text(APIKey.hiding(in: message).trimmed.shortened(to: 300).escapingControls)
  }
}
