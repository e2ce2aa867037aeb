import Foundation

/// The ISO 8601 spelling of a property list's dates, in whole seconds.
enum PropertyListDate {
  /// The years 0 to 9999, which are all that four digits can spell.
  private static let spellable: ClosedRange<Double> = -63_145_526_400...252_423_993_599

  static func seconds(from text: String) -> Double? {
    let fields = text.utf8.split { "-T:Z".utf8.contains($0) }.map { Int16(String(decoding: $0, as: UTF8.self)) }
    let numbers = fields.compactMap { $0.map(Int32.init) }
    guard fields.count == 6, numbers.count == 6, text.utf8.last == UInt8(ascii: "Z") else { return nil }
    var time = tm()
    (time.tm_year, time.tm_mon, time.tm_mday) = (numbers[0] - 1900, numbers[1] - 1, numbers[2])
    (time.tm_hour, time.tm_min, time.tm_sec) = (numbers[3], numbers[4], numbers[5])
    return Double(timegm(&time)) - Date.timeIntervalBetween1970AndReferenceDate
  }

  static func text(for seconds: Double) -> String {
    let clamped = seconds.isNaN ? 0 : min(max(seconds, spellable.lowerBound), spellable.upperBound)
    var unixTime = time_t((clamped + Date.timeIntervalBetween1970AndReferenceDate).rounded(.down))
    var time = tm()
    gmtime_r(&unixTime, &time)
    return String(
      format: "%04d-%02d-%02dT%02d:%02d:%02dZ", time.tm_year + 1900, time.tm_mon + 1, time.tm_mday, time.tm_hour,
      time.tm_min, time.tm_sec)
  }
}
