import Foundation
import TestSupport
import Testing

@testable import L10nKit

struct MessageFormatterTests {
  private func format(_ message: Message, _ arguments: [any CustomStringConvertible], in language: String = "en") throws
    -> String
  {
    try MessageFormatter(arguments: arguments.map(FormatArgument.init))
      .format(message, in: try #require(LocaleIdentifier(language)))
  }

  private func variants(_ axis: Message.Axis, _ texts: KeyValuePairs<String, String>) -> Message {
    Message(.variants(axis, texts.map { Message.Variant(name: $0, message: Message(text: $1)) }))
  }

  private func plural(_ name: String, _ forms: KeyValuePairs<String, String>, type: String = "d")
    -> Message.Substitution
  {
    Message.Substitution(name: name, specifier: type, message: variants(.plural, forms))
  }

  private static let options: [String] = ["", "-", "+", " ", "#", "0", "+0", "#0"].flatMap { flags in
    ["", "1", "12", ".0", ".1", ".3", "9.2", ".20"].map { flags + $0 }
  }

  @Test(arguments: ["lld", "lli", "llu", "llx", "llX", "llo"]) func integersPrintAsInC(conversion: String) throws {
    for option in Self.options {
      for value in [0, 7, -42, 255, Int.max, Int.min] {
        let text = "%" + option + conversion
        #expect(try format(Message(text: text), [value]) == printedByC(text, value), "\(text)")
      }
    }
  }

  @Test(arguments: ["f", "F", "e", "E", "g", "G", "a", "lf"]) func realsPrintAsInC(conversion: String) throws {
    let values = [0, -0.0, 0.5, 1.5, 2.675, -9.9996, 0.04, 0.06, 1e-5, 123_456.789, 1e22, 1.5e-40, .infinity]
    for option in Self.options {
      for value in values {
        let text = "%" + option + conversion
        #expect(try format(Message(text: text), [value]) == printedByC(text, value), "\(text) of \(value)")
      }
    }
  }

  @Test func extremeRealsPrintAsInC() throws {
    for value in [Double.greatestFiniteMagnitude, .leastNonzeroMagnitude, .leastNormalMagnitude, .nan] {
      #expect(try format(Message(text: "%1$f %1$.30e"), [value]) == printedByC("%1$f %1$.30e", value))
    }
  }

  @Test func readsOtherSpecifiersAndPositions() throws {
    #expect(try format(Message(text: "%2$@ %1$@ %@ 5%%"), ["a", 2.5]) == "2.5 a a 5%")
    #expect(try format(Message(text: "%c%C|%-4s|%.2S|%p"), [65, "é", "ab", "xyz", 255]) == "Aé|ab  |xy|0xff")
    #expect(try format(Message(text: "%*d|%.*f|%3$*5$d|"), [4, 7, 1, 2.25, -3]) == "   7|2.2|1  |")
    #expect(
      try format(Message(text: "%x %hhu %(n)lld %.1f"), [-1, -1, UInt64.max, 3])
        == "ffffffff 255 18446744073709551615 3.0")
  }

  @Test func picksPluralFormsOfNestedAndPositionalVariables() throws {
    let ducks = plural(
      "ducks", ["zero": "no ducks", "one": "a duck in %3$#@ponds@", "other": "%d ducks in %3$#@ponds@"])
    let message = Message(
      .text("%#@ducks@ for %@"), substitutions: [ducks, plural("ponds", ["one": "a pond", "other": "%d ponds"])])
    #expect(try format(message, [0, "Ann", 1]) == "no ducks for Ann")
    #expect(try format(message, [1, "Ann", 4]) == "a duck in 4 ponds for Ann")
    #expect(try format(message, [21, "Ann", 1]) == "21 ducks in a pond for Ann")
    #expect(try format(message, [3, "Ann", 1], in: "ru") == "3 ducks in a pond for Ann")
  }

  @Test func picksTheFormsOfCatalogsAndOfFractions() throws {
    #expect(try format(variants(.plural, ["one": "%@ has one", "other": "%@ has %lld"]), ["Ann", 2]) == "Ann has 2")
    let own = Message.Substitution(
      name: "n", position: 2, specifier: "lld", message: variants(.plural, ["other": "%arg!"]))
    #expect(try format(Message(.text("%#@n@"), substitutions: [own]), ["a", 5]) == "5!")
    let hours = Message(
      .text("%#@h@"), substitutions: [plural("h", ["one": "%g heure", "other": "%g heures"], type: "f")])
    #expect(try format(hours, [1.5], in: "fr") == "1.5 heure")
  }

  @Test func picksDevicesAndWidths() throws {
    let (devices, widths) = (
      variants(.device, ["mac": "Click", "other": "Tap"]), variants(.width, ["20": "Hello", "5": "Hi"])
    )
    let byDevice = try ["mac", "ipad", nil].map {
      try MessageFormatter(arguments: [], device: $0).format(devices, in: .english)
    }
    #expect(byDevice == ["Click", "Tap", "Tap"])
    let byWidth = try [1, 19, 20, nil].map {
      try MessageFormatter(arguments: [], width: $0).format(widths, in: .english)
    }
    #expect(byWidth == ["Hi", "Hi", "Hello", "Hello"])
  }

  @Test(arguments: [
    ("%d", "Ann", "needs an integer"), ("%d", "1.5", "needs an integer"), ("%f", "Nan", "needs a number"),
    ("%2$@", "a", "argument 2, which was not given"), ("%c", "-1", "needs a character"), ("%*d", "99999", "at most"),
    ("%#@n@", "x", "needs an integer"), ("%#@n@", "2", "no form for 2"), ("%#@gone@", "1", "not defined"),
    ("%#@loop@", "1", "contain itself"), ("%d", "99999999999999999999", "needs an integer"),
  ])
  func refusesWhatWouldCrash(text: String, argument: String, cause: String) {
    let message = Message(
      .text(text), substitutions: [plural("n", ["one": "1"]), plural("loop", ["other": "%1$#@loop@%1$#@loop@"])])
    let error = thrownError {
      try MessageFormatter(arguments: [FormatArgument(parsing: argument)]).format(message, in: .english)
    }
    #expect(error?.description.contains(cause) == true)
  }

  private func printedByC(_ format: String, _ value: any CVarArg) -> String {
    var buffer = [CChar](repeating: 0, count: 512)
    let count = withVaList([value]) { vsnprintf(&buffer, 512, format, $0) }
    return String(decoding: buffer.prefix(Int(count)).map(UInt8.init), as: UTF8.self)
  }
}
