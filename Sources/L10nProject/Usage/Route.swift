/// Where a lookup goes: to the first candidate whose table has its key, and else home.
struct Route {
  /// Why a bundle's table may be the one that a lookup reads.
  enum Reason {
    /// The code runs with these bundles, so a key that one of them has is meant for all.
    case runs
    /// They lie equally near a source that no target builds.
    case nearest
    /// A test may call the app's wrapper. That keeps a key of the app's, but adds none.
    case tested
    /// A helper tool without a table reads its app's.
    case host
    /// The code finds its bundle in a way that cannot be read, and these link it or are linked by it.
    case relative
    /// The code names these `.bundle` folders, and may also let the app that it runs in override their texts.
    case named
    /// The package libraries that the lookup lies in and passes over, as it searches the main bundle.
    case passedOver
  }

  /// What becomes of a key that no candidate has.
  enum Home {
    /// It belongs in the table of each of these bundles, which it starts if need be.
    case bundles([Int])
    /// One of these is meant, and only the user can say which.
    case ambiguous([Int])
    /// It is looked up in the bundle of an app that is not known.
    case unknownHost
  }

  var candidates: [(bundles: [Int], reason: Reason)] = []
  var home: Home
  /// The bundles that run the lookup and lack its table, in which it does not start one.
  var withoutTable: [Int] = []

  /// The bundles that the lookup may read without anything to show for it.
  var bundles: [Int] {
    switch home {
    case .bundles(let ids), .ambiguous(let ids): ids
    case .unknownHost: []
    }
  }
}
