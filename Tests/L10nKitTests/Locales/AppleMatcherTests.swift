import Foundation
import Testing

@testable import L10nKit

/// `ualoc_localizationsToUse`, which Apple's Bundle calls and the ICU of Swift's Linux toolchain exports.
private enum AppleMatcher {
  private typealias List = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
  private typealias Function =
    @convention(c) (List, Int32, List, Int32, List, Int32, UnsafeMutablePointer<Int32>) ->
    Int32

  private static let function: Function? = dlopen("lib_FoundationICU.so", RTLD_NOW)
    .flatMap { dlsym($0, "ualoc_localizationsToUse") }.map { unsafeBitCast($0, to: Function.self) }

  static var isAvailable: Bool { function != nil }

  static func localizations(preferring languages: [String], among available: [String]) -> [String] {
    var (wishes, names) = (languages.map { strdup($0) }, available.map { strdup($0) })
    defer { for string in wishes + names { free(string) } }
    var chosen = [UnsafeMutablePointer<CChar>?](repeating: nil, count: 16)
    var status: Int32 = 0
    _ = function?(&wishes, Int32(languages.count), &names, Int32(available.count), &chosen, 16, &status)
    return chosen.compactMap { $0.map { String(cString: $0) } }
  }
}

/// Compares the two matchers on generated bundles and language lists. L10N_MATCHER_CASES sets how many.
@Suite(.enabled(if: AppleMatcher.isAvailable)) struct AppleMatcherTests {
  /// Names that apps and devices use, by family, so that a case has several that compete.
  private static let realistic: [[String]] = [
    "en English en-US en-GB en_AU en-CA en-IN en-NZ en-IE en-ZA en-SG en-DE en-001 en-150 en-PH en-JP en-AE hi hi-Latn",
    "es Spanish es-ES es-419 es_MX es-US es-AR es-CL es-CO es-GQ es-DE", "pt por pt-BR pt-PT pt-AO pt-MZ pt-CH pt-US",
    "zh zh-Hans zh-Hant zh_CN zh-TW zh-HK zh-MO zh-SG zh-Hans-US zh-Hant-HK zh-Hant-TW zh-Hans-HK yue-Hant yue-Hans",
    "fr French fra fre_FR fr-FR fr-CA fr-CH fr-BE fr-MA", "de German ger de-DE de-AT de-ch gsw", "it it-IT it-CH",
    "no nb nn nb-NO nn-NO no-NO da sv sv-FI", "sr sr-Latn sr-Cyrl sr-RS sr-Latn-RS sr-Cyrl-BA sr-ME sh hr bs bs-Cyrl",
    "he iw he-IL ar ar-EG ar-SA ar-001 ars fa fa-AF ur ur-Aran", "id in ms ms-Arab fil tl fil-PH", "nl Dutch nl-BE",
    "uz uz-Cyrl uz-Latn-UZ az az-Cyrl pa pa-Arab pa-PK kk mn ru ru-UA", "ca ca-ES ro mo ro-MD ja ja-JP ko ko-KR",
  ].map { $0.split(separator: " ").map(String.init) }

  private struct Generator: RandomNumberGenerator {
    var state: UInt64 = 1

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ (state >> 32)
    }
  }

  @Test func agreesOnRealisticLocales() {
    // For Macao and Cantonese, Apple's matcher puts zh-TW before zh-HK among the parents.
    expectAgreement(apartFrom: ["yue-Hant", "zh-MO"]) { random in Self.realistic.randomElement(using: &random) ?? [] }
  }

  /// Any language with any region, in its likely script or in another that CLDR records for it.
  @Test func agreesOnUnusualLocales() {
    let (stems, regions) = (CLDR.likelySubtags.keys, CLDR.regions.keys)
    let wideSpread = ["en", "es", "pt", "fr", "zh", "zh-Hant", "sr-Latn", "ar"]
    // CLDR and Apple's ICU assume different scripts for these, and for `mga` the ICU of Swift 6.0 does.
    let disputed = ["hak", "ku", "lzz", "mga", "nan", "pi", "pnt", "zh-Hanb"]
    expectAgreement(apartFrom: disputed) { random in
      let stem = (Bool.random(using: &random) ? stems : wideSpread).randomElement(using: &random) ?? ""
      guard let locale = LocaleIdentifier(stem) else { return [] }
      let someRegions =
        [nil, locale.region, locale.homeRegion] + (0..<4).map { _ in regions.randomElement(using: &random) }
      return someRegions.flatMap { region in
        [nil, locale.likelyScript].map { LocaleIdentifier(language: locale.language, script: $0, region: region).bcp47 }
      }
    }
  }

  /// - Parameter known: The locales, with their regional variants, on which the two are known to differ.
  private func expectAgreement(apartFrom known: [String], family: (inout Generator) -> [String]) {
    let count = ProcessInfo.processInfo.environment["L10N_MATCHER_CASES"].flatMap(Int.init) ?? 2000
    var random = Generator()
    var (differences, unexplained) = (0, [String]())
    for _ in 0..<count {
      let pool = family(&random) + family(&random)
      let languages = Array(pool.shuffled(using: &random).prefix(Int.random(in: 1...3, using: &random)))
      // Two spellings of one locale are left out: there the classic order decides, on purpose.
      var seen: Set<LocaleIdentifier?> = []
      let available = pool.shuffled(using: &random).prefix(Int.random(in: 1...8, using: &random))
        .filter { seen.insert(LocaleIdentifier($0)?.fullyNamed).inserted }
      let ours = LocaleMatcher.localizations(preferring: languages, among: available)
      let apples = AppleMatcher.localizations(preferring: languages, among: available)
      guard ours != apples else { continue }
      differences += 1
      let isKnown = (languages + available).contains { name in known.contains { (name + "-").hasPrefix($0 + "-") } }
      if !isKnown { unexplained.append("\(languages) among \(available): \(ours), not \(apples)") }
    }
    print("\(count - differences) of \(count) choices equal Apple's")
    #expect(unexplained == [])
  }
}
