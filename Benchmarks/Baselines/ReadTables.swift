// Reads each table named on standard input with Foundation's property list parser, and does nothing with it.
import Foundation

var entries: Int = 0
while let path = readLine() {
  let data = try Data(contentsOf: URL(fileURLWithPath: path))
  entries += ((try? PropertyListSerialization.propertyList(from: data, format: nil)) as? [String: Any])?.count ?? 0
}
print(entries)
