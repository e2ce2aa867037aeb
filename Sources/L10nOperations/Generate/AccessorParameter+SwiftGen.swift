import L10nKit

extension AccessorParameter {
  /// The parameters that SwiftGen gives a message. It sees only a plural's format key, misses `%lf` and `%10d`, takes
  /// the `% d` of "100% done" for a number, and closes up skipped positions.
  static func swiftGenList(for message: Message) -> [AccessorParameter] {
    let compiled = message.compiled.usualVariant
    guard case .text(let text) = compiled.content, text.contains(byte: .percent) else { return [] }
    let format = FormatString(text)
    let variables = format.specifiers.compactMap { specifier -> TextEdit? in
      guard let variable = compiled.substitutions.first(where: { $0.name == specifier.variableName }) else {
        return nil
      }
      let position = specifier.position.map { "\($0)$" } ?? ""
      return TextEdit(replacing: specifier.range, with: "%" + position + (variable.specifier ?? "d"))
    }
    let bytes = format.bytes.applying(variables)
    var (kinds, next, offset) = ([Int: Kind](), 1, 0)
    while let percent = bytes.offset(of: .percent, from: offset) {
      offset = percent + (bytes[percent + 1] == .percent ? 2 : 1)
      guard let (position, kind) = swiftGenSpecifier(in: bytes, after: percent), position != 0 else { continue }
      kinds[position ?? next] = kind
      if position == nil { next += 1 }
    }
    return kinds.sorted { $0.key < $1.key }.map { AccessorParameter(kind: $0.value) }
  }

  /// SwiftGen allows one flag, one digit of width and one of precision, and a length only before an integer.
  private static func swiftGenSpecifier(in bytes: Bytes, after percent: Int) -> (position: Int?, kind: Kind)? {
    var (offset, position) = (percent + 1, Int?.none)
    if case let end = bytes.skip(digits, from: offset), end > offset, bytes[end] == .dollar {
      (position, offset) = (Int(bytes.string(in: offset..<end)), end + 1)
    }
    if "-+# 0".utf8.contains(bytes[offset]) { offset += 1 }
    if bytes[offset].isDigit { offset += 1 }
    if bytes[offset] == .period, bytes[offset + 1].isDigit { offset += 2 }
    let first = bytes[offset].lowercased
    let hasLength = "hlqztj".utf8.contains(first)
    if hasLength { offset += "hl".utf8.contains(first) && bytes[offset + 1].lowercased == first ? 2 : 1 }
    switch Unicode.Scalar(bytes[offset].lowercased) {
    case "d", "i", "o", "u", "x": return (position, .integer)
    case _ where hasLength: return nil
    case "@": return (position, .anything)
    case "a", "e", "f", "g": return (position, .float)
    case "c": return (position, .character)
    case "s": return (position, .cString)
    case "p": return (position, .pointer)
    default: return nil
    }
  }

  private static let digits: ByteSet = ByteSet(where: \.isDigit)
}
