import L10nKit
import L10nOperations

extension Command {
  static var migrate: Command {
    Command(
      name: "migrate", summary: Phrase("Turn .strings and .stringsdict tables into String Catalogs."),
      details: Phrase(
        """
        A table stays as it is if users would see any difference, or if a generator or a build system cannot take a \
        catalog. The inputs in swiftgen.yml follow.
        """),
      options: [.noProject, .forcedMigration] + Option.writing,
      examples: ["migrate --dry-run", "migrate --table Localizable"]
    ) { session in
      let isForced = session.arguments.has(.forcedMigration)
      return try session.finishInPart(session.request()) { try Migrate.run($0, isForced: isForced) }
    }
  }
}

extension Option {
  fileprivate static let forcedMigration: Option = Option(
    "force", help: Phrase("Migrate even if comments would be lost, or a generator cannot follow."))
}
