import Foundation
import L10nKit
import L10nOperations

/// Makes the provider that the command line asks for. No file has a say in it, so a cloned project cannot choose where
/// a key goes or what runs.
struct ProviderChoice {
  static let options: [Option] = [.provider, .url, .model, .command, .formality, .timeout]

  let arguments: Arguments
  /// False if nothing will be sent.
  let needsKey: Bool

  /// Nil for `--provider memory`.
  func provider(for request: Request, in workingFolder: String) throws -> (any Provider)? {
    guard arguments.has(.provider) != arguments.has(.command) else {
      throw L10nError(Phrase("say who translates, with either --provider deepl|openai|memory or --command CMD"))
    }
    var settings = ProviderSettings(formality: arguments.value(.formality))
    settings.timeoutInSeconds = try arguments.count(.timeout, atMost: 86_400) ?? settings.timeoutInSeconds
    switch arguments.value(.provider) {
    case "deepl":
      try refuse([.model])
      return try DeepLProvider(url: arguments.value(.url), key: key(.deepL, isRequired: true), settings: settings)
    case "openai":
      guard let model = arguments.value(.model) else { throw L10nError(Phrase("--provider openai needs --model NAME")) }
      let inherited = ProcessInfo.processInfo.environment["OPENAI_BASE_URL"].flatMap { $0.isEmpty ? nil : $0 }
      let url = arguments.value(.url) ?? inherited
      settings.guidance = try Translate.guidance(in: request)
      // A server of one's own may need no key.
      return try ChatProvider(url: url, key: key(.openAI, isRequired: url == nil), model: model, settings: settings)
    default:
      try refuse([.url, .model])
      guard let command = arguments.value(.command) else { return nil }
      settings.guidance = try Translate.guidance(in: request)
      return CommandProvider(command: command, workingFolder: workingFolder, settings: settings)
    }
  }

  private func key(_ key: APIKey, isRequired: Bool) throws -> String? {
    guard key.value == nil, isRequired, needsKey else { return key.value }
    throw L10nError(Phrase("put the key of your account into the environment variable %@", .text(key.rawValue)))
  }

  private func refuse(_ options: [Option]) throws {
    guard let option = options.first(where: arguments.has) else { return }
    throw L10nError(Phrase("this provider has no use for %@", .text("--" + option.name)))
  }
}

extension Arguments {
  /// The value of an option that takes a number from 1.
  func count(_ option: Option, atMost limit: Int) throws -> Int? {
    guard let text = value(option) else { return nil }
    guard let number = Int(text), (1...limit).contains(number) else {
      throw L10nError(
        Phrase("%@ takes a number from 1 to %lld, not %@", .text("--" + option.name), .number(limit), .quoted(text)))
    }
    return number
  }
}

extension Option {
  fileprivate static let provider: Option = Option(
    "provider", .choice(["deepl", "openai", "memory"]),
    help: Phrase("Who translates. `memory` only reuses the project's own translations."))
  fileprivate static let url: Option = Option(
    "url", .text("URL"), help: Phrase("Another host for DeepL, or any server that is compatible with OpenAI's."))
  fileprivate static let model: Option = Option("model", .text("NAME"), help: Phrase("The model, for `openai`."))
  fileprivate static let command: Option = Option(
    "command", .text("CMD"), help: Phrase("Translate by this shell command, which reads and prints JSON."))
  fileprivate static let formality: Option = Option(
    "formality", .choice(["more", "less"]), help: Phrase("Address the reader formally or informally."))
  fileprivate static let timeout: Option = Option(
    "timeout", .text("SECONDS"), help: Phrase("Give a request up after this time, and not after 300 seconds."))
}
