/// A `.stringsdict` device rule names some devices, and the others get the same key's text in the `.strings` file.
/// The model holds both as one message, with that text as the variant `other`, as a catalog does.
extension Message {
  /// Whether the message varies by device, and has no text for the devices that it does not name.
  package var needsDeviceFallback: Bool {
    if case .variants(.device, _) = content { part(at: .variant(.device, "other")) == nil } else { false }
  }

  /// The device rule with a plain message as the text for other devices, if it needs one.
  package func withDeviceFallback(_ fallback: Message) -> Message {
    guard needsDeviceFallback, let text = fallback.plainText else { return self }
    return setting(text: text, state: fallback.state, at: FormPath([.variant(.device, "other")]))
  }

  /// The reverse of `withDeviceFallback`: what goes into the `.stringsdict` file, and what into the `.strings` file.
  package var splittingDeviceFallback: (rule: Message, fallback: Message)? {
    guard case .variants(.device, let variants) = content, variants.count > 1,
      let fallback = part(at: .variant(.device, "other")), fallback.plainText != nil
    else { return nil }
    return (Message(.variants(.device, variants.filter { $0.name != "other" }), substitutions: substitutions), fallback)
  }
}
