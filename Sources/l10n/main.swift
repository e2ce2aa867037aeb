import Foundation

// Ending here, and not by returning, spares the time it would take to free a large project entry by entry.
exit(Program.run(CommandLine.arguments).rawValue)
