import L10nKit

/// What the words of texts and of identifiers say about them. This is the only list of words that the analysis has.
package enum WordTable {
  package struct Kinds: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// Names a place for text: `title`.
    static let caption: Kinds = Kinds(rawValue: 1 << 0)
    /// Names something on the screen: `alert`.
    static let view: Kinds = Kinds(rawValue: 1 << 1)
    /// Names a place for data: `key`.
    static let data: Kinds = Kinds(rawValue: 1 << 2)
    static let log: Kinds = Kinds(rawValue: 1 << 3)
    static let error: Kinds = Kinds(rawValue: 1 << 4)
    /// Names code that only its developers see.
    package static let debugging: Kinds = Kinds(rawValue: 1 << 5)
    /// May name such code, or a feature: a link's preview, a blood sample.
    package static let trial: Kinds = Kinds(rawValue: 1 << 6)
    static let jargon: Kinds = Kinds(rawValue: 1 << 7)
    static let unit: Kinds = Kinds(rawValue: 1 << 8)
    /// A word of buttons and titles, which is text even when it stands alone.
    static let command: Kinds = Kinds(rawValue: 1 << 9)
    /// A vendor, a platform, a font, or a language in a picker.
    static let name: Kinds = Kinds(rawValue: 1 << 10)
    /// Names a number that counts nothing, and so takes no separators: `year`.
    static let ordinal: Kinds = Kinds(rawValue: 1 << 11)
    /// Names a view whose text the user edits and the app reads.
    static let input: Kinds = Kinds(rawValue: 1 << 12)
    /// Starts the name of a constant with made-up data.
    static let standIn: Kinds = Kinds(rawValue: 1 << 13)
    /// Names a view after a word that does: `menuItem`.
    static let item: Kinds = Kinds(rawValue: 1 << 14)
    /// Names a list of people.
    static let people: Kinds = Kinds(rawValue: 1 << 15)
  }

  private static let words: [(Kinds, String)] = [
    (
      .caption,
      """
      title titles subtitle subtitles message messages msg text label labels caption placeholder prompt hint tooltip \
      header footer heading headline subheadline detail details description desc explanation instructions summary help \
      body status display localized reason suggestion warning info note question tip confirm cancel
      """
    ),
    (
      .view,
      """
      alert toast hud banner button label menu dialog cell row view sheet popup popover snackbar section tab panel \
      window badge picker toggle checkbox show present field controller vc bar toolbar navigation column control \
      box btn lbl overlay layer annotation notification configuration
      """
    ),
    (
      .data,
      """
      key keys id ids identifier identifiers path url uri host scheme query sql predicate regex pattern command script \
      arguments args font image icon symbol asset nib storyboard segue entity queue thread domain token tokens endpoint mime agent \
      event analytics track tracker tracking telemetry metric breadcrumb selector separator delimiter extension \
      filename folder directory keychain service suite css html xpath json xml param params named codec
      """
    ),
    (
      .log,
      """
      log logs logger logging nslog dlog ddlog oslog syslog assert assertion precondition fatal print printf fprintf \
      fputs debug verbose trace signpost unimplemented dump raise technical console sentry crashlytics bugsnag
      """
    ),
    (.error, "error errors err exception failure fail failed"),
    (
      .debugging,
      "debug debugging debugger mock mocks mocked dummy fake stub stubs fixture fixtures previews playground storybook"
    ),
    (
      .trial,
      """
      preview sample samples example examples demo test tests testing tester dev developer developers development \
      internal experiment experiments snapshot flag flags staging qa diagnose diagnostic diagnostics prototype profiler \
      benchmark scratch skeleton shimmer simulated cli analytics alpha beta adhoc dogfood nightly testflight testable
      """
    ),
    (
      .jargon,
      """
      nil null implemented unimplemented self decode decoding encode json parameter argument init initialized pointer \
      cast buffer enum delegate context instance subclass subclasses override dequeue callback bool int struct \
      deallocated serialize deserialize foo todo fixme
      """
    ),
    (
      .unit,
      """
      px pt dp em mm cm km mi ft yd kg mg lb lbs oz ml ms ns µs sec min hr hz khz fps dpi ppi rpm bpm mph kph kb mb gb \
      bit bits bps kbps mbps gbps kbit mbit kcal cal mmol mol ch wh vs inch
      """
    ),
    (
      .command,
      """
      about accept account actions add advanced all allow appearance apply back cancel change choose clear close \
      collapse confirm connect connected connecting continue copied copy create custom decline delete details disable \
      disabled disconnect dismiss done download downloading duplicate edit enable enabled error exit expand export \
      failed favorites filter finish general help hide history home import install later loading login logout manage \
      more move never new next no none notifications off ok okay on open options other password paste pause play \
      preferences previous privacy quit redo refresh reload remove rename replace reply report reset restart restore \
      resume retry save saved search select send settings share show skip sort start stop submit success today \
      tomorrow unavailable undo unknown untitled update upload username warning welcome yes yesterday
      """
    ),
    (
      .name,
      """
      apple google microsoft safari finder siri spotlight twitter facebook instagram reddit discord slack telegram \
      dropbox firefox chrome linux android mac mini air pro vision swift xcode gif ram ascii bluetooth ethernet wi fi \
      markdown helvetica neue menlo courier arial avenir georgia \
      english deutsch français español italiano português nederlands svenska dansk norsk \
      suomi polski čeština slovenčina slovenščina magyar română hrvatski srpski türkçe català euskara galego eesti \
      latviešu lietuvių bahasa tiếng việt русский українська беларуская български српски ελληνικά עברית العربية فارسی \
      हिन्दी हिंदी ไทย 日本語 한국어 中文 简体中文 繁體中文 繁体中文 正體中文
      """
    ),
    (
      .ordinal,
      "year years yr copyright since id pid uid port code status error errno version major minor build revision zip pin line num number"
    ),
    (.standIn, "preview sample samples example examples demo test placeholder placeholders"),
    (.item, "item items"),
    (.people, "members authors contributors developers designers translators maintainers sponsors credits"),
    (.input, "search query input editor combo"),
  ]

  private static let kindsByHash: [Symbol: Kinds] = words.reduce(into: [:]) { table, row in
    for word in row.1.utf8.split(separator: .space) { table[hash(word), default: []].formUnion(row.0) }
  }

  /// - Parameter word: In any case.
  static func kinds(of word: String) -> Kinds {
    kindsByHash[hash(word.isASCII ? word.utf8 : word.lowercased().utf8)] ?? []
  }

  /// The kinds of all words of an identifier or a path.
  package static func kinds(inName name: String) -> Kinds {
    let bytes = Bytes(name)
    return kinds(inName: 0..<bytes.count, of: bytes).all
  }

  /// The kinds of a name's words. The last says what the thing is: a `titleKey` is a key.
  typealias Name = (all: Kinds, first: Kinds, last: Kinds)

  static func kinds(inName range: Range<Int>, of bytes: Bytes) -> Name {
    var (all, first, last): Name = ([], [], [])
    forEachWord(inName: range, of: bytes) { word in
      // `logIn` and `logOut` write no log.
      let isSession = last == .log && ["In", "Out"].contains(bytes.string(in: word))
      last = kindsByHash[hash(word.lazy.map { bytes[$0] })] ?? []
      all = isSession ? all.subtracting(.log) : all.union(last)
      if word.lowerBound == range.lowerBound { first = last }
    }
    return (all, first, last)
  }

  /// The words of an identifier, in lower case.
  static func words(inName name: String) -> [String] {
    let bytes = Bytes(name)
    var words: [String] = []
    forEachWord(inName: 0..<bytes.count, of: bytes) { words.append(bytes.string(in: $0).lowercased()) }
    return words
  }

  private static func forEachWord(inName range: Range<Int>, of bytes: Bytes, _ body: (Range<Int>) -> Void) {
    var start = range.lowerBound
    for offset in range {
      let startsWord = bytes[offset].isUppercase && (bytes[offset - 1].isLowercase || bytes[offset + 1].isLowercase)
      guard startsWord || !bytes[offset].isLetter else { continue }
      if offset > start { body(start..<offset) }
      start = startsWord ? offset : offset + 1
    }
    if start < range.upperBound { body(start..<range.upperBound) }
  }

  /// FNV-1a, which can fold case as it goes.
  private static func hash(_ word: some Sequence<UInt8>) -> Symbol {
    Symbol(hash: word.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1.lowercased)) &* 0x100_0000_01B3 })
  }
}
