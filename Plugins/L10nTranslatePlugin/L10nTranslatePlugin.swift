import PackagePlugin

/// `swift package l10n-translate ...`: runs `l10n translate`, with leave to reach the network.
///
/// A plugin has to be granted all of its permissions for every run, so the other commands have a plugin that asks for less.
@main struct L10nTranslatePlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    try Invocation(["translate"] + arguments).run(in: context)
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension L10nTranslatePlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      try Invocation(["translate"] + arguments).run(in: context)
    }
  }
#endif
