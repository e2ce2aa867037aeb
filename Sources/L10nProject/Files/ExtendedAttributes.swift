import CSystem
import Foundation
import L10nKit

/// Carries a file's extended attributes and access control list over to its replacement, as far as the volume and
/// the user's rights allow.
enum ExtendedAttributes {
  /// - Parameter keepsEncoding: False if the text was converted, which makes the encoding that a Mac's editors note
  ///   in an attribute wrong.
  static func copy(from path: String, to descriptor: Int32, keepsEncoding: @autoclosure () -> Bool) {
    #if canImport(Darwin)
      let source = open(path, O_RDONLY | O_CLOEXEC)
      guard source >= 0 else { return }
      defer { close(source) }
      fcopyfile(source, descriptor, nil, copyfile_flags_t(COPYFILE_XATTR | COPYFILE_ACL))
      if !keepsEncoding() { fremovexattr(descriptor, "com.apple.TextEncoding", 0) }
    #else
      // The new file may have inherited a list from its folder that the original does not have.
      _ = fremovexattr(descriptor, "system.posix_acl_access")
      for name in read({ listxattr(path, $0?.assumingMemoryBound(to: CChar.self), $1) })?.split(separator: 0) ?? [] {
        let name = name.map { CChar(truncatingIfNeeded: $0) } + [0]
        if let value = read({ getxattr(path, name, $0, $1) }) { _ = fsetxattr(descriptor, name, value, value.count, 0) }
      }
    #endif
  }

  #if !canImport(Darwin)
    /// Calls a function that gives the size that it needs when it is handed no buffer.
    private static func read(_ fill: (UnsafeMutableRawPointer?, Int) -> Int) -> [UInt8]? {
      let size = fill(nil, 0)
      guard size > 0 else { return size == 0 ? [] : nil }
      var buffer = [UInt8](repeating: 0, count: size)
      let count = buffer.withUnsafeMutableBytes { fill($0.baseAddress, size) }
      return count < 0 ? nil : Array(buffer.prefix(count))
    }
  #endif
}
