import L10nKit

extension Syntax {
  /// The file with nothing but the calls in its comments, each at its own offset.
  func commentedCalls(where isWanted: (Symbol) -> Bool) -> Syntax {
    let (bytes, tokens) = (source.bytes, language.lex(source.bytes).tokens)
    var kept = bytes.map { $0.isWhitespace ? $0 : UInt8.space }
    var offset = 0
    for index in 0...tokens.count {
      let gapEnd = index < tokens.count ? tokens[index].start : bytes.count
      while offset < gapEnd {
        var end = bytes.skip(Self.nameBytes, from: offset)
        if end > offset, isWanted(Symbol(hash: bytes.hash(of: offset..<end))),
          let call = commentedCall(in: offset..<min(gapEnd, offset + Self.longestCommentedCall))
        {
          end = offset + call.count
          kept.replaceSubrange(offset..<end, with: call)
        }
        offset = max(end, offset + 1)
      }
      offset = max(offset, tokens[index].end)
    }
    return Syntax(SourceText(path: source.path, bytes: Bytes(kept)), as: language)
  }

  private static let longestCommentedCall: Int = 8192
  private static let nameBytes: ByteSet = ByteSet { $0.isLetter || $0.isDigit || $0 == .underscore }

  /// The call that `range` starts with, with spaces for the comment marks that start its further lines.
  private func commentedCall(in range: Range<Int>) -> [UInt8]? {
    var isMargin = false
    let text = source.bytes.slice(range).map { byte -> UInt8 in
      let isMark = byte == .slash || byte == .asterisk
      isMargin = byte == .newline || byte == .carriageReturn || (isMargin && (isMark || byte.isWhitespace))
      return isMargin && isMark ? .space : byte
    }
    let call = language.lex(Bytes(text)).tokens
    let close = call[call[1].isGroup ? Int(truncatingIfNeeded: call[1].payload) : 1]
    return call[1].kind == .openParenthesis && close.end > close.start ? Array(text.prefix(close.end)) : nil
  }
}
