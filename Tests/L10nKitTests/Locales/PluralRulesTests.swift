import Testing

@testable import L10nKit

struct PluralRulesTests {
  private func rules(_ name: String) throws -> PluralRules { PluralRules(for: try #require(LocaleIdentifier(name))) }

  @Test(arguments: [
    ("en", "one other", "one other"), ("ja", "other", "other"), ("fr-CA", "one many other", "one other"),
    ("ru", "one few many other", "one few many other"), ("cs", "one few many other", "one few other"),
    ("ar", "zero one two few many other", "zero one two few many other"), ("iw", "one two other", "one two other"),
    ("sr-Latn", "one few other", "one few other"), ("xx", "other", "other"), ("nb", "one other", "one other"),
  ])
  func listsCategories(language: String, all: String, everyday: String) throws {
    #expect(try rules(language).categories.map(\.rawValue).joined(separator: " ") == all)
    #expect(try rules(language).everydayCategories.map(\.rawValue).joined(separator: " ") == everyday)
  }

  @Test(arguments: [
    ("en", "1:one -1:one 0:other 2:other 1.0:other 100000001:other x:other"),
    ("fr", "0:one 1.5:one 2:other 1000000:many 30000000000000000000000000:many"),
    ("ru", "1:one 21:one 11:many 3:few 112:many 0:many 1.5:other 10000000000000000000000001:one"),
    ("ar", "0:zero 1:one 2.0:two 103:few 11:many 100:other 3.5:other"),
    ("lv", "0:zero 0.1:one 0.11:zero 21:one 2:other"), ("is", "1:one 0.10:one 11:other 1.0:one"),
    ("pt", "0:one"), ("pt-PT", "0:other 1:one"), ("cs", "1.5:many 4:few 5:other"),
  ])
  func picksTheCategory(language: String, samples: String) throws {
    let rules = try rules(language)
    for sample in samples.split(separator: " ") {
      let number = String(sample.prefix { $0 != ":" })
      #expect("\(number):\(rules.category(forDecimal: number))" == sample)
    }
  }

  @Test func takesIntegersAndFloatingPointNumbers() throws {
    let russian = try rules("ru")
    #expect(russian.category(for: Int.min) == .many)
    #expect(russian.category(for: UInt8(22)) == .few)
    #expect(russian.category(for: 21.0) == .one)
    #expect(russian.category(for: 2.5) == .other)
    #expect(russian.category(for: Double.nan) == .other)
  }
}
