#!/usr/bin/env python3
"""Prints how the CPU time of every command grows with ten times the input in every dimension, and its peak memory.

A time ratio near 10 is linear. Memory is given as a share of six times the input plus 60 MB. A dash marks a command
that has nothing to do in that project, or refuses it.
"""
import argparse
import csv
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from generate import key
from measuring import Job, commit, generate, size

SMALL = {"keys": 20, "locales": 2}
# Each project is measured as given here, and with ten times its first option.
DIMENSIONS = {
    "keys": {"keys": 4000, "locales": 5},
    "catalog keys": {"keys": 2000, "locales": 5, "catalog": True},
    "catalog locales": {"locales": 10, "keys": 500, "catalog": True},
    "locales": {"locales": 10, "keys": 2000},
    "sources": {"sources": 200, "keys": 400, "locales": 2},
    "near misses": {"near-misses": 500, "keys": 5000, "locales": 5},
    "tables": {"tables": 300} | SMALL,
    "storyboard": {"storyboard": 2000} | SMALL,
    "computed keys": {"computed-keys": 300} | SMALL,
    "long line": {"long-line": 2000} | SMALL,
    "modules": {"modules": 200} | SMALL,
    "key types": {"key-types": 500} | SMALL,
    "specifiers": {"specifiers": 100_000} | SMALL,
}
COMMANDS = [
    ["check"], ["check", "--format", "json"], ["check", "--fix", "--dry-run"], ["check", "--write-baseline", "--dry-run"],
    ["check", "--since", "HEAD"], ["diff", "en"], ["status"], ["extract", "--list"], ["extract", "--prune", "--dry-run"],
    ["extract", "--wrap", "--dry-run"], ["stub", "cy", "--dry-run"], ["translate", "cy", "--provider", "memory", "--dry-run"],
    ["export", "de", "-o", "../out", "--check"], ["import", "de.csv", "--dry-run"], ["fmt", "--sort", "--check"],
    ["migrate", "--check"], ["generate", "-o", "../Strings.swift", "--check"], ["unused"], ["find", "feed every duck"],
    ["changes", "HEAD"], ["approve", "--all", "--check"], ["resolve", key(1), "--languages", "de"],
    ["set", key(1), "Text", "--check"], ["rename", key(1), "renamed.key", "--check"], ["init", "--dry-run"],
    ["get", key(1)], ["list", "--format", "json"], ["remove", key(1), "--force", "--check"],
]
# Below this, a run is mostly the start of a process.
SHORTEST_SECONDS = 0.02


def prepare(l10n, scratch, options):
    """A project in git with one table edited since, and a sheet of German without a file column."""
    folder = generate(scratch, options)
    subprocess.run([l10n, "export", "de", "--to", "csv", "-o", ".", "--quiet"], cwd=folder, capture_output=True)
    sheet = folder / "de.csv"
    if sheet.exists():
        csv.field_size_limit(1 << 30)
        with open(sheet, encoding="utf-8-sig", newline="") as file:
            keys = [row["Key"] for row in csv.DictReader(file)]
        sheet.write_text("Key,Translation\n" + "".join(f'"{name}",neu\n' for name in keys), encoding="utf-8")
    commit(folder)
    table = max((*folder.rglob("*.strings"), *folder.rglob("*.xcstrings")), key=lambda path: path.stat().st_size)
    table.write_bytes(table.read_bytes() + b"\n")
    return folder


def growth(l10n, command, small, large):
    """The ratio of CPU times, and the large run's peak memory."""
    try:
        before = min(Job([l10n, *command], small).measure().cpu_seconds for _ in range(2))
        after = Job([l10n, *command], large).measure()
    except subprocess.CalledProcessError:
        return None
    return after.cpu_seconds / max(before, SHORTEST_SECONDS), after.peak_bytes


def print_tables(l10n, scratch, dimensions, commands):
    times, peaks = {}, {}
    for name in dimensions:
        options = DIMENSIONS[name]
        grown = next(iter(options))
        # A child's peak memory starts from its parent's, so this process must not read the large files itself.
        with ProcessPoolExecutor(1) as pool:
            small, large = (pool.submit(prepare, l10n, scratch, options | {grown: options[grown] * n}).result() for n in (1, 10))
        allowance = 6 * size(large) + 60e6
        for command in commands:
            result = growth(l10n, command, small, large)
            cell = (" ".join(command), name)
            times[cell], peaks[cell] = (f"{result[0]:.0f}", f"{result[1] / allowance:.1f}") if result else "––"
    for title, cells in (("Time", times), ("Memory", peaks)):
        print(f"\n| {title} | {' | '.join(dimensions)} |\n|---|{'--:|' * len(dimensions)}")
        for command in map(" ".join, commands):
            print(f"| `{command}` | {' | '.join(cells[command, name] for name in dimensions)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("l10n", type=Path)
    parser.add_argument("--dimension", action="append", choices=DIMENSIONS, help="only this one; may be repeated")
    parser.add_argument("--command", action="append", help="only the commands that start so; may be repeated")
    given = parser.parse_args()
    chosen = [command for command in COMMANDS if " ".join(command).startswith(tuple(given.command or [""]))]
    with tempfile.TemporaryDirectory(prefix="l10n-bench-") as folder:
        print_tables(given.l10n.resolve(), Path(folder), given.dimension or list(DIMENSIONS), chosen)
