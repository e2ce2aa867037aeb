// swift-tools-version: 6.0
import PackageDescription

// The macOS SDK has libxml2 on its default search paths; Linux distributions keep its headers in a subfolder.
#if os(macOS)
  let libxml2PkgConfig: String? = nil
#else
  let libxml2PkgConfig: String? = "libxml-2.0"
#endif

// Scripts/packaging/assemble.sh copies this list into the package of prebuilt plugins.
let plugins: [Target] = [
  .plugin(name: "L10nCheckPlugin", capability: .buildTool(), dependencies: ["l10n"]),
  .plugin(name: "L10nCompilePlugin", capability: .buildTool(), dependencies: ["l10n"]),
  .plugin(name: "L10nGeneratePlugin", capability: .buildTool(), dependencies: ["l10n"]),
  .plugin(
    name: "L10nCommandPlugin",
    capability: .command(
      intent: .custom(verb: "l10n", description: "Extract, stub, compare and check localizations"),
      permissions: [.writeToPackageDirectory(reason: "Commands such as extract and stub update the string tables")]),
    dependencies: ["l10n"]),
  // A plugin of its own, as SwiftPM asks for each of a plugin's permissions on every run.
  .plugin(
    name: "L10nTranslatePlugin",
    capability: .command(
      intent: .custom(verb: "l10n-translate", description: "Fill the gaps of locales by machine"),
      permissions: [
        .writeToPackageDirectory(reason: "Translations go into the string tables"),
        .allowNetworkConnections(scope: .all(), reason: "The texts go to the translation service that you name"),
      ]),
    dependencies: ["l10n"]),
]

let package = Package(
  name: "l10n",
  platforms: [.macOS(.v13), .iOS(.v16), .tvOS(.v16), .watchOS(.v9), .visionOS(.v1)],
  products: [
    .library(name: "L10nKit", targets: ["L10nKit"]),
    .executable(name: "l10n", targets: ["l10n"]),
  ] + plugins.map { .plugin(name: $0.name, targets: [$0.name]) },
  targets: plugins + [
    .systemLibrary(name: "CLibXML2", pkgConfig: libxml2PkgConfig, providers: [.apt(["libxml2-dev"])]),
    .systemLibrary(name: "CSystem"),
    // glibc has iconv built in.
    .target(
      name: "L10nKit", dependencies: ["CLibXML2"], resources: [.copy("PrivacyInfo.xcprivacy")],
      linkerSettings: [
        .linkedLibrary("iconv", .when(platforms: [.macOS, .iOS, .macCatalyst, .tvOS, .watchOS, .visionOS]))
      ]),
    .target(name: "L10nExtraction", dependencies: ["L10nKit"]),
    .target(name: "L10nProject", dependencies: ["L10nExtraction", "CSystem"]),
    .target(name: "L10nOperations", dependencies: ["L10nProject"]),
    .executableTarget(name: "l10n", dependencies: ["L10nOperations", "CSystem"]),
    .target(name: "TestSupport", dependencies: ["L10nOperations"], path: "Tests/TestSupport"),
    .testTarget(name: "L10nKitTests", dependencies: ["L10nKit", "TestSupport"]),
    .testTarget(name: "L10nExtractionTests", dependencies: ["L10nExtraction", "TestSupport"]),
    .testTarget(name: "L10nProjectTests", dependencies: ["L10nProject", "TestSupport"]),
    .testTarget(name: "L10nOperationsTests", dependencies: ["L10nOperations", "TestSupport"]),
    .testTarget(name: "LibraryExampleTests", dependencies: ["L10nKit"], packageAccess: false),
    .testTarget(name: "CommandTests", dependencies: ["l10n", "TestSupport"]),
  ],
  swiftLanguageModes: [.v6]
)
