import Foundation
import Testing

struct CompletionsTests {
  private static func isInstalled(_ program: String) -> Bool {
    (try? ScratchFolder().run(["sh", "-c", "command -v " + program]).status) == 0
  }

  private static let cases: [(line: String, offers: [String])] = [
    ("l10n conv", ["convert"]), ("l10n fmt --so", ["--sort"]), ("l10n convert --to x", ["xml"]),
    ("l10n rules ignored-", ["ignored-tail"]), ("l10n convert no", ["notes.plist"]), ("l10n get no", []),
  ]

  private func folder(with script: String) throws -> ScratchFolder {
    let app = try ScratchFolder(["notes.plist": ""])
    try app.write(["script": app.l10n("completions", script).output])
    return app
  }

  @Test(.enabled(if: isInstalled("bash")), arguments: cases)
  func bashCompletes(line: String, offers: [String]) throws {
    let program = #". ./script; COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _l10n; echo "${COMPREPLY[*]}""#
    #expect(try folder(with: "bash").run(["bash", "-c", program, line]).output == offers.joined(separator: " ") + "\n")
  }

  @Test(.enabled(if: isInstalled("fish")), arguments: cases)
  func fishCompletes(line: String, offers: [String]) throws {
    let result = try folder(with: "fish").run(["fish", "--no-config", "-c", "source script; complete -C '\(line)'"])
    #expect(result.output.split(separator: "\n").map { String($0.prefix { $0 != "\t" }) } == offers)
  }

  /// Zsh completes only in a terminal, so here a stand-in for `_arguments` shows what it is handed.
  @Test(.enabled(if: isInstalled("zsh")))
  func zshIsHandedTheCommandsOptions() throws {
    let program = "compdef() {}; _arguments() { print -rl -- $@ }; . ./script; words=(l10n fmt x); CURRENT=3; _l10n"
    let output = try folder(with: "zsh").run(["zsh", "-fc", program]).output
    #expect(output.contains("\n*--encoding=[Store the files in this encoding.]: :(utf-8 utf-16 "))
    #expect(output.hasSuffix("\n*:PATH:_files\n"))
  }

  @Test func theManPageEscapesWhatRoffWouldChange() throws {
    let page = try ScratchFolder().l10n("completions", "man").output
    #expect(page.contains(".SS l10n fmt [PATH...]\n") && page.contains(".TP\n\\fB\\-\\-dry\\-run\\fR\n"))
    #expect(!page.contains("`") && !page.contains("\n'"))
  }

  @Test func anUnknownShellGetsASuggestion() throws {
    #expect(try ScratchFolder().l10n("completions", "bsah", status: 2).errors.contains("did you mean \"bash\""))
  }
}
