extension String {
  /// The address with as much of a path as it still lacks, since people give a host, a base or the whole address.
  func ending(inPath path: [String]) -> String {
    let address = prefix { $0 != "?" }
    let base = String(address.reversed().drop { $0 == "/" }.reversed())
    let present = (1...path.count).last { base.hasSuffix("/" + path.prefix($0).joined(separator: "/")) } ?? 0
    return ([base] + path.dropFirst(present)).joined(separator: "/") + dropFirst(address.count)
  }
}
