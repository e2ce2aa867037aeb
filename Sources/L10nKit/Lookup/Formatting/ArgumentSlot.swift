/// The argument that one specifier reads. Asking for it as a type that it does not have is an error.
struct ArgumentSlot {
  private static let largestAmount: Int = 9999

  let argument: FormatArgument
  /// From 1.
  let position: Int
  private let spelling: String

  init(_ arguments: [FormatArgument], position: Int, spelling: String) throws {
    guard position >= 1, position <= arguments.count else {
      throw L10nError(Phrase("%@ reads argument %lld, which was not given", .text(spelling), .number(position)))
    }
    argument = arguments[position - 1]
    self.position = position
    self.spelling = spelling
  }

  func integer() throws -> FormatArgument.Integer {
    if let integer = argument.integer { return integer }
    throw L10nError(
      Phrase("%@ needs an integer, but argument %lld is %@", .text(spelling), .number(position), .quoted(argument.text))
    )
  }

  func real() throws -> Double {
    if let real = argument.real { return real }
    throw L10nError(
      Phrase("%@ needs a number, but argument %lld is %@", .text(spelling), .number(position), .quoted(argument.text)))
  }

  /// A character, given as itself or by its code.
  func character() throws -> String {
    guard let code = argument.integer else {
      if argument.text.count == 1 { return argument.text }
      throw notACharacter
    }
    guard !code.isNegative, let scalar = UInt32(exactly: code.magnitude).flatMap(Unicode.Scalar.init) else {
      throw notACharacter
    }
    return String(scalar)
  }

  /// The width or precision that a `*` stands for.
  func amount() throws -> Int {
    let amount = try integer()
    guard amount.magnitude <= Self.largestAmount else {
      throw L10nError(
        Phrase(
          "%@ takes a width or precision of at most %lld, but argument %lld is %@", .text(spelling),
          .number(Self.largestAmount), .number(position), .quoted(argument.text)))
    }
    return amount.isNegative ? -Int(amount.magnitude) : Int(amount.magnitude)
  }

  var notAnAddress: L10nError {
    L10nError(
      Phrase(
        "%@ takes argument %lld for the address of a string, so the app may crash", .text(spelling), .number(position)))
  }

  private var notACharacter: L10nError {
    L10nError(
      Phrase(
        "%@ needs a character, but argument %lld is %@", .text(spelling), .number(position), .quoted(argument.text)))
  }
}
