#!/usr/bin/env python3
"""Measures a release build of l10n against its baselines, and prints Markdown tables.

Each figure is of whole processes. The two commands of a row run in turn, after one round that warms the caches, and
the ratio is the median of the rounds' ratios. With folders, the rows about an app are measured on copies of them. A
folder that holds nothing but folders stands for each of those.
"""
import argparse
import importlib.util
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import commands
import growth
from measuring import HERE, Job, commit, generate, git, print_row, size


class Benchmark:
    def __init__(self, l10n, scratch, rounds):
        self.l10n, self.scratch, self.rounds = l10n, scratch, rounds
        self.check_ratios, self.apps = [], []

    def compare(self, work, ours, baseline, theirs, rounds=None):
        pairs = [(ours.measure().seconds, theirs.measure().seconds) for _ in range((rounds or self.rounds) + 1)][1:]
        ratio = statistics.median(a / b for a, b in pairs)
        print_row(work, baseline, *(f"{statistics.median(side) * 1000:.1f} ms" for side in zip(*pairs)), f"{ratio:.2f}")
        return ratio

    def baseline(self, name):
        binary = self.scratch / name
        if not binary.exists():
            subprocess.run(["swiftc", "-O", HERE / f"Baselines/{name}.swift", "-o", binary], check=True)
        return binary

    def reading(self, name, folder):
        """`check` of a copy that has only the app's tables."""
        tables = [p for pattern in ("*.strings", "*.stringsdict") for p in sorted(folder.rglob(pattern)) if p.is_file()]
        if not tables:
            return
        copy = Path(tempfile.mkdtemp(dir=self.scratch))
        for table in tables:
            (copy / table.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(table, copy / table.relative_to(folder))
        listing = self.scratch / "tables"
        listing.write_text("".join(f"{path}\n" for path in tables))
        work, check = f"`check`, tables of {name}", Job([self.l10n, "check"], copy)
        self.compare(work, check, "Foundation reading them", Job([self.baseline("ReadTables")], input=listing))
        if importlib.util.find_spec("translate"):
            toolkit = Job([sys.executable, HERE / "Baselines/read_tables.py"], input=listing)
            self.compare(work, check, "translate-toolkit reading the `.strings`", toolkit, rounds=3)

    def searching(self, name, folder):
        if not shutil.which("rg"):
            print("ripgrep is not installed, so its rows are left out", file=sys.stderr)
            return
        for command in (["check"], ["extract", "--dry-run"], ["extract", "--list"], ["status"]):
            ratio = self.compare(f"`{' '.join(command)}`, {name}", Job([self.l10n, *command], folder),
                                 "`rg -c Localized`", Job(["rg", "-c", "Localized", "."], folder))
            if command == ["check"]:
                self.check_ratios.append(ratio)

    def committing(self, name, folder):
        """Adds a blank line to the largest table."""
        tables = [p for pattern in ("*.strings", "*.xcstrings") for p in sorted(folder.rglob(pattern)) if p.is_file()]
        if not tables:
            return
        table = max(tables, key=lambda path: path.stat().st_size)
        data = table.read_bytes()
        table.write_bytes(data + {b"\xff\xfe": b"\n\0", b"\xfe\xff": b"\0\n"}.get(data[:2], b"\n"))
        # Git reads every file again that is no older than its index, which a developer's files are.
        time.sleep(1.1)
        git(folder, "add", "-A")
        self.compare(f"`check --staged`, {name}", Job([self.l10n, "check", "--staged"], folder),
                     "a full `check`", Job([self.l10n, "check"], folder))

    def app(self, name, folder):
        commit(folder)
        for rows in (self.reading, self.searching, self.committing):
            rows(name, folder)
        self.apps.append((name, folder))

    def given_app(self, source):
        folder = Path(tempfile.mkdtemp(dir=self.scratch)) / source.name
        shutil.copytree(source, folder, symlinks=True, ignore=shutil.ignore_patterns(".git", ".build"))
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)
        self.app(source.name, folder)

    def starting(self):
        self.compare("`--version`", Job([self.l10n, "--version"]),
                     "an empty Swift program with Foundation", Job([self.baseline("Empty")]), rounds=10 * self.rounds)

    def catalog(self):
        folder = generate(self.scratch, {"keys": 10_000, "locales": 30, "catalog": True})
        work, diff = "`diff`, a catalog of 10,000 keys in 30 locales", Job([self.l10n, "diff", "en"], folder)
        parser = Job([self.baseline("ReadCatalog"), folder / "Localizable.xcstrings"])
        self.compare(work, diff, "JSONSerialization parsing it", parser, rounds=3)
        peak = diff.measure().peak_bytes
        print_row("Its peak memory", "the file's size", f"{peak / 1e6:.0f} MB", f"{size(folder) / 1e6:.0f} MB", f"{peak / size(folder):.2f}")

    def library(self):
        """Links a client with the library's objects, which lie beside the binary in its build folder."""
        built = self.l10n.parent
        objects = sorted((built / "L10nKit.build").glob("*.o"))
        if not objects:
            print("the binary is not in its build folder, so the library's rows are left out", file=sys.stderr)
            return
        headers = subprocess.getoutput("pkg-config --silence-errors --cflags-only-I libxml-2.0").split()
        client = self.scratch / "Library"
        subprocess.run(["swiftc", "-O", HERE / "Library.swift", *objects, "-I", built / "Modules", "-I", HERE.parent / "Sources/CLibXML2",
                        *headers, "-lxml2", "-liconv" if sys.platform == "darwin" else "-static-stdlib", "-o", client], check=True)
        catalog = generate(self.scratch, {"keys": 2000, "locales": 20, "catalog": True}) / "Localizable.xcstrings"
        strings = generate(self.scratch, {"keys": 10_000, "locales": 2}) / "de.lproj/Localizable.strings"
        subprocess.run([client, catalog, strings], check=True)

    def writing(self):
        """Commands that have no baseline, each on a fresh project."""
        def measure(work, keys, command):
            jobs = [Job(command, generate(self.scratch, {"keys": keys, "locales": 1})) for _ in range(3)]
            print_row(work, "", f"{statistics.median(job.measure().seconds for job in jobs) * 1000:.0f} ms", "", "")

        measure("`generate`, 10,000 keys", 10_000, [self.l10n, "generate", "-o", "Strings.swift"])
        with subprocess.Popen([sys.executable, HERE / "Baselines/translate.py"], stdout=subprocess.PIPE, text=True) as server:
            try:
                measure("`translate`, 5,000 entries into 10 locales, by a local server that answers as DeepL at once", 5000,
                        ["env", "DEEPL_API_KEY=benchmark", self.l10n, "translate", *"de fr it es ja ko nl pl ru sv".split(),
                         "--provider", "deepl", "--url", server.stdout.readline().strip()])
            finally:
                server.terminate()


def apps_in(folder):
    children = [child for child in sorted(folder.iterdir()) if not child.name.startswith(".")]
    is_collection = children and all(child.is_dir() and not child.suffix for child in children)
    return children if is_collection else [folder]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("l10n", type=Path)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--apps-only", action="store_true", help="leave out the rows that need no app, and growth")
    parser.add_argument("--no-commands", action="store_true", help="leave out each app's table of all commands")
    parser.add_argument("--no-growth", action="store_true")
    given = parser.parse_args()
    for folder in given.folders:
        if not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    print("| Work | Baseline | l10n | Baseline's | Ratio |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory(prefix="l10n-bench-") as scratch:
        benchmark = Benchmark(given.l10n.resolve(), Path(scratch), given.rounds)
        for folder in given.folders:
            for app in apps_in(folder.resolve()):
                benchmark.given_app(app)
        if not given.folders:
            benchmark.app("a small generated app", generate(scratch, {"keys": 100, "locales": 3, "sources": 20}))
            benchmark.app("a generated app", generate(scratch, {"sources": 600}))
            benchmark.app("a generated app with a catalog", generate(scratch, {"sources": 600, "catalog": True}))
        if len(benchmark.check_ratios) > 1:
            print_row("`check`, geometric mean", "`rg -c Localized`", "", "", f"{statistics.geometric_mean(benchmark.check_ratios):.2f}")
        if not given.apps_only:
            benchmark.starting()
            benchmark.catalog()
            benchmark.library()
            benchmark.writing()
        for name, folder in [] if given.no_commands else benchmark.apps:
            commands.print_table(benchmark.l10n, name, folder, scratch, min(given.rounds, 3))
        if not (given.apps_only or given.no_growth):
            growth.print_tables(benchmark.l10n, Path(scratch), list(growth.DIMENSIONS), growth.COMMANDS)
