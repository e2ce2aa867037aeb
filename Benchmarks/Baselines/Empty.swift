// The least that a Swift program which uses Foundation has to do.
import Foundation
