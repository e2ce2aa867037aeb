import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// Code that depends on a text without naming the variable or the view that it was given to.
struct WrapDistantUseTests {
  private func isWrapped(_ code: String, beside other: String) throws -> Bool {
    try Wrap().run(Request([english: "Pond = Pond;", "a.swift": code, "b.swift": other])).paths.contains("a.swift")
  }

  private static let label = #"class A { let l = UILabel(); func f() { l.text = "Deep lake"; l.keep(); keep(l) } }"#
  private static let pill = #"class A { let l = Pill(); func f() { l.text = "Deep lake" } }"#
  private static let window = #"func f() { window.title = "Deep lake" }"#
  private static let menu = #"func f() { menu.addItem(withTitle: "Deep lake", action: #selector(B.tap)) }"#
  private static let structure = #"struct R: Equatable { let t: String }; label.text = R(t: "Deep lake").t"#
  private static let payload = """
    enum S: Equatable { case fed(Int, String) }
    func f(s: S) { f(s: .fed(1, "Deep lake")); if case .fed(_, let t) = s { label.text = t } }
    """

  /// The second code depends on the text of the first, and the third is as like it as can be and does not.
  @Test(arguments: [
    (label, "extension UILabel { func keep() { save(text) } }", "extension UILabel { func other() { save(text) } }"),
    (label, "func keep(_ v: UILabel) { save(v.text) }", "func other(_ v: UILabel) { save(v.text) }; other(sign)"),
    (label, "save((v.viewWithTag(1) as? UILabel)?.text)", "save((v.viewWithTag(1) as? UITextField)?.text)"),
    (
      pill, "class Pill: UILabel { func g() { save(text) } }",
      "class Pill: UILabel {}; class Tag: UILabel { func g() { save(text) } }"
    ),
    (window, "NSApp.windows.first { $0.title == name }", #"NSApp.windows.first { $0.title == "Puddle" }"#),
    (menu, "NSApp.mainMenu?.item(withTitle: name)", #"NSApp.mainMenu?.item(withTitle: "Puddle")"#),
    (
      menu, "class B { @objc func tap(_ sender: NSMenuItem) { save(sender.title) } }",
      "class B { @IBAction func other(_ sender: NSMenuItem) { save(sender.title) } }"
    ),
    (
      #"func f(cell: UITableViewCell) { cell.textLabel?.text = "Deep lake" }"#,
      "save(table.cellForRow(at: i)?.textLabel?.text)",
      "cell.textLabel?.text = name; save(table.cellForRow(at: i)?.textLabel?.text)"
    ),
    (
      #"UITabBarItem(title: "Deep lake")"#, "func g(item: UITabBarItem) { save(item.title) }",
      "func g(item: Book) { save(item.title) }"
    ),
    (
      #"field.placeholder = "Deep lake""#, "func g(field: UITextField) { form[field.placeholder!] = 1 }",
      "func g(field: UITextField) { field.placeholder(when: isEmpty).padding() }"
    ),
    (
      #"let c = UNMutableNotificationContent(); c.title = "Deep lake""#,
      "func g(n: UNNotification) { save(n.request.content.title) }", "func g(n: UNNotification) { save(n.date) }"
    ),
    (#"label.attributedText = NSAttributedString(string: "Deep lake")"#, "save(label.text)", "save(label.tag)"),
    (structure, #"func g(r: R) { save("\(r)") }"#, #"func g(r: R) { print("\(r)") }"#),
    (structure, "func g(r: R) { Mirror(reflecting: r) }", "func g(r: R) { save(String(describing: R.self)) }"),
    (structure, "func g(r: R) -> Bool { r == R(t: reply) }", "func g(r: R, o: R) -> Bool { r == o }"),
    (payload, "func g(s: S) -> Bool { s == .fed(1, reply) }", #"func g(s: S) -> Bool { s == .fed(1, "") }"#),
    (
      payload, "func g(s: S) { if case .fed(let both) = s { save(both) } }",
      "func g(s: S) { if case .fed(let n, _) = s { save(n) } }"
    ),
    (structure, "extension R: PersistableRecord {}", "extension R: Comparable {}"),
    (structure, "extension R: TargetType {}", "extension R: PondDelegate {}"),
    (#"let t = "Deep lake"; label.text = t"#, "save(Pond.t)", "enum Pond { static let t = 1 }; save(Pond.t)"),
    (
      #"let t = "Deep lake"; label.text = [t].listed()"#, "extension Array { func listed() -> String { save(self) } }",
      "extension Array { func listed() -> String { compactMap { $0 }.joined() } }"
    ),
    (
      #"let t = "Deep lake"; label.text = t; var info = [:]; info["why"] = t"#, #"save(info["why"])"#,
      #"save(info["code"])"#
    ),
    (
      #"class A { func f() { UIButton(primaryAction: UIAction(title: "Deep lake")) } }"#,
      "extension A { func g(sender: UIButton) { save(sender.currentTitle) } }", ""
    ),
    (structure, "extension R: JSONEncodable {}", "extension R: NSCopying {}"),
    (
      #"let t = NSMutableAttributedString(string: "Deep lake"); label.attributedText = t"#,
      "t.addAttribute(.font, value: f, range: .init(location: 0, length: isBig ? 4 : 9))",
      "t.addAttribute(.font, value: f, range: .init(location: 0, length: t.length))"
    ),
    (
      #"class A { func f() { UIBarButtonItem(title: "Deep lake") } }"#,
      "extension A { func g(sender: UIBarButtonItem) { save(sender.title) } }",
      "extension A { func g(sender: UIButton) { save(sender.title(for: .normal)) } }"
    ),
    (
      #"class Pill: UILabel { override var text: String? { didSet {} } }; let pill = Pill(); pill.text = "Deep lake""#,
      "save(pill.text)", "let sign = UILabel(); func g() { save(sign.text) }"
    ),
    (
      #"class A { @Kept var t = "Deep lake"; func f() { label.text = t } }"#,
      "struct Kept { var wrappedValue: String { get { load() } set { save(newValue) } } }",
      "struct Kept { var s: String; var wrappedValue: String { get { s } set { s = newValue } } }"
    ),
    (#"let t = "Deep lake"; label.text = t"#, "console.send(t)", "console.info(t)"),
    (#"let t = "Deep lake"; label.text = t"#, "Tally.log(eventName: t)", "Tally.log(message: t)"),
    (#"let t = "Deep lake"; label.text = t"#, #"if t == "." {}"#, #"if t == "✓" {}"#),
    (
      #"let t = NSMutableAttributedString(string: "Deep lake"); label.attributedText = t"#,
      "func g() { let r = NSRange(location: 5, length: 4); t.addAttribute(.font, value: f, range: r) }",
      "func g() { let r = NSRange(location: 0, length: t.length); t.addAttribute(.font, value: f, range: r) }"
    ),
  ])
  func aTextStaysOnlyWhereOtherCodeDependsOnIt(code: String, depending: String, harmless: String) throws {
    #expect(try !isWrapped(code, beside: depending))
    #expect(try isWrapped(code, beside: harmless))
  }

  @Test(arguments: [("name", false), ("title", true)])
  func theClientsOfALibraryMayDependOnWhatIsNoCaption(name: String, isWrapped: Bool) throws {
    #expect(try self.isWrapped(#"public let \#(name) = "Deep lake"; label.text = \#(name)"#, beside: "") == isWrapped)
  }
}
