/// The faults that a base text has in itself.
extension ArgumentCheck {
  /// - Parameter trustsKey: Whether keys come from interpolations, and so show what is passed.
  package func verdictOnBase(trustsKey: Bool) -> Verdict? {
    // An app may fill in a text with `replacingOccurrences`, so only code or a plural proves that it is formatted.
    let isCertain = formatting == .byCode || base.plainText == nil
    let candidates: [Verdict?] = [
      defect(in: base, isCertain: isCertain) { $0.unknownSyntax(isInCatalog: isInCatalog) },
      defect(in: base, isCertain: isCertain) { format in
        // "Wait % dmin" is a slip that works, while "%d% off" is not.
        let isPercentage = format.possiblePercentSigns(limit: Self.longestRepair).contains(where: \.followsNumber)
        return format.strayPercent { _ in isPercentage }
      },
      numberReadAsObject(trustsKey: trustsKey), twoTypes,
      base.plainText == nil ? defect(in: base, isCertain: false, escapedCount) : nil,
    ]
    let verdicts = candidates.compactMap(\.self)
    return verdicts.first(where: \.isCertain) ?? verdicts.first
  }

  /// A form that reads an object where its variable, or the key, states a number.
  private func numberReadAsObject(trustsKey: Bool) -> Verdict? {
    let variables = baseReads.filter { $0.isVariable && $0.type?.isNumber == true && !onlyHoldsPlace($0) }
    let stated = variables + (trustsKey ? keyReads : [])
    for read in baseReads where !read.isDoubtful && read.type == .object {
      guard let index = stated.firstIndex(where: { $0.position == read.position }), stated[index].type?.isNumber == true
      else { continue }
      let fault = Fault.wrongType(position: read.position, read: read.spelling, passed: stated[index].spelling)
      return Verdict(fault: fault, isCertain: index < variables.count, text: read.text)
    }
    return nil
  }

  /// Apps pass a name to the forms of a plural through a variable that has one empty form, and so prints and chooses
  /// nothing. That works, unless a call is seen to pass a number for it.
  private func onlyHoldsPlace(_ variable: ArgumentReads.Read) -> Bool {
    let fromCalls = passed.dropFirst(baseReads.count + keyReads.count)
    return base.substitutions.contains { $0.name == variable.name && $0.message.forms.map(\.text) == [""] }
      && !fromCalls.contains { $0.position == variable.position && $0.type?.isNumber == true }
  }

  private var twoTypes: Verdict? {
    guard formatting.isBySystem else { return nil }
    var earlier: [Int: ArgumentReads.Read] = [:]
    for read in baseReads where !read.isDoubtful && !read.isVariable && read.position < ArgumentReads.lastPosition {
      guard let type = read.type, let first = earlier.updateValue(read, forKey: read.position), let other = first.type,
        type != other, !(type.isInteger && other.isInteger), first.text.hasSameBytes(as: read.text)
      else { continue }
      let fault = Fault.twoTypes(position: read.position, first: first.spelling, second: read.spelling)
      // Where a variable's form starts counting is not certain.
      return Verdict(fault: fault, isCertain: base.substitutions.isEmpty, text: read.text)
    }
    return nil
  }
}
