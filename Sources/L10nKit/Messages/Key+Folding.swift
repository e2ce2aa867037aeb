import Foundation

extension Key {
  /// The key without what the eye overlooks: spaces, invisible marks, case and normalization.
  package var folded: Key {
    let lowered = text.isASCII ? text : text.precomposedStringWithCanonicalMapping.lowercased()
    let bytes = Bytes(lowered)
    let visible = String(unsafeUninitializedCapacity: bytes.count) { output in
      var (offset, count) = (0, 0)
      while offset < bytes.count {
        let (start, value) = (offset, bytes.readUTF8(at: &offset))
        guard value < 0x80 ? !bytes[start].isWhitespace : Self.isVisible(value) else { continue }
        for index in start..<offset {
          output[count] = bytes[index].lowercased
          count += 1
        }
      }
      return count
    }
    return Key(visible)
  }

  private static func isVisible(_ value: UInt32) -> Bool {
    Unicode.Scalar(value).map { !$0.properties.isWhitespace && $0.properties.generalCategory != .format } ?? true
  }
}
