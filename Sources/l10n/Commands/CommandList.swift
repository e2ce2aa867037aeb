extension Command {
  /// Every command, in the order of the help.
  static var all: [Command] {
    [
      stub,
      diff,
      check,
      get,
      set,
      remove,
      compile,
      migrate,
      export,
      importTranslations,
      fmt,
      convert,
      initialize,
      rules,
    ]
  }
}
