import Testing

struct TranslateFailureTests {
  private let oneByOne = "de --batch 1 --jobs 1"

  @Test(arguments: ["429", "500", "529", "drop", "inside-200"])
  func aPassingFailureIsRetried(step: String) throws {
    let app = try ScratchFolder.withDucks(5)
    #expect(try app.translate(oneByOne, by: "deepl", script: "ok,ok,ok,\(step),ok").requests.count == 6)
    #expect(try app.translatedDucks().count == 5)
  }

  @Test(arguments: [
    ("456", "quota"), ("quota", "quota"), ("401", "refused the key"), ("403", "refused the key"), ("307", "redirects"),
    ("429:3600", "asks to wait"), ("list", "API key not valid"), ("wait-in-body", "asks to wait"),
    ("wait-in-message", "asks to wait"),
  ])
  func aFinalFailureEndsTheRunAndTheNextCarriesOn(step: String, cause: String) throws {
    let app = try ScratchFolder.withDucks(3)
    let (run, requests) = try app.translate(oneByOne, by: "deepl", script: "ok,\(step)", status: 2)
    #expect(run.errors.contains(cause))
    #expect(requests.count == 2)
    #expect(try app.translatedDucks() == ["k1"])
    #expect(try app.translate(oneByOne, by: "deepl").requests.count == 2)
  }

  @Test func aRefusedKeyIsTriedOnceAndCreatesNothing() throws {
    let app = try ScratchFolder.withDucks(9)
    #expect(try app.translate("de --batch 1", by: "deepl", script: "403", status: 2).requests.count == 1)
    #expect(!app.has("de.lproj"))
  }

  @Test(arguments: [
    ("openai", "cut"), ("openai", "length"), ("openai", "refuse"), ("openai", "400"), ("deepl", "omit"),
    ("deepl", "hang"),
    ("deepl", "leak"),
  ])
  func aBadAnswerLosesOnlyItsBatch(provider: String, step: String) throws {
    let app = try ScratchFolder.withDucks(5)
    let options = oneByOne + (step == "hang" ? " --timeout 5" : "")
    #expect(try app.translate(options, by: provider, script: "ok,ok,ok,\(step),ok", status: 1).requests.count == 5)
    #expect(try app.table(german) == ["k1": "DUCK 1", "k2": "DUCK 2", "k3": "DUCK 3", "k4": "Duck 4", "k5": "DUCK 5"])
  }

  @Test(arguments: [("length", 3), ("413", 3), ("overflow", 3), ("cut-prompt", 3), ("omit", 2)])
  func aSmallerRequestMakesUpForWhatDidNotFit(step: String, requestCount: Int) throws {
    let app = try ScratchFolder.withDucks(10)
    #expect(try app.translate("de", by: "openai", script: "\(step),ok").requests.count == requestCount)
    #expect(try app.translatedDucks().count == 10)
  }

  @Test func retriesComeToAnEnd() throws {
    #expect(try ScratchFolder.withDucks(1).translate("de", by: "deepl", script: "503", status: 2).requests.count == 6)
  }

  @Test func aServiceThatTakesNothingIsGivenUp() throws {
    #expect(
      try ScratchFolder.withDucks(30).translate(oneByOne, by: "deepl", script: "400", status: 2).requests.count == 8)
  }

  @Test func anInterruptKeepsWhatHasCome() throws {
    let app = try ScratchFolder.withDucks(5)
    try app.translate(oneByOne, by: "deepl", script: "ok,ok,ok,interrupt", status: 128 + 15)
    #expect(try app.translatedDucks() == ["k1", "k2", "k3"])
  }

  /// The service answers the second request only once the first answer is on the disk.
  @Test func aLongRunWritesAsItGoes() throws {
    let app = try ScratchFolder.withDucks(2)
    try app.translate(oneByOne, by: "deepl", script: "ok,await-write")
    #expect(try app.translatedDucks() == ["k1", "k2"])
  }

  @Test func whatSomeoneTranslatesMeanwhileStaysAndRepeatsNoRequest() throws {
    let app = try ScratchFolder.withDucks(2)
    try app.write([german: ""])
    #expect(try app.translate("de", by: "deepl", script: "edit").requests.count == 1)
    #expect(try app.table(german) == ["k1": "DUCK 1", "k2": "von Hand"])
  }

  @Test func aReadOnlyTableIsFoundBeforeAnythingIsPaidFor() throws {
    let app = try ScratchFolder.withDucks(1)
    try app.write([german: ""])
    try app.run(["chmod", "a-w", german])
    #expect(try app.translate("de", by: "deepl", status: 2).requests.isEmpty)
  }

  @Test func answersOutliveATableThatBreaksDuringTheRun() throws {
    let (app, french) = (try ScratchFolder.withDucks(2), "fr.lproj/Localizable.strings")
    try app.write([german: "", french: ""])
    try app.translate("--all", by: "deepl", script: "break", status: 2)
    #expect(try app.translatedDucks() == ["k1", "k2"])
    #expect(try app.text(french) == "<<<<<<< HEAD\n")
    try app.write([french: ""])
    #expect(try app.translate("--all", by: "deepl").requests.isEmpty)
    #expect(try app.table(french) == ["k1": "DUCK 1", "k2": "DUCK 2"])
    #expect(!app.has(".l10n-answers.json"))
  }

  @Test func aCurlrcIsNotRead() throws {
    let app = try ScratchFolder.withDucks(1)
    try app.write([".curlrc": "trace-ascii = trace\n"])
    try app.translate("de", by: "deepl", environment: ["CURL_HOME": app.root])
    #expect(!app.has("trace"))
  }

  @Test(arguments: [
    ("./absent", "exit 127", Int32(2)), ("echo no >&2; exit 3", "exit 3: no", 2), ("echo '{'", "did not print", 1),
    ("sleep 600", "no answer came", 1),
  ])
  func aFailingCommandIsExplained(command: String, cause: String, status: Int32) throws {
    let timeout = command.hasPrefix("sleep") ? "1" : "300"
    let run = try ScratchFolder.withDucks(1).l10n(
      "translate", "de", "--command", command, "--timeout", timeout, status: status)
    #expect(run.errors.contains(cause))
  }
}
