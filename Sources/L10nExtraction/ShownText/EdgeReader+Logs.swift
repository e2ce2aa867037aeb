import L10nKit

/// Tells the calls that only log their text.
extension EdgeReader {
  /// Whether it is the `warning` of a type that has a `debug` too.
  private func isLogLevel(_ call: Node) -> Bool {
    guard ["info", "notice", "warn", "warning", "error"].contains(call.name),
      let owner = resolver.declaration(of: call)?.declaringType
    else { return false }
    return !resolver.members(named: "debug", of: owner.name, near: call.syntax).isEmpty
  }

  /// A function of the project that is only named like a log, as `logWorkout` is, may store its text.
  func edgesIfLogged(_ value: Node, by call: Node) -> [Edge]? {
    if ["#error", "#warning", "#Preview"].contains(call.name) || call.startOfChain.name == "NSException"
      || isLogLevel(call)
    {
      return [.log]
    }
    // `print(line, to: &file)` and `fputs(line, file)` write a document.
    let stream =
      call.name == "print" ? call.argument("to") : call.name == "fputs" ? call.arguments.compactMap(\.value).last : nil
    if let stream, !["err", "out"].contains(where: stream.spelling.lowercased().contains) {
      return [.data(call, .stored)]
    }
    let chain = [call, call.receiver, call.receiver?.receiver].compactMap { $0?.nameKinds }
    guard chain.contains(where: { $0.all.contains(.log) }), !chain[0].all.contains(.view) else { return nil }
    let isLogger =
      chain.contains { $0.last.contains(.log) } || call.receiver == nil && resolver.declaration(of: call) == nil
    // `console.send(command)` runs it, and `Tracker.log(eventName:)` counts by it.
    let isData =
      chain.contains { $0.all.contains(.data) } || TextOperations.sending.contains(call.name)
      || value.parent?.nameKinds.all.contains(.data) == true
    if isLogger, !isData { return [.log] }
    let parameter = isForWrapping ? resolver.parameter(taking: value) : nil
    return [.log, parameter.map { .variable(.declared($0)) } ?? .unknown(call)]
  }
}
