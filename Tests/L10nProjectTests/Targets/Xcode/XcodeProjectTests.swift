import Foundation
import Testing

@testable import L10nKit

@Suite struct XcodeProjectTests {
  @Test func readsWhatEachTargetBuildsAndShips() throws {
    let project = try SampleProject.read()
    let (app, widget) = (project.targets[0], project.targets[1])
    #expect(project.targets.map(\.kind) == [.app, .appExtension])
    #expect(app.sources == ["/p/App/View.h", "/p/App/View.m", "/p/Widget/Shared.swift"])
    #expect(
      app.resources.map { Path.relative($0, to: "/p") } == [
        "App/Base.lproj/Main.storyboard", "App/Settings.bundle/en.lproj/Root.strings",
        "App/en.lproj/Localizable.strings", "App/en.lproj/Main.strings", "App/flag.png",
        "Widget/en.lproj/Widget.strings",
      ])
    #expect(app.dependencies == ["Widget"])
    #expect(widget.sources == ["/p/Widget/Shared.swift", "/p/Widget/Widget.swift"])
    #expect(widget.resources == ["/p/Widget/en.lproj/Widget.strings"])
    #expect(widget.folder == "/p/Widget")
    #expect(project.knownRegions == ["en", "Base"])
  }

  @Test func readsSettingsThroughConfigurationFiles() throws {
    let app = try SampleProject.read().targets[0]
    #expect(app.infoPlist == "/p/App/Info.plist")
    #expect(app.infoSettings.map { [$0.key, $0.value] } == [["NSCameraUsageDescription", "For ducks"]])
  }

  @Test(arguments: ["DIR = $(DIR)$(DIR)", "DIR = $(UNKNOWN)", "DIR = $("])
  func aSettingThatCannotBeExpandedNamesNoFile(setting: String) throws {
    #expect(try SampleProject.read(SampleProject.files(adding: ["Base.xcconfig": setting])).targets[0].infoPlist == nil)
  }

  @Test(arguments: [
    ("Version = 77", "Version = 99", "version 99"), ("rootObject", "root", "not an Xcode"), ("}\n", "", ""),
  ])
  func refusesWhatItDoesNotUnderstand(old: String, new: String, cause: String) {
    let files = SampleProject.files(SampleProject.text.replacingOccurrences(of: old, with: new))
    #expect { try SampleProject.read(files) } throws: { cause.isEmpty || "\($0)".contains(cause) }
  }
}
