import Testing

@testable import L10nKit
@testable import L10nOperations
@testable import L10nProject

/// What `extract --wrap` has to leave, and why.
struct WrapSafetyTests {
  private func reasons(leaving code: String, in name: String = "a.swift") throws -> [String] {
    let before = try Request([english: "Pond = Pond;", name: code])
    let outcome = try Wrap().run(before)
    #expect(try before.applying(outcome.changes).text(name) == code)
    return outcome.findings.map(\.message.description)
  }

  @Test(arguments: [
    (#"label.text = "Deep lake"; if mode == "Deep lake" {}"#, "compares"),
    (#"let deep = "Deep lake"; func f() { label.text = deep }; func g() -> Bool { mode == deep }"#, "compared"),
    (#"let deep = "Deep lake"; func f() { label.text = deep; ponds[deep] = 1 }"#, "as a key"),
    (#"struct R { let s: String }; label.text = R(s: "Deep lake").s; var seen: Set<R> = []"#, "as a key"),
    (
      #"func f() { let s = "Deep lake"; label.text = s; NSAttributedString(data: s.data(using: .ascii)!, options: o) }"#,
      "stored"
    ),
    (#"struct R { let s: String }; label.text = R(s: "Deep lake").s; var ducks: [R: Int] = [:]"#, "as a key"),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; NSDiffableDataSourceSnapshot<Int, R>()"#,
      "as a key"
    ),
    (
      """
      struct R { let s: String }; enum Item { case row(R?) }; typealias Row = Item; label.text = R(s: "Deep lake").s
      class Source<A, B>: UITableViewDiffableDataSource<A, B> {}; var source: Source<Int, Row>!
      """, "as a key"
    ),
    (
      #"enum T: String { case a = "deep lake" }; func f(t: T) { let s = "Deep lake"; label.text = s; if s.lowercased() == t.rawValue {} }"#,
      "compared"
    ),
    (#"func f() { let deep = "Deep lake"; label.text = deep; defaults.set(deep, forKey: key) }"#, "stored"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; deep.split(separator: " ") }"#, "parsed"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; server.send(deep) }"#, "send(_:)"),
    (#"struct Pond: Codable { var name = "Deep lake"; func f() { label.text = name } }"#, "stored"),
    (#"struct V { @AppStorage("k") var name = "Deep lake"; func f() { label.text = name } }"#, "stored"),
    (#"struct P { var name = "Deep lake"; var id: String { name }; func f() { label.text = name } }"#, "as a key"),
    (
      #"enum Pond: String { case deep = "Deep lake"; func f() { let s = rawValue; label.text = s; save(s) } }"#,
      "stored"
    ),
    (
      #"enum Pond: String { case deep = "Deep lake"; func f() { label.text = rawValue } }; Pond(rawValue: s)"#, "stored"
    ),
    (#"func f() { searchField.text = "Hungry ducks" }"#, "edit"),
    (#"func f() { nameLabel.text = "Deep lake" }; func g() { save(nameLabel.text) }"#, "save(_:)"),
    (#"func f() { NSMenuItem(title: "Deep lake") }; func g(sender: NSMenuItem) { open(sender.title) }"#, "open(_:)"),
    (#"func f() { issue.title = "The pond is dry" }"#, "not known"),
    (#"func f() { UIAlertAction(title: "Deep lake") { chosen in open(chosen.title) } }"#, "open(_:)"),
    (#"class P { @objc var name = "Deep lake"; func f() { label.text = name } }"#, "not known"),
    (
      #"""
      func f() {
        let words = NSMutableAttributedString(string: "Deep lake")
        words.addAttribute(.font, value: bold, range: NSRange(location: 5, length: 4))
        label.attributedText = words
      }
      """#, "parsed"
    ),
    (#"func f() { for (words, _) in [("Deep lake", 1)] { label.text = words; save(words) } }"#, "save(_:)"),
    (#"let rows = [(1, "Deep lake")]; func f() { for (i, row) in rows.enumerated() { save(row.1) } }"#, "not known"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; deep.localizedStandardCompare(other) }"#, "compared"),
    (
      #"func f(done: (String) -> Void) { done("The pond is dry") }; func g() { f { label.text = $0 }; f { save($0) } }"#,
      "save(_:)"
    ),
    (
      #"public func f(done: (String) -> Void) { done("The pond is dry") }; func g() { f { label.text = $0 } }"#,
      "done(_:)"
    ),
    (
      #"func f(words: String, rows: [(words: String, depth: Int)]) { save(words) }; f(words: "Feed the ducks", rows: [])"#,
      "save(_:)"
    ),
    (#"func f() { let deep = "Deep lake"; label.text = deep; coder.encodeIfPresent(deep, forKey: .a) }"#, "stored"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; table.column(deep) }"#, "column(_:)"),
    (#"let rows = [["Deep lake", "k"]]; func f() { label.text = rows[i][0]; save(rows[i][j]) }"#, "save(_:)"),
    (#"let rows = [["Deep lake", "k"]]; func f() { label.text = rows[i][0]; save(rows[i...][1]) }"#, "save(_:)"),
    (#"let rows = [[["Deep lake", "k"]]]; func f() { label.text = rows[i][0][0]; save(rows[i][1]) }"#, "save(_:)"),
    (#"var rows = [["Deep lake"]]; func f() { label.text = rows[i][0]; rows[i].insert(k, at: 0) }"#, "insert"),
    (
      #"class Store { func append(_ row: [String]) { save(row) } }; func f(s: Store) { s.append(["Feed the ducks"]) }"#,
      "save(_:)"
    ),
    (#"let greeting = "Welcome to the pond""#, "no way"),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; struct Box<X> { let x: X }; func f(b: Box<R>) { save(b.x.s) }"#,
      "save(_:)"
    ),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; class A: Base<R> { func f() { save(item.s) } }"#,
      "save(_:)"
    ),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; extension Array where Element == R { func f() { save(first?.s) } }"#,
      "save(_:)"
    ),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; protocol P { associatedtype I; var item: I { get } }; extension P { func f() { save(item.s) } }"#,
      "save(_:)"
    ),
    (
      #"struct R { let s: String }; label.text = R(s: "Deep lake").s; @dynamicMemberLookup struct W {}; func f(w: W) { save(w.s) }"#,
      "save(_:)"
    ),
    (
      #"struct Pond { struct State { var s = "Deep lake"; func g() { label.text = s } } }; func f(store: StoreOf<Pond>) { save(store.s) }"#,
      "save(_:)"
    ),
    (
      #"enum E { case a(String), b(String) }; func f(e: E) { g(E.a("Deep lake")); switch e { case .a(let s), .b(let s): label.text = s; save(s) } }"#,
      "save(_:)"
    ),
    (
      #"enum E { case a(String) }; func f(e: E) { g(E.a("Deep lake")); if case .a(let s) = e { label.text = s }; if e == .a("Deep lake") {} }"#,
      "compares"
    ),
    (
      #"protocol N { var s: String { get } }; class B {}; typealias S = B & N; class P: S { let s = "Deep lake" }; enum E { struct S {} }; func f(p: P, n: S) { label.text = p.s; save(n.s) }"#,
      "save(_:)"
    ),
    (#"struct P: Sendable & Codable { var s = "Deep lake"; func f() { label.text = s } }"#, "stored"),
    (#"func f() { let draft = UITextView(); draft.text = "Dear keeper of the pond"; views = [draft] }"#, "edit"),
    (#"func f() { let words = "Deep lake"; label.text = words; let pair = (1, words); save(pair.1) }"#, "save(_:)"),
    (#"let all = ["Deep lake"]; func f() { label.text = all.first { $0 == mode } }"#, "compared"),
    (#"var all = ["Deep lake"]; func f() { label.text = all[0]; all.removeAll(where: isOld) }"#, "removeAll"),
    (#"func f() { ["Deep lake"].enumerated().forEach { label.text = $0.element; save($0.1) } }"#, "save(_:)"),
    (#"func f() { for (icon, words) in zip(icons, ["Deep lake"]) { label.text = words; save(words) } }"#, "save(_:)"),
    (#"show(.init(title: NSLocalizedString("Pond", comment: ""))); send(.init(title: "Feed the ducks"))"#, "not known"),
    (
      #"enum K: CustomStringConvertible { case a; var description: String { switch self { case .a: "Deep lake" } } }; label.text = K.a.description"#,
      "not known"
    ),
    (#"func f() { if label.text != "Deep lake" { label.text = "Deep lake"; dive() } }"#, "compare"),
    (#"let row = ["words": "Deep lake"]; func f() { label.text = row["words"]; save(row[name]) }"#, "save(_:)"),
    (
      #"let row = ["words": "Deep lake"]; func f() { label.text = row["words"]; for (k, v) in row { save(v) } }"#,
      "save(_:)"
    ),
    (#"let all = ["Deep lake"]; func f() { label.text = all.filter { $0.hasPrefix(p) }.first }"#, "compared"),
    (#"import SwiftUI; func f() { let s = "Deep lake"; Text(s).onChange(of: s) { save($0) } }"#, "save(_:)"),
    (#"class A: FormRow { override var tag: String { "Deep lake" }; func f() { label.text = tag } }"#, "not known"),
    (#"@objcMembers class A { var s = "Deep lake"; func f() { label.text = s } }"#, "not known"),
    (#"struct R { var s = "Deep lake"; subscript(i: Int) -> String { s }; func f() { label.text = s } }"#, "not known"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; print(deep, to: &file) }"#, "stored"),
    (#"func f() { UIAlertAction(title: "Deep lake"); sheet.actions.forEach { save($0.title) } }"#, "save(_:)"),
    (
      #"struct A { @Binding var s: String; func f() { s = "Deep lake"; label.text = s } }; struct B { @AppStorage("k") var t = ""; var v: A { A(s: $t) } }"#,
      "stored"
    ),
    (#"struct A { @Binding var s: String; func f() { s = "Deep lake"; label.text = s } }"#, "not known"),
    (#"func f(words: inout String) { words = "Deep lake"; label.text = words }"#, "not known"),
    (
      #"struct R { let words: () -> String }; let r = R(words: { "Deep lake" }); label.text = r.words(); save(r.words())"#,
      "save(_:)"
    ),
    (#"func f() { let deep = "Deep lake"; label.text = deep; deep.localizedStandardContains(mode) }"#, "compared"),
    (
      #"func logVisit(_ s: String) { save(s) }; func f() { let deep = "Deep lake"; label.text = deep; logVisit(deep) }"#,
      "save(_:)"
    ),
    (
      #"class W { @IBOutlet var a: NSPopUpButton!; func f() { a.addItem(withTitle: "Deep lake"); save(self.a.titleOfSelectedItem) } }"#,
      "save(_:)"
    ),
    (#"func f() { let deep = "Deep lake"; label.text = deep; if deep.uppercased() == "DEEP LAKE!" {} }"#, "compared"),
    (#"func f() { let deep = "Deep lake"; label.text = deep; if deep.first == "X" {} }"#, "compared"),
    (
      #"func f(s: String) { label.text = s; switch s { case "deep-lake": a(); default: b() } }; f(s: "Deep lake")"#,
      "compared"
    ),
    (
      #"func f(n: String) { NSMenuItem(title: "Feed \(n)") }; func g(sender: NSMenuItem) { if sender.title == "feed ducks" {} }"#,
      "compared"
    ),
    (
      #"func f() { let s = "Deep lake\nwith ducks"; let l = s.components(separatedBy: "\n"); label.text = l[1] }"#,
      "parsed"
    ),
    (#"let rows = ["Deep lake": 1]; func f() { for (words, _) in rows { label.text = words } }"#, "as a key"),
    (#"let rows = ["Deep lake": 1]; func f() { for words in rows.keys.sorted() { label.text = words } }"#, "as a key"),
    (
      #"import SwiftUI; struct V { let s: String; var v: Text { Text(.init(s)) } }; let v = V(s: "Mallard")"#,
      "as a key"
    ),
    (
      #"class A { let s = PublishRelay<String>(); func f() { s.accept("Feed the ducks"); s.bind(to: searchField.rx.text) } }"#,
      "edit"
    ),
    (
      #"class A { let s = PublishSubject<String>(); func f() { s.onNext("Feed the ducks"); s.subscribe(onNext: { save($0) }, onError: { label.text = $0 }) } }"#,
      "save(_:)"
    ),
    (
      #"""
      struct E: LocalizedError { var errorDescription: String? { "The pond is dry." } }
      func f(error: Error) -> Bool { error.localizedDescription.contains("dry") }
      """#, "compares"
    ),
  ])
  func textThatTheProgramMayDependOnStays(code: String, reason: String) throws {
    #expect(try reasons(leaving: code).map { $0.contains(reason) } == [true])
  }

  @Test(arguments: [
    (#"func f(n: Int) { let noun = "ducks"; label.text = "You fed \(n) \(noun)" }"#, "English word"),
    (
      #"func counted(_ n: Int, _ noun: String) -> String { "\(n) \(noun)" }; label.text = "You fed \(counted(2, "ducks"))""#,
      "English word"
    ),
    (#"enum Bird { case duck }; func f(bird: Bird) { label.text = "Feed this \(bird)" }"#, "English word"),
    (#"func f(n: Int, bird: String) { label.text = "\(n) \(bird)\(n == 1 ? "" : "s")" }"#, "English word"),
    (#"func f(bird: String) { label.text = "No \(bird)s were found" }"#, "English word"),
    (
      #"enum B: String { case a; var name: String { rawValue } }; func f(b: B) { label.text = "Feed this \(b.name)" }"#,
      "English word"
    ),
    (
      "func f(n: inout Int) {\nlet s = n == 1 ? \"\" : \"es\"\nn += 1\n" + #"label.text = "Saw \(n) fox\(s)" }"#,
      "English word"
    ),
    (
      "func f(n: Int) {\nlet s = n == 1 ? \"\" : \"es\"\n" + #"label.text = "Saw \(n) fox\(s)"; save(s) }"#,
      "English word"
    ),
    (#"func f(n: String) { let s = n.isEmpty ? "" : "'s"; label.text = "This is \(n)\(s) pond" }"#, "English word"),
    (
      #"func say(_ verb: String) { let s = verb.capitalized; label.text = "Confirm the \(s) now" }; say("dive")"#,
      "English word"
    ),
    (
      #"func when(d: String) -> String { "later" }; func f() { let s = when(d: day); save(s); label.text = "Closed \(s)" }"#,
      "English word"
    ),
    (#"label.text = "Saw \(pond.ducks) ducks""#, "is not certain"),
    (#"func f() { var words = "You have"; words += name; label.text = words }"#, "piece"),
    (#"func f(n: Int, unit: String) { label.text = "\(n) \(unit)s" }; f(n: 2, unit: "Wild Duck")"#, "piece"),
    ("label.text = \"The pond is \" // why\n + name", "comment"),
    (
      #"func f(a: [String]) { label.text = a.count == 1 ? "One duck" : "\(a.count) ducks, as \(a[1])" }"#,
      "different values"
    ),
    (#"func f() { let hint: NSString = "Feed the ducks"; label.text = hint as String }"#, "its type"),
  ])
  func whatNoEntryCouldHoldWholeStays(code: String, reason: String) throws {
    #expect(try reasons(leaving: code).map { $0.contains(reason) } == [true])
  }

  @Test(arguments: [
    #"let rows = [(title: "Deep lake", icon: "drop")]; func f() { label.text = rows[0].title; Image(rows[0].icon) }"#,
    #"func f() { for (words, count) in [("Deep lake", 1)] { label.text = words; save(count) } }"#,
    #"struct Row { let words: String }; let rows: [Row] = [.init(words: "Deep lake")]; label.text = rows[0].words"#,
    #"func f(done: (Int, String) -> Void) { done(1, "Deep lake") }; func g() { f { save($0); label.text = $1 } }"#,
    #"class Pump { var onStep: ((String) -> Void)?; func f() { onStep?("Deep lake") } }; func g(p: Pump) { p.onStep = { words in label.text = words } }"#,
    #"class A: BlankViewSource { func title(forBlank view: UIView) -> String { "Deep lake" } }"#,
    #"extension String { func show() { assert(true); UILabel().text = self } }; "Deep lake".show()"#,
    #"func say(_ words: String, then: (() -> Void)? = nil) { label.text = words }; func f() { say("Deep lake") {} }"#,
    #"func f() { SwipeAction(style: .plain, title: "Deep lake") }"#,
    #"import SwiftUI; struct Tip { let help: String }; let tip = Tip(help: "Deep lake"); func f() { icon.help(tip.help).shine() }"#,
    #"func all() -> [[String]] { [["Deep lake", "k"]] }; func f() { let r = all(); label.text = r[i][0]; save(r[i][1]) }"#,
    #"func f() { NSMenuItem(title: "Deep lake") }; func g(sender: NSMenuItem) { if sender.title == "puddle" {} }"#,
    #"func f() { let l = "Deep lake\nwith ducks".components(separatedBy: "\n"); if l.count > 1 { label.text = l[1] } }"#,
    #"func f() { var words = "Deep lake"; words += "\n" + name; label.text = words }"#,
    #"func f(cell: NSTableCellView) { if let textField = cell.textField { textField.stringValue = "Deep lake" } }"#,
    #"let action: UNNotificationAction = .init(identifier: id, title: "Deep lake")"#,
    #"class Menu: NSMenuItem { init() { super.init(title: "Deep lake") } }"#,
    #"class Alert: UIAlertController {}; let alert = Alert(title: "Deep lake")"#,
    #"let rows: [(words: String, icon: String)] = [("Deep lake", "drop")]; func f() { label.text = rows[0].words; save(rows[0].icon) }"#,
    #"import SwiftUI; struct V { let s: String; var v: Text { Text(.init(s)) } }; let v = V(s: "Feed the **ducks**")"#,
    #"import SwiftUI; func f() { let words = "Deep lake"; Text(words).id(words) }"#,
    #"import SwiftUI; struct V { @State var s: String; init() { _s = State(initialValue: "Deep lake") }; var v: Text { Text(s) } }"#,
    #"class A { let s = BehaviorRelay(value: ""); func f() { s.accept("Deep lake"); s.asDriver().drive(label.rx.text) } }"#,
    #"class A { @Published var s = "Deep lake"; func f() { $s.assign(to: \.text, on: label) } }"#,
    #"class Pond { var keeper = "nobody" }; func f(p: Pond) { p.keeper = load(); label.text = "Kept by \(p.keeper)" }"#,
    #"""
    enum State { case idle, failure(String) }
    func f(s: State) { if case .failure(let words) = s { label.text = words } }
    func g() { f(s: .failure("Deep lake")); load { switch $0 { case .success: break; case .failure(let e): save(e) } } }
    """#,
    #"struct A { @Binding var s: String; func f() { s = "Deep lake" } }; struct B { @State var t = ""; func g() { A(s: $t); label.text = t } }"#,
    #"struct R { let words: () -> String? }; let r = R(words: { "Deep lake" }); label.text = r.words()"#,
    #"func f() { let deep = "Deep lake"; label.isHidden = deep.localizedStandardContains(searchText); label.text = deep }"#,
    #"func g() -> NSAttributedString { NSAttributedString(string: "Deep lake") }; label.attributedText = g()"#,
    #"let rows: [[String]] = [["Deep lake"]]; func f() { label.text = rows[i][j]; save(rows[i].count) }"#,
    #"class W { @IBOutlet var a: NSPopUpButton!; @IBOutlet var b: NSPopUpButton!; func f() { a.addItem(withTitle: "Deep lake"); b.selectItem(withTitle: s) } }"#,
    #"let rows = [["words": "Deep lake", "icon": "drop"]]; func f() { label.text = rows[i]["words"]; save(rows[i]["icon"]) }"#,
    #"let all = ["Deep lake"]; func f() { label.text = all.prefix(2).filter { !$0.isEmpty }.joined() }"#,
    #"import SwiftUI; func f() { let s = "Deep lake"; icon.alert(title, isPresented: $p, presenting: s) { _ in } message: { Text($0) } }"#,
    #"func f() { let s = "Deep lake"; if label.text != s { label.text = s } }"#,
    #"typealias Words = String; struct R { let words: Words }; label.text = R(words: "Deep lake").words"#,
    #"func f() { var all = ["Deep lake", ""]; all.remove(at: 1); label.text = all.last }"#,
    #"func f() { var words = ""; words = "Feed the ducks"; toast(String.LocalizationValue(stringLiteral: words)) }"#,
    #"class A { struct Row { let words: String }; func f(r: Row) { label.text = r.words } }; class B: A { func g() { Row(words: "Deep lake") } }"#,
    #"func f() { alert.addAction(.init(title: "Deep lake", style: .default)) }"#,
    #"func f() { skipButton.content.text = "Deep lake" }"#,
    #"func f() { label.text = "Gluten-Free" }"#,
    #"struct V { @State var s = ""; func f() { label.text = s; work($s) } }; func work(_ b: Binding<String>) { b.wrappedValue = "Deep lake" }"#,
    #"typealias Row = (id: Int, title: String); class A: UIViewController { func f() { title = "Deep lake" } }"#,
    #"class A: UIViewController { func f() { run { [weak self] in if let a = self { a.title = "Deep lake" } } } }"#,
    #"func f() { segue.destination.title = "Deep lake"; tabBar.items?[0].title = "Shallow pond" }"#,
    #"func f() { let s = "Deep lake"; label.attributedText = NSAttributedString(data: s.data(using: .unicode)!, options: o) }"#,
    #"func f(n: Int) { label.text = "\(n) duck\(n == 1 ? "" : "s")"; if ending == "s" {} }"#,
    #"struct R { let id = UUID(); let s: String }; label.text = R(s: "Deep lake").s; var seen: Set<R> = []"#,
    #"struct R { let n = 1; let s: String; static func == (a: R, b: R) -> Bool { a.n == b.n } }; label.text = R(s: "Deep lake").s; Set<R>()"#,
    #"enum T: String { case mud, reeds }; func f(t: T) { let s = "Deep lake"; label.text = s; if s == t.rawValue || s == " " {} }"#,
    #"func f() async { label.text = await withCheckedContinuation { wait in wait.resume(returning: "Deep lake") } }"#,
    #"func f(n: Int) { label.text = "Min: \(n)" }"#,
    #"struct R { let s: String }; R(s: "Deep lake"); func f(t: UITableView) { Source<Int, R>(t) { label.text = $0.s } }"#,
    #"struct R { let s: String }; R(s: "Deep lake"); class S: Source<Int, R> {}; func f(t: UITableView) { S(t) { label.text = $0.s } }"#,
    #"protocol P { func title(for n: Int) -> String }; class A: UIViewController, P { func f() { title = "Deep lake" } }; func g(p: P) { save(p.title(for: 1)) }"#,
    #"func f(name: String) { label.text = "from \(name):" }"#,
    #"func chip(label words: String) { label.text = words }; chip(label: "sorted")"#,
    #"func f() { menu.addItem(withTitle: "Deep lake"); menu.item(withTitle: "puddle")?.isHidden = true }"#,
    #"func f() { var all: [UIAction] = []; all.append(.init(title: "Deep lake")) }"#,
    #"func f() { for (i, words) in ["Deep lake"].enumerated() { label.text = words; save(i) } }"#,
    #"func f() { zip(["Deep lake"], icons).forEach { label.text = $0; save($1) } }"#,
    #"let rows = [("drop", "Deep lake")]; func f() { save(rows[0].0); label.text = rows[0].1 }"#,
    #"func f() { alert.setValue(NSAttributedString(string: "Deep lake"), forKey: "attributedTitle") }"#,
    #"func f() { UILabel().then { $0.text = "Deep lake" } }"#,
    #"class A: UIViewController { func f() { title = "Deep lake" } }; class B: UIViewController { func g() { save(title) } }"#,
    #"func f() { let words = "Deep lake"; Task { [words] in label.text = words; label.isHidden = words.count == 0 } }"#,
  ])
  func whatIsDoneWithOtherValuesKeepsNothing(code: String) throws {
    let outcome = try Wrap().run(Request([english: "Pond = Pond;", "a.swift": code]))
    #expect(outcome.findings.isEmpty && outcome.paths.contains("a.swift"))
  }

  @Test(arguments: [("let title = fields[0]", true), ("let title = cell.title", false), ("", false)])
  func aViewOfTheSameNameElsewhereKeepsATextOnlyIfItMayBeThatView(binding: String, isWrapped: Bool) throws {
    let project = try Request([
      "a.swift": #"class Cell { let title = UILabel(); func f() { title.text = "Deep lake" } }"#,
      "b.swift": "func g() { \(binding)\n save(title.text) }",
    ])
    #expect(try Wrap().run(project).paths.contains("a.swift") == isWrapped)
  }

  @Test(arguments: [("let header = HeaderView()", false), ("let footer = FooterView()", true)])
  func aControllerMayReadTheTitlesOfItsOwnViews(property: String, isWrapped: Bool) throws {
    let project = try Request([
      "a.swift": #"class HeaderView { func f() { button.setTitle("Deep lake", for: .normal) } }"#,
      "b.swift": "class Screen { \(property); func tap(_ sender: UIButton) { save(sender.currentTitle) } }",
    ])
    #expect(try Wrap().run(project).paths.contains("a.swift") == isWrapped)
  }

  @Test(arguments: [
    "@dynamic name;", "@synthesize name = store;", #"- (void)setName:(NSString *)s { save(s); }"#,
    #"- (id)g { return [self valueForKey:@"name"]; }"#,
  ])
  func aPropertyOfObjectiveCIsUsedWithoutItsName(method: String) throws {
    let code = """
      @interface Pond : NSObject
      @property NSString *name;
      @end
      @implementation Pond
      - (void)f { self.name = @"Deep lake"; label.text = self.name; }
      \(method)
      @end
      """
    #expect(try reasons(leaving: code, in: "a.m").count == 1)
  }

  @Test func theArmsOfAChoiceWithinASentenceStayTogether() throws {
    let code =
      #"func f(n: Int) { let age = n < 1 ? "just a moment ago" : "\(n) hours ago"; label.text = "Fed \(age)." }"#
    #expect(try reasons(leaving: code).count { $0.contains("a piece") } == 2)
  }

  @Test func aTextThatCodeContinuesOnItsLabelStays() throws {
    let code = #"func f() { label.text = "Boats at the "; label.text! += name }"#
    #expect(try reasons(leaving: code).map { $0.contains("a piece") } == [true])
  }

  @Test(arguments: [("brew link php", false), ("git is not installed", true)])
  func aCommandThatUsersTypeIsNoText(text: String, isWrapped: Bool) throws {
    let project = try Request([english: "Pond = Pond;", "a.swift": "label.text = \"\(text)\""])
    #expect(try Wrap().run(project).paths.contains("a.swift") == isWrapped)
  }

  @Test(arguments: [
    #"func f() { switch language { case .de: label.text = "Tiefer See"; case .en: label.text = "Deep lake" } }"#,
    #"extension String { init(_ k: String, in l: Int) { self = texts[k] ?? k } }; label.text = String("Deep lake", in: 1)"#,
  ])
  func textsThatCodeChoosesByLanguageStay(code: String) throws {
    #expect(try Wrap().run(Request([english: "Pond = Pond;", "a.swift": code])).paths.isEmpty)
  }

  @Test func theLabelOfADependencysViewIsNoneOfTheProjects() throws {
    let project = try Request([
      "a.swift": #"class Cell { let titleLabel = UILabel(); func f() { titleLabel.text = "Deep lake" } }"#,
      "b.swift": "func g(banner: Banner) { save(banner.titleLabel.text) }",
    ])
    #expect(try Wrap().run(project).paths.contains("a.swift"))
  }

  @Test func aCountedWordInAConstantIsNotPassedOver() throws {
    let code = #"func f(n: Int) { let word = n == 1 ? "duck" : "ducks"; label.text = "\(n) \(word)" }"#
    let outcome = try Wrap().run(Request([english: "Pond = Pond;", "a.swift": code]))
    #expect(outcome.findings.map { $0.message.description.contains("a piece") } == [true, true])
  }

  @Test func anOutletOfTheHeaderIsAView() throws {
    let project = try Request([
      english: "Pond = Pond;", "a.h": "@interface A : NSObject { IBOutlet NSMenuItem *state; }\n@end",
      "a.m": "@implementation A\n- (void)f { state.title = @\"Deep lake\"; }\n@end",
    ])
    #expect(try Wrap().run(project).paths.contains("a.m"))
  }

  @Test func aTargetThatComputesItsTableGetsNoOtherLookup() throws {
    let code = """
      func tr(_ key: String) -> String { NSLocalizedString(key, tableName: language(), comment: "") }
      func f() { tr("Pond"); label.text = "Deep lake" }
      """
    #expect(try reasons(leaving: code).map { $0.contains("computes the table") } == [true])
  }

  @Test func aConstantThatStartsASentenceKeepsItsRest() throws {
    let reasons = try reasons(leaving: #"let all = "Show all "; func f() { label.text = all + "Wild Ducks" }"#)
    #expect(reasons.count == 2 && reasons.contains { $0.contains("English word") })
  }

  @Test func aFileThatIsNamedLikeAMockMayDependOnAText() throws {
    let project = try Request([
      "a.swift": #"func f() { let words = "Deep lake"; label.text = words; section(words) }"#,
      "FakeSection.swift": "struct S { var s: String; func g() { save(s) } }; func section(_ s: String) { S(s: s) }",
    ])
    #expect(try !Wrap().run(project).paths.contains("a.swift"))
  }

  @Test(arguments: [
    #"void say(NSString *f, ...) { va_start(list, f); label.text = [[NSString alloc] initWithFormat:f arguments:list]; } void g(void) { say(@"Fed %@", name); }"#,
    #"""
    @interface Pond : NSObject
    @property NSString *trouble;
    @end
    @implementation Pond
    - (void)fill { _trouble = @"The pond is dry"; label.text = self.trouble; }
    @end
    """#,
    #"""
    @interface Pond : NSObject
    @property NSString *title;
    @end
    @implementation Pond
    @synthesize title;
    - (void)setTitle:(NSString *)t { title = t; }
    @end
    void f(id controller) { [[controller window] setTitle:@"The pond is dry"]; }
    """#,
  ])
  func textIsFollowedThroughObjectiveC(code: String) throws {
    let outcome = try Wrap().run(Request([english: "Pond = Pond;", "a.m": code]))
    #expect(outcome.findings.isEmpty && outcome.paths.contains("a.m"))
  }

  @Test(arguments: [
    #"static NSString *const Words = @"Feed the ducks"; void f(void) { label.text = Words; }"#,
    #"void f(void) { static NSString *words = @"Feed the ducks"; label.text = words; }"#,
  ])
  func aConstantOfCStays(code: String) throws {
    #expect(try reasons(leaving: code, in: "a.m").map { $0.contains("constant") } == [true])
  }
}
