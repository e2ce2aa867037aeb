/// One reason to take a literal for text that users read, or not to. A literal is reported if its signals' weights
/// add up to the cut-off. `LabelledSnippetsTests` holds the cases that the weights have to get right.
enum Signal: CaseIterable, Sendable {
  // How it reads.
  case sentence, title, word, command, fragment
  case punctuated, technical, properName
  /// Capitalized words that the project's own texts never write in lower case.
  case unknownWords
  // Where it goes.
  case shown, maybeShown, amongLocalized, captionName
  case usedAsData, dataName, onlyLogged, error
  /// A table has it as a key, so code may look it up in a way that was not followed.
  case possibleKey
  // Where it stands.
  /// What a `case` gives, as where each case of an enumeration has a title.
  case caseLabel
  /// A title in an array, as the rows of a menu are.
  case listed
  /// One word of a long list that code computes with, such as the names of cities.
  case lexicon
  /// In code whose name may mean that it is for developers.
  case trialCode
  /// In a project that localizes much, so that what it leaves out is often left on purpose.
  case localizedProject
  /// In a file of such a project that localizes nothing.
  case unlocalizedFile
  /// In such a project, one that may be a name or a text for developers, in a declaration that localizes nothing.
  case apartFromLookups
  /// In such a project, an error that does not address users, or what a screen for logs or developers shows.
  case forDevelopers

  static let cutOff: Int = 3

  var weight: Int {
    switch self {
    case .shown, .amongLocalized: 4
    case .sentence: 3
    case .title, .command, .captionName, .caseLabel: 2
    case .word, .fragment, .punctuated, .listed, .maybeShown: 1
    case .error, .localizedProject, .unlocalizedFile: -1
    case .usedAsData, .dataName, .trialCode, .lexicon: -2
    case .technical: -3
    case .unknownWords: -4
    case .onlyLogged, .possibleKey, .apartFromLookups, .forDevelopers: -6
    case .properName: -9
    }
  }
}
