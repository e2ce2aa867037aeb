"""Times every command, the server's tools and what the plugins run on one app, each against the app's `check`."""
import json
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from measuring import ENVIRONMENT, Job, print_row

BATCH = 1000
# A language that few apps have.
NEW_LOCALE = "fo"


class App:
    """An app in git, with the inputs that its commands need. No command that is timed changes it."""

    def __init__(self, l10n, folder, scratch):
        self.l10n, self.folder, self.scratch = l10n, folder, Path(tempfile.mkdtemp(dir=scratch))
        locales = json.loads(self.output("status", "--format", "json") or "{}").get("locales", [])
        self.locale = max(locales, key=lambda row: row["translated"])["locale"] if locales else None
        self.entries = self.plain_entries() if self.locale else []

    def output(self, *words):
        return subprocess.run([self.l10n, *words], cwd=self.folder, env=ENVIRONMENT, capture_output=True, text=True).stdout

    def plain_entries(self):
        """The translated texts of the largest table that have one form and no specifier."""
        listed = json.loads(self.output("list", "--locale", self.locale, "--format", "json"))["entries"]
        plain = [row for row in listed if row["text"] and not row["form"] and "%" not in row["text"] + row["base"]]
        sizes = Counter((row["bundle"], row["table"]) for row in plain)
        largest = max(sizes, key=sizes.get, default=None)
        return [row for row in plain if (row["bundle"], row["table"]) == largest]

    def file(self, name, content):
        path = self.scratch / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def largest(self, *patterns):
        paths = (path for pattern in patterns for path in self.folder.rglob(pattern) if path.is_file())
        return max(paths, key=lambda path: path.stat().st_size, default=None)

    def edits(self, count):
        fields = ("bundle", "table", "key", "locale")
        return [{name: row[name] for name in fields} | {"text": "x " + row["text"]} for row in self.entries[:count]]

    def job(self, *words, **options):
        return Job([self.l10n, *words], self.folder, **options)

    def commands(self):
        """Each row's name, whose first word is the command, with its job, or None if the app has nothing for it."""
        job, locale, entry = self.job, self.locale, self.entries[0]
        key, table = entry["key"], ["--bundle", entry["bundle"], "--table", entry["table"]]
        file, catalog, source = self.largest("*.strings", "*.xcstrings"), self.largest("*.xcstrings"), self.largest("*.swift", "*.m")
        self.output("export", locale, "-o", self.scratch / "sent")
        sent = next((self.scratch / "sent").glob("*.xliff"), None)
        returned = sent and self.file("returned.xliff", re.sub(rb"(<target[^>]*>)(?=[^<])", rb"\1x ", sent.read_bytes()))
        theirs = self.file("theirs" + file.suffix, file.read_bytes())
        batches = {count: self.file(f"{count}.json", json.dumps({"entries": self.edits(count)})) for count in (1, BATCH)}
        out = self.scratch / "out"
        return {
            "check --format json": job("check", "--format", "json"),
            "check --fix": job("check", "--fix", "--check"),
            "check --bundle, as the plugin runs it": job("check", "--bundle", entry["bundle"], "--format", "xcode", "--quiet"),
            "diff": job("diff", locale),
            "status": job("status"),
            "changes": job("changes", "HEAD"),
            "unused": job("unused"),
            "find": job("find", entry["base"]),
            "resolve": job("resolve", key, "--languages", locale, *table),
            "get, one key": job("get", key, "--locale", locale, *table),
            "list, one key": job("list", key, "--locale", locale, *table),
            "list": job("list", "--locale", locale, "--format", "json"),
            "set, one key": job("set", key, "x", "--locale", locale, "--check", *table),
            **{f"set --entries, {len(self.edits(count))}": job("set", "--entries", path, "--check") for count, path in batches.items()},
            "remove": job("remove", key, "--force", "--check", *table),
            "rename": job("rename", key, "renamed.key", "--check", *table),
            "approve": job("approve", "--all", "--check"),
            "extract": job("extract", "--prune", "--check"),
            "extract --wrap": job("extract", "--wrap", "--check"),
            "stub": job("stub", NEW_LOCALE, "--check"),
            "translate, from memory": job("translate", locale, "--provider", "memory", "--dry-run"),
            "export": job("export", locale, "-o", out, "--check"),
            "export --to csv": job("export", locale, "--to", "csv", "-o", out, "--check"),
            "import": returned and job("import", returned, "--check"),
            "fmt": job("fmt", "--check"),
            "migrate": job("migrate", "--check"),
            "generate, as the plugin runs it": job("generate", "-o", out / "Strings.swift", "--check", *table),
            "compile, as the plugin runs it": catalog and job("compile", catalog, "-o", out, "--check"),
            "convert": job("convert", file, "--to", "json"),
            "merge": job("merge", theirs, file, theirs, "--check"),
            "genstrings": source and job("genstrings", "-q", "-o", self.scratch, source),
            "init": job("init", "--dry-run"),
            "hook": job("hook", "install", "--check"),
            "locale": job("locale", locale),
            "rules": job("rules"),
            "completions": job("completions", "zsh"),
        } | {f"mcp, the tool {name}": self.tool(name, arguments) for name, arguments in {
            "status": {}, "list": {"locale": locale}, "find": {"text": entry["base"]}, "check": {},
            "set": {"entries": self.edits(1), "dry-run": True}, "extract": {"dry-run": True},
        }.items()}

    def tool(self, name, arguments):
        """A server that gets one call. It reports a failure in its answer, and not by its exit status."""
        meta = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments, "_meta": meta}}
        path = self.file(f"{name}.call", json.dumps(call) + "\n")
        with open(path) as feed:
            answer = subprocess.run([self.l10n, "mcp"], cwd=self.folder, env=ENVIRONMENT, stdin=feed, capture_output=True).stdout
        return None if json.loads(answer).get("result", {"isError": True}).get("isError") else self.job("mcp", input=path)


def print_table(l10n, name, folder, scratch, rounds):
    app = App(l10n, folder, scratch)
    if not app.entries:
        print(f"{name} has no translation, so its commands are not timed", file=sys.stderr)
        return
    commands, check = app.commands(), app.job("check")
    listed = set(re.findall(r"^  ([a-z]+)  +[A-Z]", app.output("--help"), re.MULTILINE))
    if untimed := listed - {re.match(r"\w+", row)[0] for row in commands}:
        sys.exit(f"commands.py has no row for {', '.join(sorted(untimed))}")
    print(f"\n| {name} | Time | Times its `check` | Peak memory |\n|---|--:|--:|--:|")
    for row, job in commands.items():
        try:
            pairs = [(job.measure(), check.measure()) for _ in range(rounds + 1)][1:] if job else None
        except subprocess.CalledProcessError:
            pairs = None
        if not pairs:
            print_row(row, "does not apply, or is refused", "", "")
            continue
        print_row(row, f"{statistics.median(ours.seconds for ours, _ in pairs) * 1000:.0f} ms",
                  f"{statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs):.2f}",
                  f"{pairs[0][0].peak_bytes / 1e6:.0f} MB")
