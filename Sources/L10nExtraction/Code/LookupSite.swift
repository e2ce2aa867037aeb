/// An expression that code uses as a key, with the expressions that say the rest.
struct LookupSite {
  enum Form {
    case expression
    /// The key is a `self` that is not spelled out. `key` is then what is called on it.
    case implicitSelf
    /// A wrapper is passed on without a call. `key` is then its name.
    case reference
  }

  /// Also an enumeration's case, whose name is its raw value.
  var key: Node
  var form: Form = .expression
  /// The whole lookup, to see what becomes of its result.
  var lookup: Node
  /// Nil where the key is one only by its type.
  var shape: CallShape?
  /// What a literal here becomes. Nil for a plain string, whose interpolations are computed and not specifiers.
  var type: TextType?
  /// Whether a string that is not a literal is looked up too. `Text(name)` shows it as it is.
  var takesStrings: Bool = false
  var origin: KeyUse.Origin
  /// The expressions for table, value, comment and bundle.
  var table: Node?
  var value: Node?
  var comment: Node?
  var bundle: Node?
  /// The variable, parameter or function that keeps the key for another lookup.
  var holder: Node?

  /// A place where a value of a localizable type is expected, and other code will look it up.
  init(expecting type: TextType, at expression: Node, heldBy holder: Node?) {
    (key, lookup, self.type, origin, self.holder) = (expression, expression, type, type.origin, holder)
  }

  init(_ shape: CallShape, at lookup: Node) {
    (key, self.lookup, self.shape, takesStrings, origin) = (lookup, lookup, shape, true, shape.origin)
  }

  /// Whether a wrapper makes the key out of `key`.
  var isDerived: Bool { shape?.derivation.isEmpty == false }

  mutating func set(_ role: CallShape.Role, to expression: Node) {
    switch role {
    case .key: key = expression
    case .table: table = expression
    case .value: value = expression
    case .comment: comment = expression
    case .bundle: bundle = expression
    case .other: break
    }
  }
}
