"""drive.py PAGE STEP...: opens a page in headless Chromium, and acts on it as a user would.

A step is `key:NAME`, `type:TEXT`, `reload`, `dark`, `shot:FILE` for a screenshot, `download` for a click on that
button, or `print:EXPRESSION`. Files go to the working folder. An error in the page's script fails the run.
"""
import base64
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

KEY_CODES = {"Backspace": 8, "Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40}


class Browser:
    """Speaks the DevTools protocol through a pair of pipes."""

    def __init__(self, profile):
        (commands, self.commands), (answers, output) = os.pipe(), os.pipe()
        options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--no-first-run",
                   "--remote-debugging-pipe", "--window-size=1280,1000", f"--user-data-dir={profile}"]
        self.process = subprocess.Popen(["/bin/sh", "-c", 'exec "${L10N_BROWSER:-chromium}" "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", *options],
                                        stdin=commands, stdout=output)
        os.close(commands), os.close(output)
        self.answers, self.unread, self.events, self.session = answers, b"", [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=os.getcwd(), eventsEnabled=True)
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable"), self.call("Runtime.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def receive(self):
        while b"\0" not in self.unread:
            self.unread += os.read(self.answers, 1 << 20) or sys.exit("the browser has ended")
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "error" in message or message.get("method") == "Runtime.exceptionThrown":
            sys.exit(str(message))
        self.events.append(message)
        return message

    def call(self, method, **parameters):
        os.write(self.commands, json.dumps({"id": 1, "method": method, "params": parameters, **self.session}).encode() + b"\0")
        while "id" not in (message := self.receive()):
            pass
        return message["result"]

    def wait(self, is_wanted):
        while not any(map(is_wanted, self.events)):
            self.receive()

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        return sys.exit(str(answer)) if "exceptionDetails" in answer else answer["result"].get("value")

    def load(self, method, **parameters):
        self.call(method, **parameters)
        self.wait(lambda event: event.get("method") == "Page.loadEventFired")

    def perform(self, action, value):
        self.events.clear()
        if action == "open":
            self.load("Page.navigate", url=Path(value).resolve().as_uri())
        elif action == "reload":
            self.load("Page.reload")
        elif action == "key":
            key = {"key": value, "code": value, "windowsVirtualKeyCode": KEY_CODES.get(value, 0)}
            self.call("Input.dispatchKeyEvent", type="keyDown", text="" if value in KEY_CODES else value, **key)
            self.call("Input.dispatchKeyEvent", type="keyUp", **key)
        elif action == "type":
            self.call("Input.insertText", text=value)
        elif action == "dark":
            self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}])
        elif action == "shot":
            Path(value).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
        elif action == "download":
            self.evaluate("document.getElementById('download').click()")
            self.wait(lambda event: event.get("params", {}).get("state") == "completed")
        else:
            print(self.evaluate(value))


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
    browser = Browser(profile)
    try:
        for step in ["open:" + sys.argv[1], *sys.argv[2:]]:
            browser.perform(*step.partition(":")[::2])
    finally:
        browser.process.terminate()
        browser.process.wait()
