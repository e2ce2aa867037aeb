/// Splices edits into a table in XML. Only the strings that differ are touched, so order, comments and unknown
/// keys stay.
package struct PropertyListTableWriter {
  private typealias Field = StringsDictNode.Field

  package let layout: XMLPropertyListLayout
  private let isStringsDict: Bool
  private let unit: String
  /// Some services write quotes as references. A changed text follows them, so that changing it back leaves no trace.
  private let quoteReferences: [(quote: String, reference: String)]

  private var source: SourceText { layout.source }

  package init(_ file: ParsedPropertyList, isStringsDict: Bool) {
    layout = XMLPropertyListLayout(file)
    unit = layout.indentationUnit
    self.isStringsDict = isStringsDict
    let references: [(String, StaticString)] = [("'", "&apos;"), ("\"", "&quot;")]
    quoteReferences = references.filter { file.source.bytes.offset(of: $1) != nil }.map { ($0, $1.description) }
  }

  package func edits(for plan: TableEditPlan, in table: Table) throws -> [TextEdit] {
    let list = layout.entries(of: layout.root)
    let members = layout.root.members ?? []
    var edits: [TextEdit] = []
    for (index, change) in plan.updates(in: list.spans) {
      let span = list.spans[index]
      if let comment = change.comment { edits += list.commentEdits(comment, for: span) }
      if let key = change.newKey { edits.append(TextEdit(replacing: span.keyRange, with: element("key", key.text))) }
      if let message = change.message {
        let old = table[span.key].map { StringsDictNode($0.message) }
        let new = try node(for: message, key: span.key)
        edits += patch(members[index].value, at: span, from: old, to: new, staysDictionary: isStringsDict)
      }
    }
    let insertions = try zip(plan.additions, list.anchors(for: plan.additions)).map { addition, anchor in
      let node = try node(for: addition.entry.message, key: addition.entry.key)
      let field = Field(name: addition.entry.key.text, node: isStringsDict ? .dictionary(node.fields) : node)
      return list.insertion(of: lines(of: field), comment: addition.entry.comment, after: anchor)
    }
    return splice(layout.root, list, removing: plan.removals(in: list.spans), inserting: insertions) + edits
  }

  private func node(for message: Message, key: Key) throws -> StringsDictNode {
    guard !isStringsDict else { return StringsDictNode(message.compiled) }
    return .text(Key(try message.requirePlainText(for: key, in: source)), message.state.asMarked)
  }

  /// - Parameter old: What the reader made of `value`. Keys that it does not name are unknown ones.
  private func patch(
    _ value: PropertyList, at span: EntrySpan, from old: StringsDictNode?, to new: StringsDictNode,
    staysDictionary: Bool = false
  ) -> [TextEdit] {
    guard old != new else { return [] }
    guard case .text(let text, let state) = new else {
      return value.members == nil ? replace(span, with: new) : patch(value, from: old?.fields ?? [], to: new.fields)
    }
    if let oldText = value.string {
      let mark = span.markEdit(for: text.text, state: state, in: source.bytes, syntax: .xml)
      return oldText.hasSameBytes(as: text.text)
        ? [mark] : [TextEdit(replacing: span.valueRange, with: element("string", text.text)), mark]
    }
    guard value.members != nil, staysDictionary || value[StringsDictKey.format] != nil else {
      return replace(span, with: new)
    }
    return patch(value, from: old?.fields ?? [], to: new.fields)
  }

  private func patch(_ dictionary: PropertyList, from old: [Field], to new: [Field]) -> [TextEdit] {
    let list = layout.entries(of: dictionary)
    let members = dictionary.members ?? []
    let places = Dictionary(list.spans.enumerated().map { ($1.key, $0) }) { $1 }
    let oldNodes = Dictionary(old.map { (Key($0.name), $0.node) }) { $1 }
    var edits: [TextEdit] = []
    var insertions: [EntryList.Insertion] = []
    var anchor = -1
    for field in new {
      let oldNode = oldNodes[Key(field.name)]
      if let index = places[Key(field.name)] {
        anchor = index
        edits += patch(members[index].value, at: list.spans[index], from: oldNode, to: field.node)
      } else if let oldNode, let format = dictionary[StringsDictKey.format], format[field.name] != nil {
        // Some tools put a device or width rule inside the format key.
        edits += patch(format, from: [Field(name: field.name, node: oldNode)], to: [field])
      } else if oldNode != field.node {
        insertions.append(EntryList.Insertion(anchor: anchor, lines: lines(of: field)))
      }
    }
    let gone = Set(oldNodes.keys).subtracting(new.map { Key($0.name) })
    let removed = Set(list.spans.indices.filter { gone.contains(list.spans[$0].key) })
    return splice(dictionary, list, removing: removed, inserting: insertions) + edits
  }

  private func replace(_ span: EntrySpan, with node: StringsDictNode) -> [TextEdit] {
    let lineBreak = layout.lineEnding + (source.bytes.indentation(before: span.keyRange.lowerBound) ?? "")
    let text = node.lines(indentedBy: unit, encoding: source.encoding).joined(separator: lineBreak)
    return [
      TextEdit(replacing: span.valueRange, with: text),
      span.markEdit(for: "", state: .translated, in: source.bytes, syntax: .xml),
    ]
  }

  private func splice(
    _ dictionary: PropertyList, _ list: EntryList, removing removed: Set<Int>,
    inserting insertions: [EntryList.Insertion]
  ) -> [TextEdit] {
    guard list.spans.isEmpty, !insertions.isEmpty else { return list.edits(removing: removed, inserting: insertions) }
    return [firstEntries(insertions, in: dictionary, list)]
  }

  package func firstEntries(_ insertions: [EntryList.Insertion], in dictionary: PropertyList, _ list: EntryList)
    -> TextEdit
  {
    let lineBreak = layout.lineEnding + (source.bytes.indentation(before: dictionary.range.lowerBound) ?? "")
    let text = insertions.flatMap(\.lines).map { lineBreak + unit + $0 }.joined() + lineBreak
    guard let content = layout.contentRange(of: dictionary) else {
      return TextEdit(replacing: dictionary.range, with: "<dict>" + text + "</dict>")
    }
    return TextEdit(replacing: list.whitespace(before: content.upperBound), with: text)
  }

  private func lines(of field: Field) -> [String] { field.lines(indentedBy: unit, encoding: source.encoding) }

  private func element(_ name: String, _ text: String) -> String {
    quoteReferences.reduce(XMLEscaping.propertyListElement(name, text, encoding: source.encoding)) {
      $0.replacing($1.quote, with: $1.reference)
    }
  }
}

extension Message {
  /// The text for a `.strings` file, which has no place for variants.
  func requirePlainText(for key: Key, in source: SourceText) throws -> String {
    guard let text = plainText else {
      throw L10nError(
        Phrase("%@ has variants, which only a .stringsdict file or a catalog can hold", .quoted(key.text)),
        at: Location(source, offset: nil))
    }
    return text
  }
}
