/// An expression that code uses as a key, with the expressions that say the rest.
package struct LookupSite {
  package var key: Range<Int>
  /// What a literal here becomes. Nil for a plain string, whose interpolations are computed and not specifiers.
  package var type: TextType?
  /// Whether a string that is not a literal is looked up too. `Text(name)` shows it as it is.
  var takesStrings: Bool
  /// Whether the key is the name of an enumeration's case, which is its raw value.
  var isCaseName: Bool = false
  /// Whether the key is a `self` that is not spelled out. `key` is then the name that is called on it.
  var isImplicitSelf: Bool = false
  /// Whether a wrapper is passed on without a call. `key` is then its name.
  var isReference: Bool = false
  package var origin: KeyUse.Origin
  /// The expressions for table, value, comment and bundle.
  package var table: Range<Int>?
  package var value: Range<Int>?
  package var comment: Range<Int>?
  package var bundle: Range<Int>?
  var defaults: LookupDetails = LookupDetails()
  /// The first token of the lookup, to see what becomes of its result.
  package var start: Int

  /// A place where a value of a localizable type is expected, and other code will look it up.
  init(expecting type: TextType, at expression: Range<Int>) {
    key = expression
    self.type = type
    takesStrings = false
    origin = type.origin
    start = expression.lowerBound
    defaults = LookupDetails(handing: type)
  }

  init(_ shape: CallShape, start: Int) {
    key = start..<start
    takesStrings = true
    origin = shape.origin
    defaults = shape.defaults
    self.start = start
  }

  package mutating func set(_ role: CallShape.Role, to expression: Range<Int>) {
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

extension LookupDetails {
  /// A `LocalizedStringKey` holds neither table nor bundle: the view that shows it chooses them.
  init(handing type: TextType) {
    self.init()
    if type == .key { (table, bundle) = (nil, .unknown) }
  }
}
