import L10nKit
import L10nProject

/// A guess about a project, put into words.
package struct Decision: Sendable {
  package enum Topic: String, Sendable {
    case baseLanguage = "base-language"
    case sources
    case targets
    case codeIsBase = "code-is-base"
    case untranslatedTable = "untranslated-table"
    case swiftUI = "swiftui-literals"
    case withheldLanguages = "withheld-languages"
    case firstTable = "first-table"
    case readers
  }

  package let topic: Topic
  package let guess: Guess<Phrase>

  package static func all(about bundle: ResourceBundle, tables: [LocalizedTable], in project: Project) -> [Decision] {
    let language = bundle.ownLanguage.map { Phrase("the base language is %@", .locale($0)) }
    var decisions = [Decision(topic: .baseLanguage, guess: language)]
    decisions += ownership(of: bundle.sources, in: project.layout) {
      Phrase("sources that belong here: %lld", .number($0))
    }
    if tables.allSatisfy(\.files.isEmpty), bundle.target != nil {
      let answer = Phrase("its first table goes into %@", .path(bundle.primaryFolder))
      let reason = Phrase("its target's files lie there")
      decisions.append(Decision(topic: .firstTable, guess: Guess(answer, .likely, because: reason)))
    }
    for contents in project.tables.contents(of: tables) {
      let name = Phrase.Argument.quoted(contents.table.name)
      if let guess = contents.codeAsBase, guess.value || guess.certainty != .sure {
        let answer = guess.map {
          $0
            ? Phrase("the code is the base of %@", name)
            : Phrase("the base of %@ is its own file, and not the code", name)
        }
        decisions.append(Decision(topic: .codeIsBase, guess: answer))
      }
      if let guess = contents.staysUntranslated {
        decisions.append(
          Decision(topic: .untranslatedTable, guess: guess.map { _ in Phrase("%@ stays untranslated", name) }))
      }
      if let guess = Unused.isRead(contents, in: project), guess.certainty != .sure {
        let answer = guess.map { $0 ? Phrase("code here reads %@", name) : Phrase("no code here reads %@", name) }
        decisions.append(Decision(topic: .readers, guess: answer))
      }
      for missing in project.usage.extensionsWithoutTable[contents.table.id] ?? [] {
        let answer = Phrase("the extension %@ is meant to ship %@ too", .text(missing.target), name)
        let reason = Phrase("the table has most of the keys that it looks up")
        decisions.append(Decision(topic: .readers, guess: Guess(answer, .likely, because: reason)))
      }
      if let guess = project.usage.impliedText[contents.table.id] {
        decisions.append(Decision(topic: .swiftUI, guess: guess.map { answer($0, table: name) }))
      }
    }
    return decisions
  }

  static func general(in project: Project) -> [Decision] {
    let unowned = project.sources.filter { [.some(.none), .unknown].contains(project.layout.sourceOwnership[$0]) }
    var decisions = project.definitions.unreadParts.map { part in
      let place = Phrase(
        "%@, at %@:%lld", .phrase(part.reason), .path(part.location.path), .number(part.location.position?.line ?? 1))
      let answer = Phrase(
        "any file in %@ may ship, and the nearest tables stand in for unknown targets", .path(part.folder))
      return Decision(topic: .targets, guess: Guess(answer, .doubtful, because: place))
    }
    decisions += project.definitions.packagesBuiltByApps.map { path in
      let reason = Phrase("the app beside it compiles most of its sources itself")
      return Decision(
        topic: .targets, guess: Guess(Phrase("%@ does not say what ships", .path(path)), .likely, because: reason))
    }
    decisions += ownership(of: unowned, in: project.layout) { Phrase("sources that add no key: %lld", .number($0)) }
    if let guess = project.shipping.withheld {
      let answer = guess.map {
        $0.isEmpty
          ? Phrase("no language is left out on purpose")
          : Phrase("these languages are left out on purpose: %@", .text($0.sorted().listed))
      }
      decisions.append(Decision(topic: .withheldLanguages, guess: answer))
    }
    return decisions
  }

  private static func ownership(of sources: [String], in layout: Layout, saying answer: (Int) -> Phrase) -> [Decision] {
    let groups = Dictionary(grouping: sources) { layout.sourceOwnership[$0] }
    return SourceOwnership.allCases.compactMap { ownership in
      groups[ownership].map { paths in
        Decision(topic: .sources, guess: ownership.guess.map { _ in answer(paths.count) })
      }
    }
  }

  private static func answer(_ policy: ImpliedText, table name: Phrase.Argument) -> Phrase {
    switch policy {
    case .all, .withLetters: Phrase("SwiftUI literals enter %@", name)
    case .identifiers: Phrase("SwiftUI literals enter %@ only if they are identifiers", name)
    case .resourceIdentifiers, .none: Phrase("SwiftUI literals stay out of %@", name)
    }
  }
}
