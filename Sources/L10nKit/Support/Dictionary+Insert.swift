extension Dictionary {
  /// The key's value, which is stored first if there is none.
  @inlinable package mutating func value(for key: Key, orInsert new: @autoclosure () -> Value) -> Value {
    if let known = self[key] { return known }
    let value = new()
    self[key] = value
    return value
  }
}
