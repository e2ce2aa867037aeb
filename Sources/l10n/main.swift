import Foundation

Memory.prepareForShortRun()
exit(Program.run().rawValue)
