import L10nKit
