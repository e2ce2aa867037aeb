/// The words that `ProperNames` knows in any project, in lower case.
enum WordLists {
  /// Whole texts that stay as they are: names made of ordinary words, and what a view holds until it is filled.
  static let names: Set<String> = list(
    """
    app store,mac app store,apple,apple pay,apple music,apple watch,apple maps,apple podcasts,apple id,google,\
    google drive,google maps,face,touch,optic,safari,finder,siri,spotlight,shortcuts,mail,messages,pocket,signal,\
    telegram,twitter,facebook,instagram,mastodon,reddit,discord,slack,matrix,dropbox,box,firefox,chrome,edge,brave,\
    opera,windows,linux,android,mac,swift,xcode,metal,bluetooth,ethernet,wi fi,wi-fi,markdown,helvetica,helvetica neue,\
    menlo,courier,times new roman,new york,san francisco,title,subtitle,label,text,button,placeholder,header,footer,\
    hidden,not implemented,test,foo,hello world,john doe,jane doe,john appleseed,todo
    """, separator: ",")

  /// A picker shows each language in its own words, or in English on purpose.
  static let languages: Set<String> = list(
    """
    english deutsch français español italiano português nederlands svenska dansk norsk suomi polski čeština slovenčina \
    slovenščina magyar română hrvatski srpski türkçe català euskara galego eesti latviešu lietuvių bahasa tiếng русский \
    українська беларуская български српски ελληνικά עברית العربية فارسی हिन्दी हिंदी ไทย 日本語 한국어 中文 简体中文 繁體中文 \
    繁体中文 正體中文 german french spanish italian portuguese dutch russian japanese chinese korean
    """)

  /// Words of buttons and titles, which a table may have only with a capital.
  static let interfaceWords: Set<String> = list(
    """
    about accept account actions add advanced alert all allow appearance apply are author back cancel change \
    choose clear close collapse color confirm connect connected connecting continue copied copy create current custom \
    date decline default delete description details disable disabled disconnect dismiss done download downloading \
    duplicate edit empty enable enabled enter error exit expand export failed failure favorites file filter finish \
    for found from general got help hide history home image import in info information install invalid is it item \
    items language large last later learn license list loading location log login logout manage medium menu message \
    mode more move name never new next no none not note notice notifications now of off ok okay on open options other \
    out password paste pause play please policy preferences previous privacy quit redo refresh reload remove rename \
    replace report required reset restart restore results resume retry save saved search select selected send server \
    settings share show sign size skip small sort start status stop submit success the time to today try type \
    unavailable undo unknown untitled up update upload user username version view wait warning welcome with yes your
    """)

  private static func list(_ words: String, separator: Character = " ") -> Set<String> {
    Set(words.utf8.split(separator: separator.asciiValue ?? 0).map { String(decoding: $0, as: UTF8.self) })
  }
}
