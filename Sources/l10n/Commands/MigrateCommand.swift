import L10nKit
import L10nOperations

extension Command {
  static var migrate: Command {
    Command(
      name: "migrate", summary: Phrase("Turn .strings and .stringsdict tables into String Catalogs."),
      details: Phrase(
        "The old files are removed only after each catalog has been compiled and has given the same texts."),
      options: [.noProject] + Option.writing, examples: ["migrate --dry-run", "migrate --table Localizable"]
    ) { session in
      let request = try session.request()
      return try session.finish(Migrate.run(request))
    }
  }
}
