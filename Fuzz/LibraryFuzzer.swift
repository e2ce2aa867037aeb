import Foundation
import L10nKit

/// Holds the public API to its promises.
enum LibraryFuzzer {
  private typealias Value = PropertyListFile.Value

  /// Every format can hold these values, and each needs escapes in the text formats.
  private static let samples: [Value] = [
    .string("\"<&]]> */ é\n"), .data(Data([0, 255])), .array([.string("")]), .dictionary(["a <b>": .array([])]),
  ]
  /// Edits go no deeper, so that a sample cannot take a file past the limit on nesting.
  private static let deepestEdit: Int = 8

  static func propertyListEdits(_ data: Data) {
    // A list that holds a NaN does not equal itself, and so cannot be compared after an edit.
    guard let original = try? PropertyListFile(data: data), original.root == (try? PropertyListFile(data: data))?.root
    else { return }
    expect(original.data == data, "reading then writing changed the file")
    for choice in data.count..<data.count + 6 {
      var list = original
      list.root = edited(list.root, choice: choice, depth: 0)
      expect((try? PropertyListFile(data: list.data))?.root == list.root, "an edit reads back differently")
    }
  }

  /// Adds, replaces or removes one value, at a place that `choice` picks.
  private static func edited(_ value: Value, choice: Int, depth: Int) -> Value {
    let sample = samples[choice % samples.count]
    func replacement(for old: Value) -> Value? {
      choice % 3 == 1 ? nil : depth < deepestEdit ? edited(old, choice: choice / 2, depth: depth + 1) : sample
    }
    var result = value
    switch value {
    case .dictionary(let members) where members.isEmpty || choice % 3 == 0: result["new key"] = sample
    case .dictionary(let members):
      let key = members.keys.sorted()[choice % members.count]
      result[key] = members[key].flatMap(replacement)
    case .array(let items) where items.isEmpty || choice % 3 == 0: result = .array([sample] + items)
    case .array(let items): result[choice % items.count] = replacement(for: items[choice % items.count])
    default: result = sample
    }
    return result
  }
}
