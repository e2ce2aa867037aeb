extension ScratchFolder {
  /// Compiles Swift files with warnings as errors, and runs them if one is a `main.swift`.
  /// - Returns: What the compiler says if it fails, or else what the program prints.
  package func compile(_ names: [String], languageMode: Int = 6) throws -> String {
    let runs = names.contains("main.swift")
    let options =
      ["-swift-version", String(languageMode), "-warnings-as-errors"] + (runs ? ["-o", "program"] : ["-typecheck"])
    let build = try run(["swiftc"] + options + names)
    guard build.status == 0 else { return build.errors }
    return runs ? try run(["./program"]).output : ""
  }
}
