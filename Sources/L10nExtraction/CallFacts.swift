/// What the code around a lookup does with the text.
package struct CallFacts: Sendable, Equatable {
  package enum Treatment: Sendable, Equatable {
    case unknown
    /// It is certainly the format of `String(format:)` or its like: directly, through a local constant or through a
    /// wrapper. These are all the arguments, or nil if their number is not known, as with `arguments:`.
    case formatted([FormatArgument]?)
    /// It goes straight to a view or a label, and nothing formats it.
    case shown
  }

  package enum Result: Sendable {
    case unknown
    /// A `String`, in which Markdown and grammar agreement stay as they are written.
    case plain
    case attributed
  }

  package var treatment: Treatment = .unknown
  package var result: Result = .unknown
}

/// The kind of a format's argument, where its type is certain.
package enum FormatArgument: Sendable {
  case object, integer, floatingPoint, unknown
}
