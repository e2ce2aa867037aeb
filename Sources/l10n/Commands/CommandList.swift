extension Command {
  /// Every command, in the order of the help.
  static var all: [Command] {
    [
      extract,
      stub,
      diff,
      check,
      status,
      resolve,
      locale,
      get,
      set,
      remove,
      rename,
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
