import L10nKit
import L10nProject

/// Finds the sentences that unrelated languages share word for word, and decides whose they are.
struct BorrowedTexts {
  /// Languages that are close enough to agree on a whole sentence.
  private static let families: [Substring: Int] = {
    let families = """
      nb,nn,no,da,sv,fo es,pt,gl,ca,an,ast,oc,it,co,sc,ia,lad,scn,vec,fr hr,bs,sr,sh,cnr,sl ru,uk,be,bg,mk,sr cs,sk,hsb,dsb
      pl,szl id,ms,jv,su nl,af,fy,li,vls de,gsw,lb,nds hi,mr,ne,mai fa,prs,tg ku,kmr,ckb tr,az,crh tl,fil,ceb ro,mo zh,yue
      kab,ber,zgh,tzm en,sco,pcm
      """
    var bits: [Substring: Int] = [:]
    for (index, family) in families.fields.enumerated() {
      for language in family.split(separator: ",") { bits[language, default: 0] |= 1 << index }
    }
    return bits
  }()
  private static let fewestWords: Int = 4

  private let contents: TableContents
  private let translations: [TableContents.Localization]
  private let hashes: [[UInt32]]
  private let lexicons: Cache<Int, Lexicon> = Cache()

  /// - Parameter hashes: For each translation and base row, a hash of the text, or 0.
  init(in contents: TableContents, translations: [TableContents.Localization], hashes: [[UInt32]]) {
    self.contents = contents
    self.translations = translations
    self.hashes = hashes
  }

  /// By the translation's index.
  func faults() -> [Int: [WrongTranslations.Fault]] {
    guard translations.count > 1 else { return [:] }
    let languages = translations.map { $0.locale.identifier?.language ?? $0.locale.spelling }
    let families = languages.map { Self.families[Substring($0)] ?? 0 }
    // Nothing says whose kin a language is that CLDR does not know.
    let areKnown = translations.map(\.locale.isKnown)
    let areUnrelated = languages.indices.map { one in
      languages.indices.map {
        areKnown[one] && areKnown[$0] && languages[one] != languages[$0] && families[one] & families[$0] == 0
      }
    }
    var faults: [Int: [WrongTranslations.Fault]] = [:]
    var (texts, holders): ([UInt32], [Int]) = ([], [])
    for row in contents.base.indices {
      let baseHash = UInt32(truncatingIfNeeded: contents.base.textHash(at: row)) | 1
      texts.removeAll(keepingCapacity: true)
      holders.removeAll(keepingCapacity: true)
      // A bit for each hash spares most of the searches.
      var seen: SIMD4<UInt64> = .zero
      for index in hashes.indices {
        let hash = hashes[index][row]
        guard hash != 0, hash != baseHash else { continue }
        let (word, bit): (Int, UInt64) = (Int(hash >> 1 & 3), 1 &<< UInt64(hash >> 3 & 63))
        if seen[word] & bit != 0, let other = texts.firstIndex(of: hash).map({ holders[$0] }) {
          guard areUnrelated[index][other] else { continue }
          let hasThird = hashes.indices.contains {
            hashes[$0][row] == hash && areUnrelated[$0][index] && areUnrelated[$0][other]
          }
          for (borrower, fault) in judge(row, sharedBy: other, and: index, isWidespread: hasThird) {
            faults[borrower, default: []].append(fault)
          }
        } else {
          seen[word] |= bit
          texts.append(hash)
          holders.append(index)
        }
      }
    }
    return faults
  }

  /// - Parameter isWidespread: Whether a third unrelated language has it too, as happens only to a copy of the base.
  private func judge(_ baseRow: Int, sharedBy first: Int, and second: Int, isWidespread: Bool) -> [(
    Int, WrongTranslations.Fault
  )] {
    let key = contents.base.key(at: baseRow)
    guard let firstRow = translations[first].table.index(of: key),
      let secondRow = translations[second].table.index(of: key),
      case (let one, let two) = (translations[first].table, translations[second].table),
      one.hasSameText(at: firstRow, as: two, at: secondRow), !one.isMarkedNew(at: firstRow),
      !two.isMarkedNew(at: secondRow)
    else { return [] }
    let (text, source) = (one.text(at: firstRow).string, contents.base.text(at: baseRow).string)
    let words = Words(in: text)
    guard words.ordinary.count >= Self.fewestWords, words.isSentence,
      !TextPair.marks(source, in: text)
    else { return [] }
    func fault(_ rule: any Rule.Type, _ reason: Phrase, in index: Int) -> (Int, WrongTranslations.Fault) {
      (
        index,
        WrongTranslations.Fault(
          rule: rule, reason: reason, base: baseRow, translation: index == first ? firstRow : secondRow)
      )
    }
    let lexicon = Lexicon.ofBase(contents)
    let known = words.ordinary.count { lexicon.count(of: $0.text) > 0 }
    let isEnglish =
      contents.baseLanguage.sharesLanguage(with: "en") && EarlierTextRule.isPlainlyEnglish(words, oneIn: 6)
    if isWidespread || isEnglish || 4 * known >= 3 * words.ordinary.count {
      let others = [first, second].filter { !translations[$0].locale.sharesLanguage(with: contents.baseLanguage) }
      return others.map { fault(EarlierTextRule.self, EarlierTextRule.reason(for: text, base: source), in: $0) }
    }
    let (inFirst, inSecond) = (familiarity(of: words, in: first), familiarity(of: words, in: second))
    let (borrower, owner) = inFirst < inSecond ? (first, second) : (second, first)
    let (quoted, lender) = (Phrase.Argument.quoted(text), Phrase.Argument.locale(translations[owner].locale))
    let reason =
      inFirst == inSecond
      ? Phrase("%@ is the text of %@ too, so one of the two languages has the other's", quoted, lender)
      : Phrase("%@ is the text of %@, which users of this language may not read", quoted, lender)
    return [fault(WrongLanguageRule.self, reason, in: borrower)]
  }

  /// How often the language's other texts have these words. Each counts up to a limit, so that none decides alone.
  private func familiarity(of words: Words, in index: Int) -> Int {
    let lexicon = lexicons.value(for: index) { Lexicon(of: translations[index].table) }
    return words.ordinary.reduce(0) { $0 + min(lexicon.count(of: $1.text), 50) }
  }
}
