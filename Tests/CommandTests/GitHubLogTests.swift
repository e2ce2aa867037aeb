import Testing

struct GitHubLogTests {
  @Test func errorsBeyondTheTenAnnotationsNameTheirPlace() throws {
    func table(_ text: String) -> String { (1...11).map { "k\($0) = \"\(text)\";\n" }.joined() }
    let app = try ScratchFolder([english: table("Hi %@"), german: table("Hallo %d")])
    let lines = try app.l10n("check", "--format", "github", status: 1).output.split(separator: "\n")
    #expect(lines.filter { $0.contains("::" + german) }.map { $0.contains(":11:1: ") } == [true])
  }
}
