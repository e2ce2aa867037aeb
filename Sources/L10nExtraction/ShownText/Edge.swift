import L10nKit

/// Something in a project's code that holds text for a while. A collection counts as the texts in it.
enum Variable: QuickHashable, Sendable {
  /// A variable, a parameter or a case's payload, or the result of a function.
  case declared(Node)
  /// What is assigned to a property, which its setter and its overrides receive too.
  case assigned(Node)
  /// What is assigned to a property of this name whose owner is not known.
  case anyProperty(Symbol)
  /// What the reads of a type's member give. A global has no owner.
  case member(Symbol, owner: Symbol)
  /// What the reads of a name give whose owner is not known: in one file, or in all.
  case namesakes(Symbol, file: Node?)
  /// What code reads back from the views of one name: `nameField.text`. A type's name stands for its `self`.
  case content(Symbol, view: Symbol, Readers)
  /// The titles that a file reads back from buttons and menu items: `sender.title`.
  case titles(of: Control, file: Node, Readers)
  /// What code reads from a property of some control, without knowing which one it has: `NSApp.keyWindow?.title`.
  case anyControl(Control, Symbol)
  /// The values of a type where they are printed, reflected on, compared or hashed as a whole.
  case whole(Symbol)
  /// The `self` of a member that the project adds to a string type.
  case receiver(Node)
  /// One place of the tuples that another variable holds.
  indirect case field(TupleField, of: Variable)

  /// Which of the reads from views are meant. Many classes have a `label` of their own.
  enum Readers: Hashable, Sendable {
    /// Those of one control, or those in a file and of the properties that it declares.
    case of(Node)
    /// Those whose view could be any.
    case unresolved
    case all
  }

  /// Whether it stands for several things, of which a text may reach none.
  var isGuess: Bool {
    switch self {
    case .anyProperty, .namesakes, .titles, .anyControl, .whole: true
    case .declared, .assigned, .member, .content, .receiver: false
    case .field(_, let tuple): tuple.isGuess
    }
  }

  /// Whether its uses may keep a text from being wrapped, but say nothing of whether users read it.
  var onlyObstructs: Bool {
    switch self {
    case .content, .titles, .anyControl, .whole: true
    default: false
    }
  }

  var declaration: Node? {
    switch self {
    case .declared(let node), .assigned(let node): node
    default: nil
    }
  }
}

extension Variable {
  var quickHash: UInt64 {
    switch self {
    case .declared(let node), .assigned(let node), .receiver(let node), .titles(_, let node, _): node.quickHash
    case .anyProperty(let name), .anyControl(_, let name), .whole(let name): name.hash
    case .member(let name, let owner): HashChains.hash(name, in: owner.hash)
    case .namesakes(let name, let file): HashChains.hash(name, in: file?.quickHash ?? 1)
    case .content(let name, let view, .of(let file)): HashChains.hash(name, in: view.hash &+ file.quickHash)
    case .content(let name, let view, _): HashChains.hash(name, in: view.hash)
    case .field(let field, let tuple):
      HashChains.hash(field.labels.first ?? .unnamed, in: tuple.quickHash &+ UInt64(truncatingIfNeeded: field.position))
    }
  }

  /// The type that its declaration gives the text.
  var statedType: Node? {
    guard case .field(let field, let tuple) = self else { return declaration?.type }
    guard !field.isEntry else { return tuple.statedType }
    let stated = tuple.statedType?.subtree.last { $0.kind == .tupleType }
    return stated?.parameters.dropFirst(field.position).first { _ in true }?.type ?? tuple.statedType
  }
}

/// One step of a text's way through the code.
enum Edge: Sendable {
  /// What a program does with text that a translation would change.
  enum DataUse: Sendable {
    case compared, parsed, stored, key, edited, inflected
  }

  /// The node is the argument, the assigned property or the function whose result is shown.
  case sink(Node, Sink.Kind)
  case variable(Variable)
  /// It is the key of a lookup.
  case lookup(Node)
  case data(Node, DataUse)
  /// It is tested for being this constant, which concerns no other text.
  case equality(Node, String)
  /// A log or an assertion.
  case log
  /// It goes where it cannot be followed.
  case unknown(Node)
  /// It becomes part of a longer text, by `+` or interpolation.
  case joined
  /// It is part of a text that statements build up, by `+=` or `append`.
  case appended
  case thrown
  /// The words of the name that it is passed or assigned to.
  case named(WordTable.Kinds)

  /// What becomes of a text that gets an addition. One that starts a line or stands apart leaves it whole.
  init(appending addition: Node?) {
    var first = addition?.operands(of: "+").first
    if let call = first, TextOperations.building.contains(call.calledName) {
      first = call.arguments.first?.value?.operands(of: "+").first
    }
    let start = first?.pieces.first?.drop { $0 == " " }.first
    self = start.map { $0.isNewline || "(•·|–—".contains($0) } == true ? .joined : .appended
  }

  var variable: Variable? { if case .variable(let variable) = self { variable } else { nil } }

  var sink: Node? { if case .sink(let node, _) = self { node } else { nil } }

  var needle: (test: Node, text: String)? { if case .equality(let test, let text) = self { (test, text) } else { nil } }

  var isError: Bool {
    switch self {
    case .sink(_, .error), .thrown: true
    default: false
    }
  }

  var isComparison: Bool {
    switch self {
    case .data(_, .compared), .equality: true
    default: false
    }
  }

  /// The same step for a text that is in a tuple.
  func carrying(_ field: TupleField?) -> Edge {
    guard let field, let variable else { return self }
    if case .field = variable { return self }
    // `payload[name]` may read any entry, but a `String` holds just the text, whose ways are then followed once.
    if field.isEntry || field == .any, variable.declaration?.type?.name == "String" { return self }
    return .variable(.field(field, of: variable))
  }
}
