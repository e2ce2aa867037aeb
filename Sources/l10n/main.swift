import Foundation

Memory.prepareForShortRun()
exit(Program.run(CommandLine.arguments).rawValue)
