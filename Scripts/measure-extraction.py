#!/usr/bin/env python3
"""Compares `l10n extract --list` with the keys that Xcode's compiler put in an app's String Catalogs.

usage: measure-extraction.py [-v] L10N APP...

The tool sees a copy of each app's sources and nothing else. Specifiers are ignored in the first two figures, and
the third counts the keys with specifiers that are spelled exactly as Xcode spells them. -v prints each difference.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SPECIFIER = re.compile(r"%(?:\d+\$)?(?:arg|@|[\d.]*l{0,2}[duf])")
NOT_FROM_CODE = re.compile(r"mul\.lproj|InfoPlist|AppShortcuts|ServicesMenu")


def catalog_keys(app):
    """Every (table, key) of the app's catalogs, and those that the compiler put there."""
    held, compiled = set(), set()
    for path in app.rglob("*.xcstrings"):
        if not NOT_FROM_CODE.search(str(path)):
            for key, entry in json.loads(path.read_bytes())["strings"].items():
                held.add((path.stem, key))
                if key and entry.get("extractionState") in (None, "extracted_with_value"):
                    compiled.add((path.stem, key))
    return held, compiled


def listed_keys(l10n, app):
    with tempfile.TemporaryDirectory() as copy:
        for path in app.rglob("*"):
            if path.suffix in (".swift", ".m", ".h") and path.is_file():
                target = Path(copy, path.relative_to(app))
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, target)
        done = subprocess.run([l10n, "extract", "--list", "--format", "json", "-C", copy], capture_output=True, check=True)
    return {(s["table"], s["key"]): "{file}:{line}".format(**s["locations"][0]) for s in json.loads(done.stdout)["strings"]}


def skeleton(item):
    return item[0], SPECIFIER.sub("%", item[1])


def main(l10n, apps, verbose):
    for app in map(Path, apps):
        held, compiled = catalog_keys(app)
        listed = listed_keys(l10n, app)
        held_skeletons, listed_skeletons = set(map(skeleton, held)), set(map(skeleton, listed))
        missed = sorted(k for k in compiled if skeleton(k) not in listed_skeletons)
        surplus = sorted(k for k in listed if skeleton(k) not in held_skeletons)
        formats = [k for k in compiled if k != skeleton(k) and k not in missed and "%arg" not in k[1]]
        misspelled = sorted(k for k in formats if k not in listed)
        print(f"{app.name}: found {len(compiled) - len(missed)} of {len(compiled)}, surplus {len(surplus)} of {len(listed)}, "
              f"exact specifiers {len(formats) - len(misspelled)} of {len(formats)}")
        for kind, keys in (("missed", missed), ("surplus", surplus), ("misspelled", misspelled)) if verbose else ():
            for key in keys:
                print(f"  {kind} {key[0]} {key[1][:100]!r} {listed.get(key, '')}")


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "-v"]
    if len(words) < 2:
        sys.exit(__doc__)
    main(words[0], words[1:], "-v" in sys.argv)
