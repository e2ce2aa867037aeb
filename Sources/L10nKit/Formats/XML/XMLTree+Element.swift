extension XMLTree {
  /// A place in the tree's arrays. Its lists and texts are made anew each time that they are asked for.
  package struct Element: Sendable {
    let storage: Storage
    let index: Int

    /// The name without its prefix.
    package var name: String { storage.names[storage.items[index].name] }
    /// The bytes from the start tag through the end tag.
    package var range: Range<Int> { storage.items[index].range }
    /// The bytes between the tags. For `<name/>` it is empty and lies at the end of `range`.
    package var contentRange: Range<Int> { storage.items[index].content }
    package var hasNodes: Bool { storage.items[index].descendants > 0 }

    package var attributes: [Attribute] {
      storage.items[index].attributes.map { place in
        let attribute = storage.attributes[place]
        return Attribute(name: storage.names[attribute.name], value: storage.text.string(in: attribute.value))
      }
    }

    /// The value of the attribute with this local name.
    package subscript(attribute: String) -> String? {
      for place in storage.items[index].attributes where storage.isName(storage.attributes[place].name, attribute) {
        return storage.text.string(in: storage.attributes[place].value)
      }
      return nil
    }

    package var nodes: [Node] {
      nodeIndexes.map { child in
        switch storage.items[child].kind {
        case .element: .element(Element(storage: storage, index: child))
        case .text: .text(storage.text.string(in: storage.items[child].range))
        case .comment: .comment(storage.items[child].range)
        }
      }
    }

    package var children: [Element] {
      var children: [Element] = []
      for child in nodeIndexes where storage.items[child].kind == .element {
        children.append(Element(storage: storage, index: child))
      }
      return children
    }

    package func children(named name: String) -> [Element] {
      nodeIndexes.filter { storage.isElement($0, named: name) }.map { Element(storage: storage, index: $0) }
    }

    package func child(named name: String) -> Element? {
      nodeIndexes.first { storage.isElement($0, named: name) }.map { Element(storage: storage, index: $0) }
    }

    /// The text of the element and of all below it.
    package var text: String {
      var joined = ""
      for item in index..<end where storage.items[item].kind == .text {
        joined += storage.text.string(in: storage.items[item].range)
      }
      return joined
    }

    var nodeIndexes: Siblings { Siblings(storage: storage, index: index + 1, end: end) }
    private var end: Int { index + 1 + storage.items[index].descendants }
  }

  /// The indexes of an element's own nodes, passing over all that lies below them.
  struct Siblings: Sequence, IteratorProtocol {
    fileprivate let storage: Storage
    fileprivate var index: Int
    fileprivate let end: Int

    mutating func next() -> Int? {
      guard index < end else { return nil }
      defer { index += 1 + storage.items[index].descendants }
      return index
    }
  }
}

extension XMLTree.Storage {
  fileprivate func isName(_ number: Int, _ name: String) -> Bool {
    names[number].utf8.count == name.utf8.count && names[number] == name
  }

  fileprivate func isElement(_ index: Int, named name: String) -> Bool {
    items[index].kind == .element && isName(items[index].name, name)
  }
}
