extension Sequence {
  /// The first element of each identity, in order.
  @inlinable package func uniqued<Identity: Hashable>(by identity: (Element) -> Identity) -> [Element] {
    var seen: Set<Identity> = []
    return filter { seen.insert(identity($0)).inserted }
  }
}

extension Sequence where Element: Hashable {
  /// The elements without repeats, in order.
  @inlinable package func uniqued() -> [Element] { uniqued { $0 } }
}
