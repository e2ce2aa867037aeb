import Foundation

/// The ISO 8601 spelling of a property list's dates, in whole seconds.
///
/// Foundation's property list code does the work. Its date formatters switch to the Julian calendar before 1582,
/// which property lists do not, and Darwin's `timegm` fails before 1900.
enum PropertyListDate {
  /// The years 0 to 9999, which are all that four digits can spell.
  private static let spellable: ClosedRange<Double> = -63_145_526_400...252_423_993_599
  private static let length: Int = "2001-01-01T00:00:00Z".utf8.count

  static func seconds(from text: String) -> Double? {
    guard text.utf8.count == length else { return nil }
    let list = Data("<plist><date>\(XMLEscaping.text(text))</date></plist>".utf8)
    let date = (try? PropertyListSerialization.propertyList(from: list, format: nil)) as? Date
    return date?.timeIntervalSinceReferenceDate
  }

  static func text(for seconds: Double) -> String {
    let clamped = seconds.isNaN ? 0 : min(max(seconds, spellable.lowerBound), spellable.upperBound)
    let date = Date(timeIntervalSinceReferenceDate: clamped.rounded(.down))
    let list = (try? PropertyListSerialization.data(fromPropertyList: date, format: .xml, options: 0)) ?? Data()
    let bytes = Bytes([UInt8](list))
    let end = bytes.offset(of: "</date>") ?? 0
    return bytes.string(in: end - length..<end)
  }
}
