import Testing

/// Small inputs that would expand to gigabytes, each under a cap on memory and time.
struct ExpansionLimitTests {
  private static let tooLarge = "expands to more than the limit of 128 MB"
  private let long = String(repeating: "a", count: 200_000)
  private let app: ScratchFolder

  init() throws { app = try ScratchFolder([english: "a = Pond; tag = \"<a \(long)>\";"]) }

  /// All that the command says.
  private func capped(_ arguments: String...) throws -> String {
    let script = #"ulimit -d 600000; ulimit -t 60; exec "$0" "$@""#
    let run = try app.run(["/bin/sh", "-c", script, ScratchFolder.binary] + arguments)
    #expect(run.status <= 2)
    return run.output + run.errors
  }

  private func importing(version: String = "1.2", _ body: String) throws -> String {
    try app.write(["de.xlf": "<xliff version='\(version)'><file><body>\(body)</body></file></xliff>"])
    return try capped("import", "de.xlf")
  }

  private func many(_ text: String) -> String { String(repeating: text, count: 10_000) }

  @Test func aWorkbookIsRefusedWhileItUnpacks() throws {
    let script = """
      import zipfile
      with zipfile.ZipFile("de.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book, book.open("XL/Workbook.xml", "w") as part:
          for _ in range(700): part.write(b" " * (1 << 20))
      """
    try app.run(["python3", "-c", script])
    #expect(try capped("import", "de.xlsx").contains(Self.tooLarge))
    // The same, in an archive that says that it expands to 700 bytes.
    let lie =
      "d = open('de.xlsx', 'rb').read(); open('de.xlsx', 'wb').write(d.replace(b'\\0\\0\\xc0+', b'\\xbc\\2\\0\\0'))"
    try app.run(["python3", "-c", lie])
    #expect(try capped("import", "de.xlsx").contains("damaged"))
  }

  @Test func codesRepeatTheirOriginalData() throws {
    let segment = "<segment><source>Pond</source><target>\(many("<ph id='1' dataRef='d'/>"))</target></segment>"
    let unit = "<unit id='a'><originalData><data id='d'>\(long)</data></originalData>\(segment)</unit>"
    #expect(try importing(version: "2.0", unit).contains(Self.tooLarge))
  }

  @Test func codesRepeatATagOfTheBase() throws {
    let unit = "<trans-unit id='tag'><source><x id='1'/></source><target>\(many("<x id='1'/>"))</target></trans-unit>"
    #expect(try importing(unit).contains("longer than the limit of 1 MB"))
  }

  @Test(arguments: [("", "holds no translation"), ("<target>x</target>", tooLarge)])
  func unitsRepeatTheNameOfTheirGroup(content: String, expected: String) throws {
    let units = many("<trans-unit id='1'>\(content)</trans-unit>")
    #expect(try importing("<group restype='x-gettext-plurals' resname='\(long)'>\(units)</group>").contains(expected))
  }

  @Test func aliasesRepeatEachOther() throws {
    let lists = (1...12).map { "a\($0): &a\($0) [" + String(repeating: "*a\($0 - 1), ", count: 9) + "x]\n" }
    try app.write(["project.yml": "name: A\na0: &a0 [x]\n\(lists.joined())targets: {A: {sources: *a12}}\n"])
    #expect(try capped("check").contains(Self.tooLarge))
  }

  @Test(arguments: [
    ("yes quack | head -c 720000000 >&2; exit 1", "exit 1: quack"), ("yes quack", "longer than the limit of 16 MB"),
  ])
  func aCommandFloodsItsOutput(command: String, expected: String) throws {
    try app.write([english: "a = Pond;"])
    #expect(try capped("translate", "de", "--command", command).contains(expected))
  }
}
