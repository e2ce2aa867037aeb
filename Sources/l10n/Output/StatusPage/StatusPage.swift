import L10nKit
import L10nOperations

/// One self-contained page on which people see a project's progress and review its translations. The data is JSON
/// inside it, from which its script draws.
struct StatusPage {
  private let status: ProjectProgress
  private let title: String
  private let data: StatusPageData
  private let console: Console

  init(_ status: ProjectProgress, findings: [Finding], of request: Request, console: Console) throws {
    self.status = status
    self.console = console
    title = Path.name(request.root)
    data = StatusPageData(status, findings: findings, context: try ReviewContext(of: request), console: console)
  }

  var html: String {
    let sum = Tally(summing: status.locales.filter { !$0.isStray }.map(\.tally))
    let base = status.baseLanguage.identifier?.displayName(in: console.localizer.language)
    let subtitle = Phrase("Translation progress from %@", .text(base ?? status.baseLanguage.spelling))
    // No text of a user's can end the element or start a comment in it once every "<" is an escape.
    let json = Bytes(data.json.text(.compact)).replacing("<", with: "\\u003c").string
    return """
      <!doctype html>
      <html lang="\(console.localizer.language)">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; \
      script-src 'unsafe-inline'">
      <title>\(XMLEscaping.text(title)) · \(text(subtitle))</title>
      <style>
      \(Self.style)
      </style>
      <header>
        <hgroup><h1>\(XMLEscaping.text(title))</h1><p>\(text(subtitle))</p></hgroup>
        \(figure(sum.translated, Phrase("Translated"), class: "translated dot"))
        \(figure(sum.review, Phrase("To review"), class: "review dot"))
        \(figure(sum.missing, Phrase("Missing"), class: "missing dot"))
        \(figure(sum.wordsLeft, Phrase("Words left"), class: "words"))
      </header>
      <noscript><p>\(text(Phrase("The rest of this page needs JavaScript.")))</p></noscript>
      <section id="overview"><table id="map"></table></section>
      <section id="errors" hidden></section>
      <section>
        \(filterForm)
        <div id="list"></div>
        <p id="nothing" hidden>\(text(Phrase("No entry matches.")))</p>
        <div id="more"></div>
      </section>
      \(footer)
      <script type="application/json" id="data">\(json)</script>
      <script>
      \(Self.textScript)
      \(Self.workScript)
      \(Self.rowScript)
      \(Self.script)
      </script>
      </html>

      """
  }

  private var filterForm: String {
    let search = text(Phrase("Search keys, texts and findings"))
    let states = [
      ("", Phrase("All entries")), ("rmc", Phrase("Left to do")), ("mc", Phrase("Missing")), ("r", Phrase("To review")),
      ("t", Phrase("Translated")), ("findings", Phrase("With findings")), ("mine", Phrase("Changed by you")),
    ]
    return """
      <form name="filter">
          <input type="search" name="search" dir="auto" placeholder="\(search)" aria-label="\(search)">
          \(menu("locale", Phrase("Language"), [("", Phrase("All languages"))]))
          \(menu("table", Phrase("Table"), [("", Phrase("All tables"))]))
          \(menu("state", Phrase("State"), states))
          <output class="count" id="count"></output>
        </form>
      """
  }

  private var footer: String {
    let keys = [
      ("↑ ↓", Phrase("Move")), ("E", Phrase("Edit")), ("A", Phrase("Approve")), ("R", Phrase("Reject")),
      ("U", Phrase("Undo")), ("⇧ ↵", Phrase("New line")), ("/", Phrase("Search")),
    ]
    return """
      <footer>
        <p id="unsaved" class="finding error" role="alert" hidden></p>
        <p class="keys">\(keys.map { "<span><kbd>\($0)</kbd> \(text($1))</span>" }.joined())</p>
        <button id="discard">\(text(Phrase("Discard")))</button>
        <button id="download">\(text(Phrase("Download your changes"))) <b id="changes"></b></button>
      </footer>
      """
  }

  private func menu(_ name: String, _ label: Phrase, _ options: [(value: String, title: Phrase)]) -> String {
    let items = options.map { "<option value=\"\($0.value)\">\(text($0.title))</option>" }
    return "<select name=\"\(name)\" aria-label=\"\(text(label))\">\(items.joined())</select>"
  }

  private func figure(_ number: Int, _ label: Phrase, class style: String) -> String {
    let digits = console.localizer.language.formatted(number: Double(number))
    return "<p><strong>\(digits)</strong><span class=\"\(style)\">\(text(label))</span></p>"
  }

  private func text(_ phrase: Phrase) -> String { XMLEscaping.attribute(console.say(phrase)) }
}
