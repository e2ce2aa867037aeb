import L10nKit
import L10nOperations

/// A provider that posts JSON. Building a request and reading its answer are pure.
protocol HTTPProvider: Provider {
  var curl: Curl { get }

  func request(for batch: TranslationBatch) -> JSONValue
  func translations(in answer: Bytes, of batch: TranslationBatch) -> Reply
}

extension HTTPProvider {
  func translate(_ batches: [TranslationBatch], until isCancelled: @escaping () -> Bool) -> [Reply] {
    zip(batches, curl.post(batches.map(request), until: isCancelled)).map { batch, response in
      response.flatMap { translations(in: $0, of: batch) }
    }
  }
}

extension String {
  /// The address with as much of a path as it still lacks, since people give a host, a base or the whole address.
  func ending(inPath path: [String]) -> String {
    let address = prefix { $0 != "?" }
    let base = String(address.reversed().drop { $0 == "/" }.reversed())
    let present = (1...path.count).last { base.hasSuffix("/" + path.prefix($0).joined(separator: "/")) } ?? 0
    return ([base] + path.dropFirst(present)).joined(separator: "/") + dropFirst(address.count)
  }
}
