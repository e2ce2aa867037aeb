/// A type that is used as a key millions of times, and so spares `Set` and `Dictionary` their SipHash.
@usableFromInline package protocol QuickHashable: Hashable {
  /// Equal for equal values. It need not be well spread.
  var quickHash: UInt64 { get }
}

extension QuickHashable {
  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(quickHash) }

  // swift-format-ignore: NoLeadingUnderscores
  /// What `Set` and `Dictionary` call.
  @inlinable @inline(__always) package func _rawHashValue(seed: Int) -> Int { Bytes.bucketHash(quickHash, seed: seed) }
}
