extension Command {
  /// Every command, in the order of the help.
  static var all: [Command] {
    [
      extract,
      stub,
      translate,
      diff,
      check,
      status,
      changes,
      find,
      resolve,
      locale,
      get,
      set,
      remove,
      rename,
      approve,
      unused,
      generate,
      compile,
      migrate,
      export,
      importTranslations,
      fmt,
      convert,
      merge,
      genstrings,
      initialize,
      hook,
      rules,
      completions,
    ]
  }
}
