/// Something in a project's code that holds text for a while. Without types, names have to tell slots apart.
enum Slot: Hashable, Sendable {
  /// A parameter. `owner` is the receiver's type, where that is known.
  case argument(of: Symbol, ArgumentPlace, owner: Symbol?)
  /// A property, a global, or a function's result.
  case member(Symbol, owner: Symbol)
  /// A local variable, a parameter within its function, or a collection literal.
  case local(Spot)
  /// The values of one key in a file's dictionaries, or of one label in its tuples.
  case entry(key: UInt64, file: Int)
  /// The results of all properties and functions of one name, as a protocol's requirement has many.
  case namesakes(Symbol)
  /// The constants of one type, as `enum Strings` has.
  case constants(of: Symbol, file: Int)
  case thrown
}

/// A token in one of the scanned files.
struct Spot: Hashable, Sendable {
  let file: Int
  let token: Int
}

/// Where a value goes next.
struct Destination: Sendable {
  enum Target: Sendable {
    case sink(Sink.Kind)
    case slot(Slot)
    /// It is looked up.
    case key
  }

  let target: Target
  let file: Int
  let handoff: Handoff

  /// The wider group of slots that this one belongs to.
  var kin: Slot?
  /// Whether the value becomes the text of an error.
  var isError: Bool = false

  var slot: Slot? { if case .slot(let slot) = target { slot } else { nil } }
}
