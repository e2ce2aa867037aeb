import Foundation
import Testing

@testable import L10nKit

@Suite struct CatalogOrderTests {
  @Test func namesSortAsInTheFinder() {
    let sorted = [
      "", " ", "_a", "-", ".", "@", "%@", "%lld", "$", "2", "10", "a", "A", "a b", "a2", "a10", "ab", "éb", "z",
    ]
    #expect(sorted.reversed().sorted(by: CatalogOrder.xcode.precedes) == sorted)
  }

  /// Every printable character and some words, in pairs, so that each kind of first difference occurs.
  @Test func asciiSortsAsFoundationSortsIt() {
    let characters = (0x20...0x7E).map { String(Unicode.Scalar(UInt8($0))) } + ["\t", "\n"]
    let parts = ["", "a", "A", "b", " ", "%", "1", "2", "10", "."]
    let locale = Locale(identifier: "en_US")
    for names in [characters.map { "x" + $0 + "y" }, parts.flatMap { first in parts.map { first + $0 } }] {
      let wrong = names.flatMap { left in
        names.filter { right in
          let order = left.compare(right, options: [.numeric, .caseInsensitive], locale: locale)
          return order != .orderedSame && CatalogOrder.xcode.precedes(left, right) != (order == .orderedAscending)
        }
        .map { [left, $0] }
      }
      #expect(wrong == [])
    }
  }
}
