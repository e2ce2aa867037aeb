extension Message.State {
  package var catalogName: String {
    switch self {
    case .translated: "translated"
    case .new: "new"
    case .needsReview: "needs_review"
    case .machineTranslated: "machine_translated"
    case .stale: "stale"
    }
  }

  /// A state of a later Xcode counts as translated: its text ships, and nothing says that work is left.
  package init(catalogName: String) {
    self =
      switch catalogName {
      case Self.new.catalogName: .new
      case Self.needsReview.catalogName: .needsReview
      case Self.machineTranslated.catalogName: .machineTranslated
      case Self.stale.catalogName: .stale
      default: .translated
      }
  }
}

extension Entry.Lifecycle {
  /// The `extractionState`, which an entry found in code goes without.
  package var catalogName: String? {
    switch self {
    case .extracted: nil
    case .extractedWithValue: "extracted_with_value"
    case .manual: "manual"
    case .stale: "stale"
    case .migrated: "migrated"
    }
  }

  /// A state of a later Xcode counts as manual, so that its entry is never pruned.
  init(catalogName: String) {
    self = [.extractedWithValue, .stale, .migrated].first { $0.catalogName == catalogName } ?? .manual
  }
}
