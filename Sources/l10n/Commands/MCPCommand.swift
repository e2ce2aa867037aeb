import Foundation
import L10nKit

extension Command {
  static var mcp: Command {
    Command(
      name: "mcp", summary: Phrase("Serve coding agents over the Model Context Protocol."),
      details: Phrase(
        "The tools are status, list, find, check, set and extract. It answers on standard output until its input ends."),
      examples: ["mcp", "mcp -C App"]
    ) { session in
      let server = Server(ToolRunner(in: session.workingFolder, defaults: session.arguments))
      var input = StreamReader(STDIN_FILENO)
      while let line = try input.line(atMost: Server.largestMessage) {
        if let answer = server.answer(to: line) { session.console.write(Bytes(answer.text(.compact) + "\n")) }
      }
      return .done
    }
  }
}
