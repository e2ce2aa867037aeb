import Foundation
import L10nKit
import L10nOperations
import L10nProject

/// A command of the user's, which reads one batch as JSON and prints its translations.
struct CommandProvider: Provider {
  /// What a shell exits with if it cannot find or start a program.
  private static let statusesOfShell: Set<Int32> = [126, 127]

  let limits: TranslationBatch.Limits = TranslationBatch.Limits(texts: 200, bytes: 50_000)
  let command: String
  let workingFolder: String
  let settings: ProviderSettings

  func translate(_ batches: [TranslationBatch], until isCancelled: @escaping () -> Bool) -> [Reply] {
    batches.prefix(1).map { run(on: $0, until: isCancelled) }
  }

  private func run(on batch: TranslationBatch, until isCancelled: @escaping () -> Bool) -> Reply {
    let request = JSONValue(present: [
      "source": JSONValue(batch.source.spelling), "target": JSONValue(batch.target.spelling),
      "guidance": JSONValue(settings.guidance), "formality": settings.formality.map { JSONValue($0) },
      "glossary": batch.termsJSON, "examples": batch.examplesJSON,
      "units": JSONValue(batch.units.map { $0.json(withNulls: true) }),
    ])
    let deadline = ContinuousClock.now + .seconds(settings.timeoutInSeconds)
    let result: Subprocess.Result
    do {
      result = try Subprocess.run(
        ["/bin/sh", "-c", #"cd "$0" && exec /bin/sh -c "$1""#, workingFolder, command],
        environment: ProcessInfo.processInfo.environment, input: Bytes(request.text(.compact) + "\n"),
        outputLimit: ProviderSettings.answerLimitInBytes
      ) { isCancelled() || ContinuousClock.now > deadline }
    } catch {
      return .failure(ProviderFailure(.fatal, L10nError(error).causes[0].message))
    }
    guard result.output.count <= ProviderSettings.answerLimitInBytes else { return .failure(.endlessAnswer) }
    guard result.status != 0 else { return Self.translations(in: result.output) }
    guard ContinuousClock.now <= deadline else { return .failure(.timeOut(after: settings.timeoutInSeconds)) }
    let lastLine = result.errors.string.split(whereSeparator: \.isNewline).last.map { ": " + $0 } ?? ""
    let reason = Phrase("the command failed (%@)", .remark("exit \(result.status)\(lastLine)"))
    return .failure(ProviderFailure(Self.statusesOfShell.contains(result.status) ? .fatal : .refused, reason))
  }

  static func translations(in answer: Bytes) -> Reply {
    JSONValue(answer: answer)?["translations"]?.texts.map(Reply.success)
      ?? .failure(ProviderFailure(.unusable, Phrase("the command did not print a JSON object with \"translations\"")))
  }
}
