import L10nKit
import L10nProject

/// What sets a command that runs as a tool apart from one on the command line.
struct ToolCall {
  let files: ConfinedFiles
  /// What stands in for standard input.
  let input: Bytes
}

/// Runs a tool's command on the files as they are now, and makes a result of what it prints.
struct ToolRunner {
  private let folder: String
  /// Options of `l10n mcp` itself, which hold for each call that does not give its own.
  private let defaults: [(option: Option, value: String)]
  private let files: any FileSource

  init(in folder: String, defaults: Arguments? = nil, files: any FileSource = DiskFiles()) {
    self.folder = folder
    self.defaults = [Option.bundle, .table, .base].compactMap { option in defaults?.value(option).map { (option, $0) } }
    self.files = files
  }

  /// Whatever fails is a result too, so that the model reads the reason and can mend its call.
  func result(of tool: Tool, with given: JSONValue) -> JSONValue {
    let console = Console(capturingIn: folder)
    do {
      let (words, input) = try tool.commandLine(for: given)
      let inherited = defaults.filter { given[$0.option.name]?.isNull ?? true }.map {
        "--\($0.option.name)=\($0.value)"
      }
      var arguments = try Arguments(inherited + words, for: tool.pagedCommand)
      if tool.pagesItself, !arguments.has(.limit) {
        arguments = try Arguments(["--limit=\(ResultPage.mostItems)"] + inherited + words, for: tool.pagedCommand)
      }
      let call = ToolCall(files: try confinedFiles(for: arguments, of: tool.command), input: input)
      let status = try tool.command.perform(in: Session(arguments, console: console, toolCall: call))
      let output = console.capturedData(of: .output)
      let whole: JSONValue =
        try arguments.has(.dryRun) && !output.startsAsJSON
        ? ["diff": JSONValue(Self.lines(of: output))] : JSONValue(parsing: SourceText(path: "", bytes: output))
      let page = ResultPage(offset: arguments.number(.offset) ?? 0, limit: arguments.number(.limit))
      let value = page.cutting(
        whole, hasSkipped: tool.pagesItself, notes: Self.lines(of: console.capturedData(of: .error)))
      // A check that finds errors has done its job. A write that ends in errors has not.
      return Self.result(value.text(.compact), isError: tool.writes && status != .done).adding([
        "structuredContent": value
      ])
    } catch {
      ErrorReport.print(L10nError(error), to: console)
      return Self.result(
        ResultPage.shortened(Self.lines(of: console.capturedData(of: .error))).joined(separator: "\n"), isError: true)
    }
  }

  /// Throws if the call names a path outside the project.
  private func confinedFiles(for arguments: Arguments, of command: Command) throws -> ConfinedFiles {
    let confined = ConfinedFiles(files, to: try Project.root(containing: folder, in: files))
    let paths: [String] = if case .path = command.operandValue { arguments.operands } else { [] }
    for path in paths + arguments.values(.bundle) { try confined.requireInside(Path.resolve(path, in: folder)) }
    return confined
  }

  private static func result(_ text: String, isError: Bool) -> JSONValue {
    ["content": [["type": "text", "text": JSONValue(text)]], "isError": JSONValue(isError)]
  }

  private static func lines(of data: Bytes) -> [String] {
    data.split(separator: .newline).map { String(decoding: $0, as: UTF8.self) }
  }
}
