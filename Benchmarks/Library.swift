// Times the library's calls on a catalog and a .strings file, each beside the nearest that Foundation offers, and
// prints the rows of a Markdown table.
import Foundation
import L10nKit

/// The median of five runs, in milliseconds.
func time(_ work: () throws -> Any) rethrows -> Double {
  try (0..<5).map { _ in
    let start = DispatchTime.now().uptimeNanoseconds
    withExtendedLifetime(try work()) {}
    return Double(DispatchTime.now().uptimeNanoseconds - start) / 1e6
  }.sorted()[2]
}

func compare(_ work: String, _ ours: () throws -> Any, with baseline: String, _ theirs: () throws -> Any) rethrows {
  let (own, other) = (try time(ours), try time(theirs))
  print("| \(work) | \(baseline) |", String(format: "%.1f ms | %.1f ms | %.2f |", own, other, own / other))
}

let (catalogURL, stringsURL): (URL, URL) = (
  URL(fileURLWithPath: CommandLine.arguments[1]), URL(fileURLWithPath: CommandLine.arguments[2])
)
let (catalogData, stringsData): (Data, Data) = (try Data(contentsOf: catalogURL), try Data(contentsOf: stringsURL))
let keys: [String] = try StringCatalog(data: catalogData).keys
let stringsKeys: [String] = try StringsFile(data: stringsData).entries.map(\.key)

func parseCatalog() throws -> Any { try JSONSerialization.jsonObject(with: catalogData) }
func parseStrings() throws -> Any { try PropertyListSerialization.propertyList(from: stringsData, format: nil) }

func editCatalog(_ count: Int) throws -> Data {
  var catalog = try StringCatalog(data: catalogData)
  for key in keys.prefix(count) { try catalog.setText("Teich", forKey: key, locale: "de") }
  return catalog.data
}

try compare("`StringCatalog(data:)`", { try StringCatalog(data: catalogData) }, with: "JSONSerialization", parseCatalog)
try compare(
  "The same, and every text of one locale",
  {
    let catalog = try StringCatalog(data: catalogData)
    return catalog.keys.map { catalog.text(forKey: $0, locale: "de") }
  }, with: "JSONSerialization", parseCatalog)
try compare(
  "Reading, one `setText` and `data`", { try editCatalog(1) }, with: "JSONSerialization",
  { try JSONSerialization.data(withJSONObject: parseCatalog(), options: .prettyPrinted) })
try compare("The same with 1,000 `setText`", { try editCatalog(1000) }, with: "one", { try editCatalog(1) })
try compare(
  "The same with one `setTexts` of 1,000",
  {
    var catalog = try StringCatalog(data: catalogData)
    try catalog.setTexts(Dictionary(uniqueKeysWithValues: keys.prefix(1000).map { ($0, "Teich") }), locale: "de")
    return catalog.data
  }, with: "one", { try editCatalog(1) })
try compare(
  "`StringsFile(data:)`", { try StringsFile(data: stringsData) }, with: "PropertyListSerialization", parseStrings)
try compare(
  "The same, and `entries`", { try StringsFile(data: stringsData).entries }, with: "PropertyListSerialization",
  parseStrings)
let folder: URL = stringsURL.deletingLastPathComponent()
try compare(
  "`Localizer`, every key of that file",
  {
    let localizer = try Localizer(contentsOf: folder.deletingLastPathComponent())
    return try stringsKeys.map { try localizer.string($0, languages: ["de"]) }
  }, with: "Bundle",
  {
    let bundle = Bundle(url: folder)
    return stringsKeys.map { bundle?.localizedString(forKey: $0, value: nil, table: nil) }
  })
