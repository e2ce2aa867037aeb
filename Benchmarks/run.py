#!/usr/bin/env python3
"""Measures a release build of l10n against its baselines, and prints a Markdown table.

Each figure is of whole processes. The two commands of a row run in turn, after one round that warms the caches, and
the ratio is the median of the rounds' ratios. With folders, the rows about an app are measured on copies of them.
"""
import argparse
import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {"LC_ALL": "C.UTF-8", "GIT_CONFIG_GLOBAL": os.devnull}
# Each project is measured as given here, and with ten times its first option.
GROWTH = {
    "keys": {"keys": 10_000, "locales": 10},
    "locales": {"locales": 10, "keys": 10_000},
    "source files": {"sources": 500, "keys": 1000, "locales": 2},
    "near-miss candidates": {"near-misses": 2000, "keys": 20_000, "locales": 10},
}


@dataclass
class Job:
    command: list
    folder: Path = HERE
    input: Path = Path(os.devnull)

    def measure(self):
        """Seconds and peak bytes of one run."""
        with open(self.input) as feed:
            start = time.perf_counter()
            child = subprocess.Popen(self.command, cwd=self.folder, env=ENVIRONMENT, stdin=feed,
                                     stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        # For l10n and rg, 1 is an answer and no failure.
        if child.returncode not in ((0, 1) if Path(self.command[0]).name in ("l10n", "rg") else (0,)):
            sys.exit(f"{' '.join(map(str, self.command))} ended with {child.returncode} in {self.folder}")
        return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def print_row(work, baseline, ours, theirs, ratio, most):
    target = "" if most is None else f"{most:.3g}" + (" (missed)" if ratio > most else "")
    print(f"| {work} | {baseline} | {ours} | {theirs} | {ratio:.2f} | {target} |", flush=True)


class Benchmark:
    def __init__(self, l10n, scratch, rounds):
        self.l10n, self.scratch, self.rounds = l10n, scratch, rounds

    def compare(self, work, ours, baseline, theirs, most=None, rounds=None):
        pairs = [(ours.measure()[0], theirs.measure()[0]) for _ in range((rounds or self.rounds) + 1)][1:]
        times = [f"{statistics.median(side) * 1000:.1f} ms" for side in zip(*pairs)]
        print_row(work, baseline, *times, statistics.median(a / b for a, b in pairs), most)

    def compare_memory(self, work, job, most):
        peak, size = job.measure()[1], sum(p.stat().st_size for p in job.folder.rglob("*") if p.is_file())
        print_row(f"Peak memory of {work}", "the input's size", f"{peak / 1e6:.0f} MB", f"{size / 1e6:.0f} MB", peak / size, most)

    def baseline(self, name):
        binary = self.scratch / name
        if not binary.exists():
            subprocess.run(["swiftc", "-O", HERE / f"Baselines/{name}.swift", "-o", binary], check=True)
        return binary

    def generate(self, options, *flags):
        """Another process writes the project, since a child's peak memory starts from its parent's."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        words = [f"--{name}={value}" for name, value in options.items()]
        subprocess.run([sys.executable, HERE / "generate.py", folder, *words, *flags], check=True)
        return folder

    def reading(self, name, folder):
        tables = [p for pattern in ("*.strings", "*.stringsdict") for p in sorted(folder.rglob(pattern)) if p.is_file()]
        if not tables:
            return
        listing = self.scratch / "tables"
        listing.write_text("".join(f"{path}\n" for path in tables))
        work, check = f"`check`, {name}", Job([self.l10n, "check"], folder)
        self.compare(work, check, "Foundation reading the tables", Job([self.baseline("ReadTables")], input=listing), 0.5)
        if importlib.util.find_spec("translate"):
            toolkit = Job([sys.executable, HERE / "Baselines/read_tables.py"], input=listing)
            self.compare(work, check, "translate-toolkit reading the `.strings`", toolkit, rounds=3)
        else:
            print("translate-toolkit is not installed, so its row is left out", file=sys.stderr)

    def extracting(self, name, folder):
        if not shutil.which("rg"):
            print("ripgrep is not installed, so its row is left out", file=sys.stderr)
        elif any(folder.rglob("*.swift")):
            self.compare(f"`extract --list`, {name}", Job([self.l10n, "extract", "--list"], folder),
                         "`rg -c Localized`", Job(["rg", "-c", "Localized", "-g", "*.swift", "."], folder), 6)

    def committing(self, name, folder):
        """Adds a blank line to the largest table."""
        tables = [p for pattern in ("*.strings", "*.xcstrings") for p in sorted(folder.rglob(pattern)) if p.is_file()]
        if not tables:
            return
        table = max(tables, key=lambda path: path.stat().st_size)
        git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
        for step in (["init", "-q"], ["add", "-A"], ["commit", "-q", "-m", "all"]):
            subprocess.run(git + step, cwd=folder, env=ENVIRONMENT, check=True)
        data = table.read_bytes()
        table.write_bytes(data + {b"\xff\xfe": b"\n\0", b"\xfe\xff": b"\0\n"}.get(data[:2], b"\n"))
        # Git reads every file again that is no older than its index, which a developer's files are.
        time.sleep(1.1)
        subprocess.run(git + ["add", "-A"], cwd=folder, env=ENVIRONMENT, check=True)
        self.compare(f"`check --staged`, {name}", Job([self.l10n, "check", "--staged"], folder),
                     "a full `check`", Job([self.l10n, "check"], folder), 1.5)

    def given_app(self, source):
        folder = Path(tempfile.mkdtemp(dir=self.scratch)) / source.name
        shutil.copytree(source, folder, symlinks=True, ignore=shutil.ignore_patterns(".git", ".build"))
        subprocess.run(["chmod", "-R", "u+w", folder], check=True)
        for rows in (self.reading, self.extracting, self.committing):
            rows(source.name, folder)

    def generated_app(self):
        self.reading("25 locales of 1,200 keys", self.generate({}))
        folder = self.generate({"sources": 600})
        self.extracting("600 source files", folder)
        self.committing("both of these", folder)

    def starting(self):
        self.compare("`--version`", Job([self.l10n, "--version"]),
                     "an empty Swift program with Foundation", Job([self.baseline("Empty")]), 1, rounds=10 * self.rounds)

    def growing(self):
        for name, options in GROWTH.items():
            grown = next(iter(options))
            small, large = (Job([self.l10n, "check"], self.generate(options | {grown: options[grown] * n})) for n in (1, 10))
            work = f"`check`, {options[grown] * 10:,} {name}"
            self.compare(work, large, f"{options[grown]:,} {name}", small, 13, rounds=3)
            self.compare_memory(work, large, 6)

    def catalog(self):
        folder = self.generate({"keys": 10_000, "locales": 30}, "--catalog")
        work, diff = "`diff`, a catalog of 10,000 keys in 30 locales", Job([self.l10n, "diff", "en"], folder)
        parser = Job([self.baseline("ReadCatalog"), folder / "Localizable.xcstrings"])
        self.compare(work, diff, "JSONSerialization parsing it", parser, 1 / 3, rounds=3)
        self.compare_memory(work, diff, 4)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("l10n", type=Path)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--apps-only", action="store_true", help="leave out start-up, growth and the catalog")
    given = parser.parse_args()
    for folder in given.folders:
        if not folder.is_dir():
            parser.error(f"there is no folder {folder}")
    print("| Work | Baseline | l10n | Baseline's | Ratio | At most |\n|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory(prefix="l10n-bench-") as scratch:
        benchmark = Benchmark(given.l10n.resolve(), Path(scratch), given.rounds)
        for folder in given.folders:
            benchmark.given_app(folder.resolve())
        if not given.folders:
            benchmark.generated_app()
        if not given.apps_only:
            benchmark.starting()
            benchmark.growing()
            benchmark.catalog()
