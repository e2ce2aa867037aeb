import L10nKit

/// Cuts a command's JSON down to what fits a model's context, and says where the next page starts.
struct ResultPage {
  /// More entries than this never fit.
  static let mostItems: Int = 200
  /// About 7,000 tokens of JSON. Clients warn from 10,000 and refuse from 25,000.
  private static let mostBytes: Int = 24_000
  private static let mostBytesOfNotes: Int = 4_000
  /// "Cancel" has hundreds of call sites, and a few tell a translator as much.
  private static let mostLocations: Int = 5
  /// The arrays that are paged. A result has one of them.
  private static let pagedNames: [String] = ["entries", "matches", "strings", "locales", "diff", "findings"]

  let offset: Int
  let limit: Int?

  /// - Parameters:
  ///   - hasSkipped: Whether the command has left out the items before `offset`, and has stated the `total`.
  ///   - notes: The lines that the command printed beside its result.
  func cutting(_ result: JSONValue, hasSkipped: Bool, notes: [String]) -> JSONValue {
    var members = notes.isEmpty ? [] : [JSONValue.Member("notes", JSONValue(Self.shortened(notes)))]
    // What a write reports has no second page, as the call would then find nothing left to do.
    guard result["written"] == nil,
      let main = Self.pagedNames.lazy.compactMap({ name in result[name]?.elements.map { (name: name, items: $0) } })
        .first
    else {
      for member in result.members ?? [] {
        guard let all = member.value.elements else { continue }
        let items = Self.fitting(all, into: Self.mostBytes / 2)
        guard items.count < all.count else { continue }
        members += [
          JSONValue.Member(member.name, JSONValue(items)),
          JSONValue.Member(member.name + "LeftOut", JSONValue(all.count - items.count)),
        ]
      }
      return result.adding(JSONValue(members: members))
    }
    let wanted = main.items.dropFirst(hasSkipped ? 0 : offset).prefix(limit ?? .max)
    let items = Self.fitting(wanted.lazy.map(Self.withFewLocations), into: Self.mostBytes)
    let total = (hasSkipped ? result["total"]?.integer : nil) ?? main.items.count
    let end = min(offset, total) + items.count
    members += [
      JSONValue.Member("total", JSONValue(total)), JSONValue.Member("nextOffset", JSONValue(end < total ? end : nil)),
      JSONValue.Member(main.name, JSONValue(items)),
    ]
    return result.adding(JSONValue(members: members))
  }

  /// The first lines, and a count of the others.
  static func shortened(_ lines: [String]) -> [String] {
    let kept = fitting(lines.lazy.map { JSONValue($0.shortened(to: 1000)) }, into: mostBytesOfNotes).compactMap(
      \.string)
    return kept
      + (kept.count < lines.count ? [Phrase("… and %lld more", .number(lines.count - kept.count)).description] : [])
  }

  /// At least one item, so that paging always gets on.
  private static func fitting(_ items: some Sequence<JSONValue>, into size: Int) -> [JSONValue] {
    var (kept, used) = ([JSONValue](), 0)
    for item in items {
      used += item.text(.compact).utf8.count + 1
      guard used <= size || kept.isEmpty else { break }
      kept.append(item)
    }
    return kept
  }

  private static func withFewLocations(_ item: JSONValue) -> JSONValue {
    guard let all = item["locations"]?.elements, all.count > mostLocations else { return item }
    return item.adding([
      "locations": JSONValue(Array(all.prefix(mostLocations))), "totalLocations": JSONValue(all.count),
    ])
  }
}
