import Foundation
import TestSupport
import Testing

@testable import L10nKit

struct XMLTreeTests {
  private func tree(_ text: String, _ dialect: XMLTree.Dialect = .document) throws -> XMLTree {
    try XMLTree(SourceText(path: "/a.xml", bytes: Bytes(text)), dialect: dialect)
  }

  @Test func namesLoseTheirPrefix() throws {
    let root = try tree(#"<x:a xmlns:x="urn:x" xml:lang="de" b='1 &amp; &lt;2&#10;>'><c/><u:d/></x:a>"#).root
    #expect(root.name == "a")
    #expect((root["lang"], root["b"], root["none"]) == ("de", "1 & <2\n>", nil))
    #expect(root.children.map(\.name) == ["c", "d"])
    #expect(root.child(named: "c") != nil)
  }

  @Test func rangesCoverTagsAndContent() throws {
    let tree = try tree(
      """

      <?xml version="1.0" encoding="UTF-16"?><!DOCTYPE a [<!-- <b> --><!ELEMENT a ANY>]>
      <a><!-- <b> --><b c="/>">ü<![CDATA[</b>]]></b ><?p <b>?><b/></a>
      """)
    let bytes = tree.source.bytes
    #expect(tree.root.children.map { bytes.string(in: $0.range) } == [#"<b c="/>">ü<![CDATA[</b>]]></b >"#, "<b/>"])
    #expect(tree.root.children.map { bytes.string(in: $0.contentRange) } == ["ü<![CDATA[</b>]]>", ""])
    #expect(tree.root.text == "ü</b>")
    guard case .comment(let range) = tree.root.nodes[0] else { throw L10nError(Phrase("no comment")) }
    #expect(range.lowerBound == tree.root.contentRange.lowerBound)
    #expect(bytes.string(in: range) == "<!-- <b> -->")
  }

  @Test func onlyTheDocumentDialectKeepsLayout() throws {
    let text = "<a> <b> </b> <c>x</c> </a>"
    #expect(try tree(text).root.text == "   x ")
    #expect(try tree(text, .data).root.text == " x")
  }

  @Test(arguments: [
    ("<s>a\r\nb\r&amp;&#x41;<![CDATA[&\r]]></s>", "a\r\nb\r&A&\r"),
    ("<s>\u{1}\u{0}&#2;\u{FFFF}</s>", "\u{1}\u{0}\u{2}\u{FFFF}"),
    ("<!-- a -- b --><?xml version='1.0'?><s>]]></s>", "]]>"), ("<s>a</s> junk <", "a"),
  ])
  func propertyListsAreReadAsAppleReadsThem(text: String, expected: String) throws {
    #expect(try tree(text, .propertyList).root.text.hasSameBytes(as: expected))
  }

  static let faults = [
    ("", ":1:1: an XML element is expected"), ("<a>\n<b></a>", "does not close the open <b>"),
    ("<a>\nR & D</a>", ":2:4: a tag or reference is incomplete"), ("<a>\n<b>text", "ends before <b> is closed"),
    ("<!DOCTYPE a SYSTEM 'a.dtd'><a>&nbsp;</a>", "does not know this entity"), ("<a>\u{1}</a>", "does not allow"),
    ("<a/><b/>", "more text after"), ("<a>\n<<<<<<< HEAD\n</a>", ":2:1: the file holds merge-conflict markers"),
    ("<!DOCTYPE a [<!ENTITY x SYSTEM 'other.txt'>]><a>&x;</a>", "declares XML entities"),
    (String(repeating: "<a>", count: 500), "limit of 128 levels"),
    ("<a " + (0..<300).map { "a\($0)=''" }.joined(separator: " ") + "/>", "limit of 256 attributes"),
  ]

  @Test(arguments: faults)
  func faultsAreNamed(text: String, expected: String) {
    let error = thrownError { try tree(text) }
    #expect(error?.description.contains(expected) == true, "\(String(describing: error))")
  }

  @Test(arguments: ["", "<!DOCTYPE plist SYSTEM 'a.dtd'>", PropertyList.xmlPrologue])
  func anUndeclaredEntityIsNeverDropped(prologue: String) {
    let cause = failure { try tree(prologue + "<string>a&nbsp;b</string>", .propertyList) }
    #expect(cause?.hasSuffix("write the character itself") == true)
  }

  @Test(arguments: ["", "a & <b> \"c\" 'd' ]]>", "\t\r\n ", "&#38; 🐟"])
  func escapedTextReadsBack(text: String) throws {
    let xml =
      "<a b=\"\(XMLEscaping.attribute(text))\"><!-- \(XMLEscaping.comment("--->")) -->\(XMLEscaping.text(text))</a>"
    let root = try tree(xml).root
    #expect([root["b"], root.text] == [text, text])
  }

  private static let expectedVersion: String? = ProcessInfo.processInfo.environment["L10N_LIBXML2_VERSION"]

  /// Shows that Scripts/test-libxml2.sh has put its library in the place of the system's.
  @Test(.enabled(if: expectedVersion != nil)) func theRequestedLibraryIsLoaded() throws {
    let address = try #require(dlsym(dlopen(nil, RTLD_NOW), "xmlParserVersion"))
    let number = try #require(Int(String(cString: address.load(as: UnsafePointer<CChar>.self))))
    #expect("\(number / 10000).\(number / 100 % 100)" == Self.expectedVersion)
  }
}
