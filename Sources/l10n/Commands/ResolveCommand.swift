import L10nKit
import L10nOperations

extension Command {
  static var resolve: Command {
    Command(
      name: "resolve", operands: [.text("KEY", .optional)],
      summary: Phrase("Show which folder, file and text a user gets."),
      details: Phrase(
        """
        With no key or resource, it shows the localization. `--bundle` may also name a \
        built .app or .bundle. The exit status is 1 if the user would see a raw key or get no file.
        """),
      options: [.languages, .preferredLocale, .soughtResource, .argument, .device, .width, .fallback, .explain],
      examples: [
        "resolve --resource flag.png --languages fr-CA,en --explain", "resolve ducks --languages ru --arg 3",
      ]
    ) { session in
      let resolve = try Resolve(session.arguments)
      let answer = try resolve.run(session.request())
      let report = ResolveReport(question: resolve, answer: answer, console: session.console)
      for notice in answer.notices { session.console.notice(notice) }
      if session.wantsJSON {
        session.console.print(report.json.text())
      } else {
        report.print(explaining: session.arguments.has(.explain))
      }
      return answer.hasFailed ? .problemsFound : .done
    }
  }
}

extension Resolve {
  fileprivate init(_ arguments: Arguments) throws {
    let key = arguments.operands.first.map { Subject.key(Key($0)) }
    let resource = arguments.value(.soughtResource).map(Subject.resource)
    guard key == nil || resource == nil else { throw L10nError(Phrase("give either a key or --resource, not both")) }
    guard key != nil || !arguments.has(.argument) else { throw L10nError(Phrase("--arg needs a key to format")) }
    try arguments.forbid(.preferredLocale, with: [.languages])
    let lists = arguments.values(.languages) + arguments.values(.preferredLocale)
    let given = lists.flatMap { $0.split { $0 == "," || $0 == ":" || $0 == " " } }
    guard !given.isEmpty || lists.isEmpty else {
      throw L10nError(Phrase("--languages needs at least one language, such as fr-CA,en"))
    }
    self.init(
      key ?? resource ?? .localization, languages: given.isEmpty ? UserLocale.current.languages : given.map(String.init)
    )
    fallback = arguments.value(.fallback).flatMap(Localizer.Fallback.init) ?? .file
    formatter.arguments = arguments.values(.argument).map(FormatArgument.init(parsing:))
    formatter.device = arguments.value(.device)
    formatter.width = arguments.number(.width)
  }
}

extension Option {
  fileprivate static let languages: Option = Option(
    "languages", .text("A,B"), repeats: true, help: Phrase("The user's languages, best first. By default, yours."))
  fileprivate static let preferredLocale: Option = Option(
    "locale", .text("ID"), repeats: true, help: Phrase("The same as --languages."))
  fileprivate static let soughtResource: Option = Option(
    "resource", .text("NAME"), help: Phrase("Look for this image, nib or other file."))
  fileprivate static let argument: Option = Option(
    "arg", .text("VALUE"), repeats: true, help: Phrase("The next argument for the text's specifiers and plurals."))
  fileprivate static let device: Option = Option(
    "device", .choice(["iphone", "ipad", "ipod", "mac", "applewatch", "appletv", "applevision", "other"]),
    help: Phrase("Choose this device's variant."))
  fileprivate static let width: Option = Option(
    "width", .count, help: Phrase("Choose the widest variant that fits this width."))
  fileprivate static let fallback: Option = Option(
    "fallback", .choice(["file", "key"]), help: Phrase("Fall back by file, as a device does, or key by key."))
  fileprivate static let explain: Option = Option(
    "explain", help: Phrase("List each place tried, and why it won or lost."))
}
