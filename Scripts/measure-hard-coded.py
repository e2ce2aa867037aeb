#!/usr/bin/env python3
"""Measures how much hard-coded text `l10n check` finds: measure-hard-coded.py L10N APP... [--list]

Each app is copied, its tables are emptied, and each plain lookup is replaced by its key. Those lines are the answer
key. Findings on other lines that the app did not have before are counted apart, and `--list` prints both kinds.
"""
import json
import plistlib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TEXT = r'"(?:[^"\\\n]|\\.)*"'
LOOKUP = re.compile(
    rf'(?<![\w.])(?:NSLocalizedString\(\s*(@?{TEXT})\s*,\s*(?:comment:\s*)?(?:@?{TEXT}|nil)\s*\)'
    rf'|String\(localized:\s*({TEXT})(?:,\s*(?:table|comment):\s*{TEXT})*\))')
IDENTIFIER = re.compile(r'@?"[\w.\-]*[._a-z][A-Z._][\w.\-]*"|@?"[a-z_.]+"')
EMPTY = {
    ".strings": b"",
    ".stringsdict": plistlib.dumps({}),
    ".xcstrings": json.dumps({"sourceLanguage": "en", "strings": {}, "version": "1.0"}).encode(),
}


def findings(l10n, folder):
    output = subprocess.run([l10n, "check", "--format", "json"], cwd=folder, capture_output=True, text=True).stdout
    return {(finding["file"], finding["line"]): finding["rule"] for finding in json.loads(output)["findings"]
            if finding["rule"] in ("hard-coded-text", "undefined-key")}


def remove_lookups(folder):
    """Returns the lines that had a lookup whose key is its text."""
    def key(call):
        literal = call[1] or call[2]
        return call[0] if IDENTIFIER.fullmatch(literal) else literal

    planted = set()
    for path in filter(Path.is_file, folder.rglob("*")):
        name = str(path.relative_to(folder))
        if path.suffix in EMPTY:
            path.write_bytes(EMPTY[path.suffix])
        elif path.suffix in (".swift", ".m") and "test" not in name.lower():
            old = path.read_bytes().decode("latin-1").split("\n")
            new = [line if line.lstrip().startswith("//") else LOOKUP.sub(key, line) for line in old]
            planted |= {(name, index + 1) for index, line in enumerate(new) if line != old[index]}
            path.write_bytes("\n".join(new).encode("latin-1"))
    return planted


def measure(l10n, app, lists):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(app, Path(scratch) / "app", symlinks=True, ignore=shutil.ignore_patterns(".git", "*.png")))
        before = findings(l10n, folder)
        planted = remove_lookups(folder)
        after = findings(l10n, folder)
        others = {place for place, rule in after.items() if rule == "hard-coded-text"} - planted - before.keys()
        missed = planted - after.keys()
        print(f"{app.name}: {len(planted) - len(missed)} of {len(planted)} found, beside {len(others)} others")
        for label, places in (("missed", missed), ("other", others)) if lists else ():
            for name, line in sorted(places):
                code = (folder / name).read_text(errors="replace").split("\n")[line - 1].strip()
                print(f"  {label} {Path(name).name}:{line}: {code}")


if __name__ == "__main__":
    operands = [argument for argument in sys.argv[1:] if argument != "--list"]
    if len(operands) < 2:
        sys.exit(__doc__)
    for app in operands[1:]:
        measure(Path(shutil.which(operands[0]) or operands[0]).resolve(), Path(app), "--list" in sys.argv)
