/// The storage of a file's tokens, which reads as `boundary` outside its bounds.
///
/// `Array` is too slow in the debug builds that plugins run. Copies share their memory, so only the one `TokenWriter`
/// that fills a buffer may change it.
struct TokenBuffer {
  private final class Storage {
    var tokens: UnsafeMutablePointer<Token>

    init(capacity: Int) { tokens = .allocate(capacity: capacity) }

    deinit { tokens.deallocate() }
  }

  private let storage: Storage
  private var base: UnsafeMutablePointer<Token>
  private var capacity: Int
  private(set) var count: Int = 0

  init(capacity: Int) {
    self.capacity = max(capacity, 16)
    storage = Storage(capacity: self.capacity)
    base = storage.tokens
  }

  @inline(__always) subscript(index: Int) -> Token {
    get { UInt(bitPattern: index) < UInt(bitPattern: count) ? (base + index).pointee : .boundary }
    set { if UInt(bitPattern: index) < UInt(bitPattern: count) { (base + index).pointee = newValue } }
  }

  @inline(__always) mutating func append(_ token: Token) {
    if count == capacity { grow() }
    (base + count).pointee = token
    count &+= 1
  }

  mutating func removeAll(from index: Int) {
    count = min(max(index, 0), count)
  }

  private mutating func grow() {
    capacity *= 2
    let larger = Storage(capacity: capacity)
    larger.tokens.moveInitialize(from: base, count: count)
    swap(&storage.tokens, &larger.tokens)
    base = storage.tokens
  }
}
