import Foundation
import L10nKit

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
