/// The stable name of a rule, as users write it in `l10n.json` and read it in reports.
package enum RuleName: String, Sendable, CaseIterable {
  case syntax
  case ignoredTail = "ignored-tail"
  case duplicateKey = "duplicate-key"
  case formatMismatch = "format-mismatch"
  case pluralStructure = "plural-structure"
  case shadowedResource = "shadowed-resource"
  case encoding
  case missingKey = "missing-key"
  case missingTable = "missing-table"
  case extraKey = "extra-key"
  case nearMissKey = "near-miss-key"
  case untranslated
  case emptyValue = "empty-value"
  case outdated
  case formatUnused = "format-unused"
  case pluralCategory = "plural-category"
  case badEscape = "bad-escape"
  case markupMismatch = "markup-mismatch"
  case undefinedKey = "undefined-key"
  case unusedKey = "unused-key"
  case conflictingDefault = "conflicting-default"
  case missingBundle = "missing-bundle"
  case localeName = "locale-name"
  case tableName = "table-name"
  case localizedSource = "localized-source"
  case notInProject = "not-in-project"
  case duplicateTable = "duplicate-table"
  case catalogVersion = "catalog-version"
  case unreadableProject = "unreadable-project"
  case unreadableFile = "unreadable-file"
  case packageResources = "package-resources"
  case hardCodedText = "hard-coded-text"
  case glossary
  case placeholderText = "placeholder-text"
  case guessedSpecifier = "guessed-specifier"
  case nonLiteralKey = "non-literal-key"
  case sameAsBase = "same-as-base"
  case missingResource = "missing-resource"
}
