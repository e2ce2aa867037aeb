import L10nKit
import L10nOperations
import L10nProject

/// A project as Xcode lays it out: an app with a table, a storyboard, an image and a settings bundle, and a widget
/// that has a synchronized folder and no resources phase.
package enum SampleProject {
  package static let path: String = "/p/Pond.xcodeproj/project.pbxproj"

  package static let names: [String] = [
    "App/View.m", "App/View.h", "App/en.lproj/Localizable.strings", "App/Base.lproj/Main.storyboard",
    "App/en.lproj/Main.strings", "App/flag.png", "App/Settings.bundle/en.lproj/Root.strings", "Widget/Info.plist",
    "Widget/Widget.swift", "Widget/Shared.swift", "Widget/en.lproj/Widget.strings",
  ]

  package static func files(_ text: String = text, adding others: [String: String] = [:]) -> MemoryFiles {
    var contents = Dictionary(uniqueKeysWithValues: names.map { ("/p/" + $0, Bytes()) })
    contents[path] = Bytes(text)
    contents["/p/App.xcconfig"] = Bytes(
      "#include \"Base.xcconfig\"\nINFOPLIST_FILE = $(SRCROOT)/${DIR}/Info.plist // !")
    contents["/p/Base.xcconfig"] = Bytes("#include \"App.xcconfig\"\nDIR[sdk=iphoneos*] = App;")
    for (name, text) in others { contents["/p/" + name] = Bytes(text) }
    return MemoryFiles(contents)
  }

  package static func read(_ files: any FileSource = files()) throws -> XcodeProject {
    try XcodeProject(path: path, files: files, tree: files.tree(below: "/p"))
  }

  package static let text: String = """
    // !$*UTF8*$!
    {
    \tobjectVersion = 77;
    \tobjects = {

    /* Begin PBXBuildFile section */
    \t\tB1 /* View.m in Sources */ = {isa = PBXBuildFile; fileRef = F1 /* View.m */; };
    \t\tB2 /* Localizable.strings in Resources */ = {isa = PBXBuildFile; fileRef = V1 /* Localizable.strings */; };
    \t\tB3 /* Main.storyboard in Resources */ = {isa = PBXBuildFile; fileRef = V2 /* Main.storyboard */; };
    \t\tB4 /* flag.png in Resources */ = {isa = PBXBuildFile; fileRef = F6 /* flag.png */; };
    \t\tB5 /* Settings.bundle in Resources */ = {isa = PBXBuildFile; fileRef = F7 /* Settings.bundle */; };
    /* End PBXBuildFile section */

    /* Begin PBXFileReference section */
    \t\tF1 /* View.m */ = {isa = PBXFileReference; path = view.m; sourceTree = "<group>"; };
    \t\tF2 /* View.h */ = {isa = PBXFileReference; path = App/View.h; sourceTree = SOURCE_ROOT; };
    \t\tF3 /* en */ = {isa = PBXFileReference; name = en; path = en.lproj/Localizable.strings; sourceTree = "<group>"; };
    \t\tF4 /* Base */ = {isa = PBXFileReference; name = Base; path = Base.lproj/Main.storyboard; sourceTree = "<group>"; };
    \t\tF5 /* en */ = {isa = PBXFileReference; name = en; path = en.lproj/Main.strings; sourceTree = "<group>"; };
    \t\tF6 /* flag.png */ = {isa = PBXFileReference; path = flag.png; sourceTree = "<group>"; };
    \t\tF7 /* Settings.bundle */ = {isa = PBXFileReference; path = Settings.bundle; sourceTree = "<group>"; };
    \t\tF8 /* App.xcconfig */ = {isa = PBXFileReference; path = App.xcconfig; sourceTree = "<group>"; };
    /* End PBXFileReference section */

    /* Begin PBXFileSystemSynchronizedBuildFileExceptionSet section */
    \t\tE1 = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; membershipExceptions = (Info.plist); target = T2; };
    \t\tE2 = {
    \t\t\tisa = PBXFileSystemSynchronizedBuildFileExceptionSet;
    \t\t\tmembershipExceptions = (
    \t\t\t\t/Localized/Widget.strings,
    \t\t\t\tShared.swift,
    \t\t\t);
    \t\t\ttarget = T1;
    \t\t};
    /* End PBXFileSystemSynchronizedBuildFileExceptionSet section */

    /* Begin PBXFileSystemSynchronizedRootGroup section */
    \t\tG3 = {isa = PBXFileSystemSynchronizedRootGroup; exceptions = (E1, E2, ); path = Widget; sourceTree = "<group>"; };
    /* End PBXFileSystemSynchronizedRootGroup section */

    /* Begin PBXGroup section */
    \t\tG1 = {isa = PBXGroup; children = (G2, G3, F8, G1, GONE); sourceTree = "<group>"; };
    \t\tG2 /* App */ = {
    \t\t\tisa = PBXGroup;
    \t\t\tchildren = (
    \t\t\t\tF1 /* View.m */,
    \t\t\t\tF2 /* View.h */,
    \t\t\t\tV1 /* Localizable.strings */,
    \t\t\t\tV2 /* Main.storyboard */,
    \t\t\t\tF6 /* flag.png */,
    \t\t\t\tF7 /* Settings.bundle */,
    \t\t\t);
    \t\t\tpath = App;
    \t\t\tsourceTree = "<group>";
    \t\t};
    /* End PBXGroup section */

    /* Begin PBXNativeTarget section */
    \t\tT1 = {isa = PBXNativeTarget; buildConfigurationList = L1; buildPhases = (S1, R1, ); dependencies = (D1, ); \
    name = Pond; productType = "com.apple.product-type.application"; };
    \t\tT2 = {isa = PBXNativeTarget; fileSystemSynchronizedGroups = (G3, ); name = Widget; \
    productType = "com.apple.product-type.app-extension"; };
    /* End PBXNativeTarget section */

    /* Begin PBXProject section */
    \t\tP1 /* Request object */ = {
    \t\t\tisa = PBXProject;
    \t\t\tdevelopmentRegion = en;
    \t\t\tknownRegions = (
    \t\t\t\ten,
    \t\t\t\tBase,
    \t\t\t);
    \t\t\tmainGroup = G1;
    \t\t\ttargets = (T1, T2, );
    \t\t};
    /* End PBXProject section */

    /* Begin PBXResourcesBuildPhase section */
    \t\tR1 = {isa = PBXResourcesBuildPhase; files = (B2, B3, B4, B5); };
    /* End PBXResourcesBuildPhase section */

    /* Begin PBXSourcesBuildPhase section */
    \t\tS1 = {isa = PBXSourcesBuildPhase; files = (B1, ); };
    /* End PBXSourcesBuildPhase section */

    /* Begin PBXTargetDependency section */
    \t\tD1 = {isa = PBXTargetDependency; target = T2; };
    /* End PBXTargetDependency section */

    /* Begin PBXVariantGroup section */
    \t\tV1 /* Localizable.strings */ = {
    \t\t\tisa = PBXVariantGroup;
    \t\t\tchildren = (
    \t\t\t\tF3 /* en */,
    \t\t\t);
    \t\t\tname = Localizable.strings;
    \t\t\tsourceTree = "<group>";
    \t\t};
    \t\tV2 = {isa = PBXVariantGroup; children = (F4, F5, ); name = Main.storyboard; sourceTree = "<group>"; };
    /* End PBXVariantGroup section */

    /* Begin XCBuildConfiguration section */
    \t\tC1 = {isa = XCBuildConfiguration; baseConfigurationReference = F8; name = Release; \
    buildSettings = {INFOPLIST_KEY_NSCameraUsageDescription = "For ducks"; }; };
    /* End XCBuildConfiguration section */

    /* Begin XCConfigurationList section */
    \t\tL1 = {isa = XCConfigurationList; buildConfigurations = (C1, ); };
    /* End XCConfigurationList section */
    \t};
    \trootObject = P1 /* Request object */;
    }

    """
}
