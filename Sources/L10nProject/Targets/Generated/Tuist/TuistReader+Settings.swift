import L10nExtraction
import L10nKit

/// The build settings and the `Info.plist` of a Tuist target.
extension TuistReader {
  /// Adds those settings of a release build that are literal.
  func addSettings(_ written: Value?, to settings: inout BuildSettings) {
    guard let value = written.map({ evaluator.resolve($0, as: ["Settings"]) }) else { return }
    let release = elements(of: value["configurations"], type: "Configuration").first { $0.call?.name == "release" }
    if let file = try? path(release?["xcconfig"]) { settings.include(file, from: files) }
    for layer in [value["base"], value["release"], release?["settings"]].compactMap(\.self) {
      for member in evaluator.resolve(layer, as: ["SettingsDictionary"]).members ?? [] {
        guard let name = member.label, let setting = try? propertyList(member.value) else { continue }
        settings.set(name, to: setting.string ?? setting.strings.joined(separator: " "), at: member.value.location)
      }
    }
  }

  func addInfo(_ written: Value?, to target: inout Target) throws(Computed) {
    guard let value = written.map({ evaluator.resolve($0, as: ["InfoPlist"]) }) else { return }
    switch value.call?.name {
    case "default": return
    case "extendingDefault", "dictionary":
      guard let members = value.firstArgument.flatMap({ evaluator.resolve($0, as: ["Dictionary"]).members }) else {
        throw Computed(location: value.location)
      }
      for member in members {
        guard let key = member.label else { throw Computed(location: member.value.location) }
        // Versions and service keys are often computed, and are no text.
        let isText = key.contains("UsageDescription") || member.value.elements != nil
        guard let list = isText ? try propertyList(member.value) : try? propertyList(member.value) else { continue }
        target.addInfo(key, list, at: member.value.location)
      }
    default: target.infoPlist = try path(value.call?.name == "file" ? value.firstArgument : value)
    }
  }

  private func propertyList(_ value: Value) throws(Computed) -> PropertyList {
    switch value.content {
    case .text(let text), .number(let text): return PropertyList(.string(text))
    case .list(let elements): return PropertyList(.array(try elements.map(propertyList)))
    case .dictionary(let members):
      let values = try members.map(\.value).map(propertyList)
      return PropertyList(.dictionary(zip(members, values).map { PropertyList.Member(key: $0.label ?? "", value: $1) }))
    case .call(let call) where call.name == "true" || call.name == "false":
      return PropertyList(.boolean(call.name == "true"))
    case .call(let call) where ["string", "array", "dictionary", "boolean", "integer", "init"].contains(call.name):
      return try propertyList(value.firstArgument ?? Value(.unknown, at: value.origin))
    default: throw Computed(location: value.location)
    }
  }
}
