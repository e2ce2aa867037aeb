/// Where a catalog's top-level fields and its entries lie, as its reader found them. An edit then need not look at any
/// entry but its own.
struct CatalogOutline: Sendable {
  struct Member: Sendable {
    let name: JSONScanner.Literal
    let value: Range<Int>

    /// From the name's opening quote to the value's end.
    var range: Range<Int> { name.start..<value.upperBound }
  }

  var root: Range<Int> = 0..<0
  var fields: [Member] = []
  /// The members of `strings`.
  var entries: [Member] = []

  /// The file's value, in which the entries and the other fields are skipped, for `expanded` to read.
  func value(in source: SourceText) -> JSONValue {
    let scanner = JSONScanner(source)
    func member(_ member: Member, _ content: JSONValue.Content = .null) -> JSONValue.Member {
      JSONValue.Member(
        scanner.text(of: member.name), JSONValue(content: content, range: member.value), offset: member.name.start)
    }
    let members = fields.map { field in
      scanner.matches(field.name, "strings") ? member(field, .object(entries.map { member($0) })) : member(field)
    }
    return JSONValue(content: .object(members), range: root)
  }
}
