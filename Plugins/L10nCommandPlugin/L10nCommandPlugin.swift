import PackagePlugin

/// `swift package l10n ...`: runs the tool in the package's folder. With no command, it checks.
@main struct L10nCommandPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    try Invocation(arguments).run(in: context)
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension L10nCommandPlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      try Invocation(arguments).run(in: context)
    }
  }
#endif
