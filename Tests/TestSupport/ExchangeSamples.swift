import L10nKit
import L10nOperations
import L10nProject

package enum ExchangeSamples {
  package static let catalogName = "Localizable.xcstrings"
  package static let pluralsName = "en.lproj/Localizable.stringsdict"
  package static let ducks = CatalogSamples.varied("plural", ["one": "%lld duck", "other": "%lld ducks"])

  package static let plurals = """
    <plist><dict><key>n</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@v@</string><key>v</key><dict>
    <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
    <key>NSStringFormatValueTypeKey</key><string>d</string>
    <key>one</key><string>%d duck</string><key>other</key><string>%d ducks</string></dict></dict></dict></plist>
    """

  /// A project whose catalog has the one key `k`.
  package static func catalog(_ localizations: JSONValue) throws -> Request {
    try Request([catalogName: CatalogSamples.text(["k": ["localizations": localizations]])])
  }
}
