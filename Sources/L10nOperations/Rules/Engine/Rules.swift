import L10nKit

package enum Rules {
  /// Every rule, in the order of the manual.
  package static let all: [any Rule.Type] = [
    SyntaxRule.self, IgnoredTailRule.self, UnreadableFileRule.self, DuplicateKeyRule.self, FormatMismatchRule.self,
    PluralStructureRule.self, ShadowedResourceRule.self,
    EncodingRule.self, MissingKeyRule.self, MissingTableRule.self, ExtraKeyRule.self, NearMissKeyRule.self,
    UntranslatedRule.self, EmptyValueRule.self, OutdatedRule.self, FormatUnusedRule.self, PluralCategoryRule.self,
    FormatSyntaxRule.self, PluralCountRule.self, PluralLocaleRule.self, BadEscapeRule.self, DoubleEscapeRule.self,
    BuildSettingRule.self, UndeclaredPromptRule.self, CatalogLocationRule.self,
    MarkupMismatchRule.self, UndefinedKeyRule.self, UnusedKeyRule.self, ConflictingDefaultRule.self,
    MissingBundleRule.self, GuessedSpecifierRule.self,
    LocaleNameRule.self, TableNameRule.self, LocalizedSourceRule.self, NotInProjectRule.self, DuplicateTableRule.self,
    CatalogVersionRule.self, UnreadableProjectRule.self, PackageResourcesRule.self, HardCodedTextRule.self,
    GlossaryRule.self, PlaceholderTextRule.self, CopiedTextRule.self, SharedTranslationRule.self,
    ChangedNumberRule.self, WrongScriptRule.self, WrongLanguageRule.self, ChineseVarietyRule.self, GarbledTextRule.self,
    EarlierTextRule.self, PlaceholderMismatchRule.self, RawMarkdownRule.self, MissingPluralRule.self,
    UnformattedTextRule.self, InterpolatedKeyRule.self,
    NonLiteralKeyRule.self, SameAsBaseRule.self, MissingResourceRule.self,
  ]

  package static func named(_ name: String) throws -> any Rule.Type {
    guard let rule = all.first(where: { $0.name.rawValue == name }) else { throw L10nError(.unknownRule(name)) }
    return rule
  }
}
