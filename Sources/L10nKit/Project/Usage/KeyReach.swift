/// The keys that some sources and resources could ask for, by any means.
package struct KeyReach: Sendable {
  package func couldUse(_ key: Key, table: String) -> Bool { true }
}
