"""stand-in.py SCRIPT COMMAND...: runs a command against a translation service on the loopback interface.

The service answers as DeepL or as a chat model, by the path, and translates into upper case. SCRIPT says what it does
with each request in turn, such as `ok,429,cut`; the last step repeats. `{url}` in the command stands for its address.
The requests are logged to requests.json, and the exit status is the command's.
"""
import json
import re
import signal
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

steps = sys.argv[1].split(",")
requests = []
lock = threading.Lock()
GERMAN = Path("de.lproj/Localizable.strings")
ERRORS = {
    "list": (400, [{"error": {"code": 400, "message": "API key not valid"}}]),
    "wait-in-body": (429, [{"error": {"code": 429, "details": [{"retryDelay": "3600s"}]}}]),
    "wait-in-message": (429, {"error": {"message": "Please try again in 2m30.5s."}}),
    "inside-200": (200, {"error": {"code": 429, "message": "Busy", "metadata": {"retry_after_seconds": 0}}}),
    "overflow": (400, {"object": "error", "message": "This model's maximum context length is 2048 tokens."}),
}


def deepl(request, step):
    """Specifiers that are not in a tag come back broken."""
    texts = [re.sub(r"(<x .*?</x>|&\w+;)|.", lambda m: m[1] or m[0].upper().replace("%", "% "), text) for text in request["text"]]
    return {"translations": [{"text": text} for text in texts[step == "omit":]]}


def chat(request, step):
    units = json.loads(request["messages"][-1]["content"])["units"][step == "omit":]
    content = json.dumps({unit["id"]: "Quak" if step == "quack" else unit["text"].upper() for unit in units})
    if step == "think":
        content = '<think>Maybe {"t1": "Draft"}, or { not?</think>\n```json\n{"translations": ' + content + "}\n```"
    if step == "parts":
        content = [{"type": "thinking", "thinking": [{"type": "text", "text": "{"}]}, {"type": "text", "text": content}]
    message = {"content": None, "refusal": "No."} if step == "refuse" else {"content": content[:-3] if step in ("cut", "length") else content}
    return {"choices": [{"finish_reason": "length" if step == "length" else "stop", "message": message}],
            "usage": {"prompt_tokens": 128 if step == "cut-prompt" else len(json.dumps(request["messages"])) // 3 | 4}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = self.headers["Authorization"]
        with lock:
            step = steps[min(len(requests), len(steps) - 1)]
            requests.append({"path": self.path, "authorization": key, "body": request})
        if step == "interrupt":
            command.send_signal(signal.SIGTERM)
        if step in ("hang", "interrupt"):
            return time.sleep(600)
        if step == "drop":
            return
        if step == "edit":
            GERMAN.write_text(GERMAN.read_text() + '"k2" = "von Hand";\n')
        while step == "await-write" and not GERMAN.exists():
            time.sleep(0.1)
        if step == "break":
            Path("fr.lproj/Localizable.strings").write_text("<<<<<<< HEAD\n")
        if step.startswith("no-") and request.get("response_format", {}).get("type") in step[3:].split("+"):
            return self.reply(400, {"error": {"message": "Unavailable"}})
        if step in ERRORS:
            return self.reply(*ERRORS[step])
        if step == "quota":
            return self.reply(429, {"error": {"code": "insufficient_quota"}})
        if step == "leak":
            return self.reply(200, {"translations": [{"text": key} for _ in request["text"]]})
        if step[0].isdigit():
            status, _, wait = step.partition(":")
            return self.reply(int(status), {"message": f"no, {key}"}, {"Retry-After": wait or "0", "Location": "/elsewhere"})
        self.reply(200, (deepl if self.path.endswith("/translate") else chat)(request, step))

    def reply(self, status, answer, headers={}):
        body = json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
command = subprocess.Popen([word.replace("{url}", f"http://127.0.0.1:{server.server_port}") for word in sys.argv[2:]])
threading.Thread(target=server.serve_forever, daemon=True).start()
status = command.wait()
Path("requests.json").write_text(json.dumps(requests))
sys.exit(status if status >= 0 else 128 - status)
