/// The little of English grammar that it takes to see a counted noun and to put it in the singular.
enum English {
  /// Nouns that a number after them names one of.
  static let labels: Set<Substring> = words(
    """
    step page line column version build error code status level chapter track episode season row port channel slot tab
    index id number no item part disk display screen monitor player ios macos android api day week
    """)
  static let prepositions: Set<Substring> = words(
    "about after at before by for from in into of on over per since to until with within without as")
  static let singularVerbs: [Substring: String] = ["are": "is", "were": "was", "have": "has"]

  private static let irregular: [Substring: [Substring]] = """
    people:person children:child men:man women:woman geese:goose feet:foot mice:mouse teeth:tooth movies:movie
    cookies:cookie calories:calorie selfies:selfie caches:cache aliases:alias statuses:status viruses:virus
    bonuses:bonus buses:bus lenses:lens quizzes:quiz indices:index matrices:matrix vertices:vertex lives:life
    heroes:hero analyses:analysis
    """.records
  /// Words that end like a plural and are none, or are a verb far more often.
  private static let notNouns: Set<Substring> = words(
    """
    does always sometimes afterwards towards backwards forwards besides news series species alias canvas ios macos ipados
    tvos watchos contains requires needs exists expires remains exceeds seems appears becomes includes begins allows
    supports says wants yes gbps kbps mbps
    """)
  /// They agree with a plural, or point back to one.
  private static let pluralWords: Set<Substring> = words(
    """
    are aren't aren’t were weren't weren’t have haven't haven’t don't don’t these those they they're they’re they'll
    they’ll them their all both each every any ones others which that who first last top between among
    """)
  private static let neutralWords: Set<Substring> = words(
    """
    left ago found sent done read shown hidden available total old long later earlier away here today now only and or
    will can could may might must should would cannot can't can’t couldn't couldn’t won't won’t not successfully permanently
    """)
  private static let connectives: Set<Substring> = words(
    "a an the and or out is was has had this your my our its it you we if when than per x times percent")

  static func isPluralNoun(_ word: Substring) -> Bool {
    if irregular[word] != nil { return true }
    guard word.utf8.count >= 4, word.hasSuffix("s"), word.allSatisfy({ $0.isASCII && $0.isLetter }) else {
      return false
    }
    return !["ss", "us", "is"].contains(where: word.hasSuffix) && !notNouns.contains(word)
      && word.contains(where: "aeiouy".contains)
  }

  /// Whether the word could stand between a count and its noun, as "new" and "chat" do.
  static func mayDescribeNoun(_ word: Substring) -> Bool {
    word.utf8.count > 2 && !word.hasSuffix("s") && word.contains(where: "aeiouy".contains)
      && !prepositions.contains(word) && !connectives.contains(word) && !neutralWords.contains(word)
      && !pluralWords.contains(word)
      && !["second", "minute", "hour", "day", "week", "month", "year", "bit"].contains(word)
  }

  static func showsNumber(_ word: Substring) -> Bool { pluralWords.contains(word) }

  /// Whether the word is the same after "1 duck" and "2 ducks".
  static func needsNoAgreement(_ word: Substring) -> Bool {
    prepositions.contains(word) || neutralWords.contains(word) || (word.hasSuffix("ed") && !word.hasSuffix("eed"))
      || (word.hasSuffix("ing") && word.utf8.count > 5)
  }

  /// Nil where the ending does not tell, as with "leaves" and "shoes".
  static func singular(of noun: String) -> String? {
    let word = Substring(noun.lowercased())
    guard !noun.dropFirst().contains(where: \.isUppercase) || noun.hasSuffix("s") else { return nil }
    if let known = irregular[word]?.first { return String(noun.prefix(1)) + String(known.dropFirst()) }
    if word.hasSuffix("ies") { return word.utf8.count > 4 ? String(noun.dropLast(3)) + "y" : nil }
    if ["sses", "shes", "tches", "nches", "rches", "xes"].contains(where: word.hasSuffix) {
      return String(noun.dropLast(2))
    }
    let isDoubtful = ["ches", "oes", "lves", "eaves", "nives", "wives", "uses", "ises", "zzes", "others"].contains(
      where: word.hasSuffix)
    return isDoubtful && word != "uses" ? nil : String(noun.dropLast())
  }

  private static func words(_ list: String) -> Set<Substring> { Set(list.fields) }
}
