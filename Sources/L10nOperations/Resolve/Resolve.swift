import L10nKit
import L10nProject

/// Answers which localization, file and text a user with some list of languages gets.
package struct Resolve: ProjectOperation {
  package enum Subject: Sendable {
    case localization
    case key(Key)
    case resource(String)
  }

  package struct Answer: Sendable {
    package let bundle: ResourceBundle
    package let choice: Choice
    /// The languages that would each have a match on their own.
    package var matchedLanguages: [String] = []
    package var resolution: Resolution = Resolution()
    /// What the user sees for a key, before any arguments go in.
    package var message: Message?
    /// The text with its arguments, or the form that stands for a plural without them.
    package var value: String?
    package var findings: [Finding] = []
    package var notices: [Phrase] = []
    /// Whether the user gets no file, or no text from a table where there should be one.
    package var hasFailed: Bool = false
  }

  package var subject: Subject
  package var languages: [String]
  package var fallback: Localizer.Fallback = .file
  package var formatter: MessageFormatter = MessageFormatter(arguments: [])

  package init(_ subject: Subject, languages: [String]) {
    self.subject = subject
    self.languages = languages
  }

  package func run(_ request: Request) throws -> Answer {
    let target = try LookupTarget(for: subject, in: request)
    let (bundle, table) = (target.bundle, target.table)
    let files = ShippedFiles(of: bundle, in: request)
    let resolver = Resolver(try files.index(withUnshipped: false))
    // A folder may well be named for a locale that CLDR does not know.
    for language in languages where !resolver.index.localizations.contains(language) {
      _ = try LocaleIdentifier(known: language)
    }
    var answer = trace(with: resolver, table: table, in: bundle)
    answer.matchedLanguages = languages.filter { resolver.choose(for: [$0]).preference != nil }
    switch subject {
    case .localization: break
    case .key(let key): try complete(&answer, key: key, table: table, resolver: resolver, in: request)
    case .resource(let name): complete(&answer, resource: name, resolver: resolver, in: request)
    }
    if !files.unshipped.isEmpty {
      let intended = trace(with: Resolver(try files.index(withUnshipped: true)), table: table, in: bundle)
      answer.findings = files.findings(answer: answer, intended: intended) + answer.findings
    }
    if target.isAmbiguous {
      let name = bundle.target.map { Phrase.Argument.text($0.name) } ?? .path(bundle.primaryFolder)
      answer.notices.append(Phrase("this is the answer for %@; `--bundle` asks about another bundle", name))
    }
    return answer
  }

  private func trace(with resolver: Resolver, table: String, in bundle: ResourceBundle) -> Answer {
    var answer = Answer(bundle: bundle, choice: resolver.choose(for: languages, fallback: fallback))
    switch subject {
    case .localization: break
    case .key(let key):
      answer.resolution = resolver.look(up: key, by: resolver.search(in: table, for: answer.choice, fallback: fallback))
    case .resource(let name): answer.resolution = resolver.locate(resource: name, for: answer.choice)
    }
    return answer
  }

  private func complete(
    _ answer: inout Answer, key: Key, table: String, resolver: Resolver, in request: Request
  ) throws {
    let resolution = answer.resolution
    var message = resolution.entry?.message ?? Message(text: key.text)
    answer.findings += resolution.faults
    if resolution.entry == nil {
      let missing = FailedLookup(key, table: table, answer: answer, in: request.project)
      message = missing.fallbackText ?? message
      answer.hasFailed = !missing.isIntended
      if answer.hasFailed, resolution.faults.isEmpty { answer.findings.append(missing.finding) }
    }
    let variant = formatter.variant(of: message)
    answer.message = formatter.arguments.isEmpty ? variant : nil
    answer.value =
      formatter.arguments.isEmpty
      ? variant.summary
      : try formatter.format(
        compiled: resolution.compiled ?? message.compiled, in: resolver.language(of: resolution),
        at: resolution.entry?.location)
  }

  private func complete(_ answer: inout Answer, resource name: String, resolver: Resolver, in request: Request) {
    guard let winner = answer.resolution.winner else {
      let message = Phrase("there is no resource %@ for these languages", .quoted(name))
        .suggesting(for: name, among: resolver.index.resourceNames.subtracting([name]).sorted())
      answer.findings.append(Finding(.missingResource, .error, message, at: nil))
      answer.hasFailed = true
      return
    }
    guard winner.place.role == .unlocalized, let hidden = answer.bundle.resources.first(where: { $0.name == name })
    else { return }
    let message = Phrase("this copy hides the localized ones, such as %@; remove it", .path(hidden.path))
    answer.findings.append(Finding(.shadowedResource, .warning, message, at: winner.path.map(Location.init(path:))))
  }
}
