import CLibXML2
import Foundation

/// Runs libxml2's SAX parser. This type holds all the unsafe code of reading XML.
///
/// The handler has no callbacks for document types or entities, so libxml2 can neither store nor load any.
struct LibXML2Parser {
  private let builder: UnsafeMutablePointer<XMLTreeBuilder>
  private let context: xmlParserCtxtPtr
  private var fault: XMLFault? { didSet { hasFault = fault != nil } }
  /// Spares each callback a copy of the fault.
  private var hasFault: Bool = false

  /// libxml2 must be set up once before threads use it.
  private static let setUp: Void = xmlInitParser()
  private static let whitespace: ByteSet = ByteSet { $0.isWhitespace }
  /// The input is already UTF-8 whatever it declares, and `XMLMarkup` has applied our own limits.
  private static let options: Int32 = Int32(
    XML_PARSE_NONET.rawValue | XML_PARSE_IGNORE_ENC.rawValue | XML_PARSE_HUGE.rawValue)

  private init(builder: UnsafeMutablePointer<XMLTreeBuilder>, context: xmlParserCtxtPtr) {
    self.builder = builder
    self.context = context
  }

  /// - Returns: The first fault, after which `builder` gets no more events.
  static func parse(_ input: Bytes, into builder: UnsafeMutablePointer<XMLTreeBuilder>) -> XMLFault? {
    setUp
    // People leave blank lines above the XML declaration. A zero byte would make libxml2 guess another encoding.
    let start = input.skip(whitespace, from: 0)
    guard input[start] == .lessThan, input[start + 1] != 0 else { return XMLFault(offset: start) }
    return input.slice(start..<input.count).withUnsafeBufferPointer { buffer in
      let text = UnsafeRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
      guard let context = xmlCreateMemoryParserCtxt(text, Int32(clamping: buffer.count)) else {
        return XMLFault(offset: start)
      }
      defer { xmlFreeParserCtxt(context) }
      var parser = LibXML2Parser(builder: builder, context: context)
      xmlCtxtUseOptions(context, options)
      context.pointee.sax.pointee = handler()
      withUnsafeMutablePointer(to: &parser) { parser in
        context.pointee.userData = UnsafeMutableRawPointer(parser)
        xmlParseDocument(context)
      }
      parser.fault?.offset += start
      return parser.fault
    }
  }

  private static func handler() -> xmlSAXHandler {
    var handler = xmlSAXHandler()
    handler.initialized = XML_SAX2_MAGIC
    handler.startElementNs = { parser, name, _, _, _, _, attributeCount, _, attributes in
      LibXML2Parser.running(parser)?.pointee.start(name, attributes: attributes, count: Int(attributeCount))
    }
    handler.endElementNs = { parser, _, _, _ in LibXML2Parser.running(parser)?.pointee.builder.pointee.endElement() }
    handler.characters = { parser, text, count in
      LibXML2Parser.running(parser)?.pointee.builder.pointee.characters(
        UnsafeBufferPointer(start: text, count: Int(count)))
    }
    handler.ignorableWhitespace = handler.characters
    handler.cdataBlock = handler.characters
    handler.comment = { parser, _ in LibXML2Parser.running(parser)?.pointee.builder.pointee.comment() }
    handler.serror = { parser, error in
      if let error { LibXML2Parser.running(parser)?.pointee.record(error.pointee) }
    }
    return handler
  }

  /// The parser behind a callback, until it has met a fault.
  private static func running(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<LibXML2Parser>? {
    guard let parser = pointer?.assumingMemoryBound(to: LibXML2Parser.self), !parser.pointee.hasFault else {
      return nil
    }
    return parser
  }

  /// Each attribute is five pointers: its name, prefix and namespace, and the start and end of its value.
  private func start(
    _ name: UnsafePointer<xmlChar>?, attributes fields: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?, count: Int
  ) {
    guard let name, builder.pointee.startElement(name: name), let fields else { return }
    for index in stride(from: 0, to: count * 5, by: 5) {
      guard let name = fields[index], let start = fields[index + 3], let end = fields[index + 4] else { continue }
      let value = UnsafeBufferPointer(start: start, count: end - start)
      guard memchr(start, Int32(UInt8.ampersand), value.count) != nil else {
        builder.pointee.addAttribute(name: name, value: value)
        continue
      }
      // With entity expansion off, libxml2 decodes every reference in an attribute but the ampersand's.
      Bytes(Array(value)).replacing("&#38;", with: "&").withUnsafeBufferPointer {
        builder.pointee.addAttribute(name: name, value: $0)
      }
    }
  }

  /// An undeclared prefix or an odd namespace name does not keep a document from being read. An undeclared entity
  /// does, though below a document type libxml2 2.13 only warns of it, and drops it from the text.
  private mutating func record(_ error: xmlError) {
    let isError = error.level.rawValue >= XML_ERR_ERROR.rawValue && error.domain != XML_FROM_NAMESPACE.rawValue
    guard isError || error.code == XML_WAR_UNDECLARED_ENTITY.rawValue else { return }
    fault = XMLFault(
      offset: max(0, xmlByteConsumed(context)), code: UInt32(clamping: error.code),
      detail: error.message.map { String(cString: $0) } ?? "")
  }
}
