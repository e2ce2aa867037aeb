/// The names that Xcode gives to the forms of an entry when it exports them.
///
/// A catalog's are `KEY|==|plural.one`. A `.stringsdict`'s spell the way through its dictionaries, as in
/// `/KEY:dict/VARIABLE:dict/one:dict/:string`. Plain text goes by its key.
package enum UnitID {
  /// More names than any real form has below its key.
  private static let deepestForm: Int = 16
  private static let ruleKeys: [Message.Axis: String] = [
    .device: StringsDictKey.deviceRule, .width: StringsDictKey.widthRule,
  ]

  /// The id of the form at `path` in `message`, for an entry that is kept in `format`.
  package static func spelling(of path: FormPath, in message: Message, key: Key, format: TableFormat) -> String {
    guard format == .stringsDict else { return path.steps.isEmpty ? key.text : "\(key.text)|==|\(spelling(of: path))" }
    var names = [key.text]
    var node: Message? = message
    for step in path.steps {
      node = node?.part(at: step)
      switch step {
      case .substitution(let name): names.append(name)
      case .variant(let axis, let name): names += [ruleKeys[axis], name].compactMap(\.self)
      case .alternative(let index): names.append(String(index))
      }
    }
    if path.steps.isEmpty || node?.substitutions.isEmpty == false { names.append(StringsDictKey.format) }
    return "/" + names.map { $0 + ":dict/" }.joined() + ":string"
  }

  /// The key and form that an id names, or nil if it names no key for which `isKey` holds.
  package static func parse(_ id: String, isKey: (Key) -> Bool) -> (key: Key, path: FormPath)? {
    if isKey(Key(id)) { return (Key(id), FormPath()) }
    let bytes = Bytes(id)
    var offset = 0
    while let mark = bytes.offset(of: "|==|", from: offset) {
      offset = mark + 4
      guard bytes.offset(of: "|==|", from: offset) == nil else { continue }
      let key = Key(bytes.string(in: 0..<mark))
      guard isKey(key), let path = Self.path(spelled: bytes.string(in: offset..<Int.max)) else { continue }
      if path.steps.count <= deepestForm { return (key, path) }
    }
    guard isInStringsDict(id) else { return nil }
    var (names, start) = ([String](), 1)
    while let mark = bytes.offset(of: ":dict/", from: start) {
      names.append(bytes.string(in: start..<mark))
      start = mark + 6
    }
    // A key may itself hold the separator.
    for count in stride(from: max(1, names.count - deepestForm), to: names.count, by: 1) {
      let key = Key(names[..<count].joined(separator: ":dict/"))
      if isKey(key), let path = path(through: names[count...]) { return (key, path) }
    }
    return nil
  }

  package static func isInStringsDict(_ id: String) -> Bool { id.hasPrefix("/") && id.hasSuffix(":dict/:string") }

  /// Xcode puts a substitution's name between at signs if it holds a period: `substitutions.@a.b@.plural.one`.
  private static func spelling(of path: FormPath) -> String {
    FormPath(
      path.steps.map { step in
        if case .substitution(let name) = step, name.contains(byte: .period) {
          .substitution("@\(name)@")
        } else {
          step
        }
      }
    ).description
  }

  private static func path(spelled spelling: String) -> FormPath? {
    let parts = spelling.split(separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 3, var path = FormPath(spelling: "\(parts[0])@\(parts[2])"),
      let index = path.steps.firstIndex(of: .substitution("@"))
    else { return FormPath(spelling: spelling) }
    path.steps[index] = .substitution(String(parts[1]))
    return path
  }

  private static func path(through names: ArraySlice<String>) -> FormPath? {
    var names = names.last == StringsDictKey.format ? names.dropLast() : names
    var steps: [FormPath.Step] = []
    while let first = names.popFirst() {
      guard let second = names.popFirst() else { return nil }
      let axis = ruleKeys.first { $0.value == first }?.key
      steps += axis.map { [.variant($0, second)] } ?? [.substitution(first), .variant(.plural, second)]
    }
    return FormPath(steps)
  }
}
