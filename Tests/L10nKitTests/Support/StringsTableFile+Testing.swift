@testable import L10nKit

extension StringsTableFile {
  /// What the findings say that a device has: all of the table, the entries above an ignored tail, or nothing.
  var germanOnDevice: Table {
    let isText = ParsedPropertyList.format(of: source.bytes) == .openStep
    guard let fault = findings.first(where: { $0.blocksRewriting || (isText && $0.rule == .encoding) }) else {
      return german
    }
    guard fault.rule == .ignoredTail, let end = fault.location?.offset else { return Table() }
    return Table((german.duplicates + german.entries).filter { ($0.location?.offset ?? 0) < end })
  }
}
