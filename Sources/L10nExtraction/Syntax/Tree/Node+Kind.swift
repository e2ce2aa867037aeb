extension Node {
  /// What a node is. Each comment lists the roles of its children: `*` marks any number, and `?` one or none.
  ///
  /// Parentheses, `try`, `await`, `?` and `!` after an operand, `#if` lines, C's `CFSTR("…")` and `@("…")` make no node.
  package enum Kind: UInt8, Sendable {
    // MARK: Expressions

    /// A name that is read, also `self`, `nil`, `true` and `$0`.
    case name
    /// `receiver?`. Without one it is `implicit`, as in `.title`.
    case member
    /// `receiver? callee? argument*`. `a.f(x)`, `f(x)`, `.f(x)` and `[a f:x]` are each one node named `f`. A message's
    /// first argument has no label. Only a call of what has no name, such as `{ … }()`, has a `callee`.
    case call
    /// `argument*`. Its name lacks the `@`.
    case attribute
    /// `receiver argument*`
    case index
    /// `value`. Its name is its label.
    case argument
    /// `element*`, which are interpolations, or in C the parts of `@"a" @"b"`.
    case string
    case stringPart
    /// `argument*`
    case interpolation
    case number
    /// `element*`
    case array
    /// `element*`, which are pairs.
    case dictionary
    /// `key value`
    case pair
    /// `argument*`
    case tuple
    /// `capture* parameter* type? body`. `$0` and its like are `implicit` parameters. Also a block of Objective-C.
    case closure
    /// `left right`. Its name is the operator. `a + b + c` nests to the left, and so does `??`.
    case binary
    /// `left right`. Its name is `=`, `+=` or the like.
    case assignment
    /// `value`. Its name is the operator.
    case prefix, postfix
    /// `condition branch branch`. C's `a ?: b` is a `binary` named `??`.
    case ternary
    /// `value type`. Its name is `as` or `is`. The pattern `is T` has no value.
    case cast
    /// `value`
    case keyPath
    /// What could not be read, or is of no interest. It may have children.
    case unknown

    // MARK: Statements

    /// `statement*`
    case file, block
    /// `condition* body otherwise?`, which is a block or another `if`. `if let a = b` has a variable as its condition,
    /// and `if let a` a name.
    case `if`
    /// `condition* otherwise`
    case `guard`
    /// `value branch*`, which are cases.
    case `switch`
    /// `pattern* condition? body`. `default` has no pattern. Also a `catch`, which is a `branch` of its `do`.
    case `case`
    /// `pattern? value? condition* body`. Its name is `for`, `while`, `repeat` or `do`.
    case loop
    /// `body branch*`. Its name is `do` or `defer`.
    case `do`
    /// `pattern type? value?`: `case .a(let b) = c`, or `let (a, b) = c`. What a pattern binds is a variable within it.
    case match
    /// `value?`
    case `return`, `throw`
    /// `break`, `continue` or `fallthrough`, which is its name.
    case jump
    /// Its name is the module's.
    case `import`

    // MARK: Types. `T?`, `some T` and `inout T` are the node of `T`.

    /// `receiver? element*`: the `A` and the `C` of `A.B<C>`.
    case namedType
    /// `element`
    case arrayType
    /// `key element`
    case dictionaryType
    /// `parameter*`
    case tupleType
    /// `parameter* type`
    case functionType
    /// A parameter's label, where it is not the name.
    case label

    // MARK: Declarations. Each may start with `attribute*`.

    /// `inherited* statement*`. An actor is a class, and so are `@interface` and `@implementation`.
    case structure, `class`, enumeration, `protocol`
    /// `type inherited* statement*`. Its name is the last of the type's. Also a category.
    case `extension`
    /// `type inherited*`, which are the `A` and the `B` of `A & B`.
    case typeAlias
    /// `parameter* type? body? accessor*`. Also a subscript, a `deinit` and a method, which is named as its calls are.
    case function
    /// `parameter* body?`. Its name is `init`.
    case initializer
    /// `parameter? body?`. Its name is `get`, `set`, `willSet` or `didSet`, and `newValue` an `implicit` parameter.
    case accessor
    /// `parameter* value* statement*`: a `#define`. One with parentheses is `callable`.
    case macro
    /// `type? value? body? accessor*`
    case variable
    /// `label? type? value?`, which is the default argument.
    case parameter
    /// `parameter* value?`, which is the raw value.
    case enumCase

    /// Whether it uses something by its name: a `name`, a `member` or a `call`.
    @inline(__always) package var isReference: Bool { rawValue <= Self.call.rawValue }
    @inline(__always) package var isExpression: Bool { rawValue <= Self.unknown.rawValue }
    @inline(__always) package var isDeclaration: Bool { rawValue >= Self.structure.rawValue }
    /// Whether it declares or extends a type.
    @inline(__always) package var hasMembers: Bool { isDeclaration && rawValue <= Self.extension.rawValue }
  }

  /// What a node is to its parent.
  package enum Role: UInt8, Sendable {
    case statement, receiver, callee, argument, value, element, key, left, right
    case condition, branch, body, otherwise, pattern
    case attribute, parameter, label, type, inherited, accessor, capture
  }

  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt16

    @inline(__always) package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// Also a `class` member, and a `+` method.
    package static var `static`: Traits { Traits(rawValue: 1 << 0) }
    /// Also `fileprivate`, and C's `static`.
    package static var `private`: Traits { Traits(rawValue: 1 << 1) }
    /// Also `open`.
    package static var `public`: Traits { Traits(rawValue: 1 << 2) }
    package static var override: Traits { Traits(rawValue: 1 << 3) }
    /// `let`, or C's `const`.
    package static var constant: Traits { Traits(rawValue: 1 << 4) }
    package static var prefix: Traits { Traits(rawValue: 1 << 5) }
    package static var postfix: Traits { Traits(rawValue: 1 << 6) }
    package static var variadic: Traits { Traits(rawValue: 1 << 7) }
    /// A type with `?` or `!`, or an operand with `?`.
    package static var optional: Traits { Traits(rawValue: 1 << 8) }
    /// A C type with `*`, or an `inout` type.
    package static var pointer: Traits { Traits(rawValue: 1 << 9) }
    /// A member or call that starts with its period, or a parameter that is not spelled out.
    package static var implicit: Traits { Traits(rawValue: 1 << 10) }
    /// An argument after the parentheses.
    package static var trailing: Traits { Traits(rawValue: 1 << 11) }
    /// A call in brackets, or the Objective-C method that takes it.
    package static var message: Traits { Traits(rawValue: 1 << 12) }
    package static var parenthesized: Traits { Traits(rawValue: 1 << 13) }
    /// A macro with parentheses.
    package static var callable: Traits { Traits(rawValue: 1 << 14) }
    /// An operand with `!`.
    package static var forced: Traits { Traits(rawValue: 1 << 15) }
  }
}
