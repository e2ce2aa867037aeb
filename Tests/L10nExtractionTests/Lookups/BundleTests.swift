import Testing

@testable import L10nExtraction

/// Which bundle a lookup searches.
struct BundleTests {
  @Test(arguments: [
    ("", BundleReference.main), ("bundle: .main,", .main), ("bundle: .module,", .module), ("bundle: #bundle,", .module),
    ("bundle: Bundle(for: Self.self),", .own), ("bundle: resources,", .unknown),
    (#"bundle: Bundle(path: Bundle.module.bundlePath + "/A.bundle"),"#, .unknown),
    ("bundle: KitBundle.main,", .own), ("bundle: Other.main,", .unknown), ("bundle: .kit,", .module),
    ("bundle: .forClass(Self.self),", .own), ("bundle: .atURL(Bundle.module.bundleURL),", .module),
  ])
  func anArgumentNamesTheBundle(argument: String, expected: BundleReference) throws {
    let constants = """
      class KitBundle { static let main = Bundle(for: KitBundle.self) }
      extension Bundle { static var kit: Bundle { .module } }
      """
    let scan = try Scan(constants, #"NSLocalizedString("k", \#(argument) comment: "")"#)
    #expect(scan.uses.map(\.bundle) == [expected])
  }

  @Test(arguments: ["Bundle(for: UIApplication.self)", #"Bundle(identifier: "com.apple.UIKit")!"#])
  func aTextOfTheSystemIsNoKey(bundle: String) throws {
    #expect(try Scan(#"\#(bundle).localizedString(forKey: "Cancel", value: nil, table: nil)"#).keys.isEmpty)
  }

  @Test(arguments: [
    #"struct A { var key: String.LocalizationValue { "k" }; var text: String { LOOKUP } }"#,
    #"struct A { let key: String.LocalizationValue; var text: String { LOOKUP } }; let a = A(key: "k")"#,
    #"func text(_ key: String.LocalizationValue) -> String { LOOKUP }; let a = text("k")"#,
  ])
  func aLocalizationValueIsLookedUpWhereItIsTaken(code: String) throws {
    let scan = try Scan(code.replacing("LOOKUP", with: #"String(localized: key, table: "T", bundle: .module)"#))
    #expect(scan.details == ["T: k"])
    #expect(scan.uses.map(\.bundle) == [.module])
  }
}
