// Parses the catalog named on the command line with JSONSerialization, and does nothing with it.
import Foundation

let data: Data = try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]))
print((try JSONSerialization.jsonObject(with: data) as? [String: Any])?.count ?? 0)
