#!/usr/bin/env python3
"""Writes a project to measure on. The same arguments always give the same bytes."""
import argparse
import json
from pathlib import Path

LANGUAGES = """en de fr it es ja ko nl pl ru sv da fi nb pt cs sk hu ro bg el tr uk hr sl et lv lt ar he hi th vi id ms ca
eu gl is ga mt sq mk sr bs be kk ky uz az hy ka fa ur bn ta te ml kn mr gu pa ne si my km lo mn am sw zu xh af yo ig ha so
cy gd br fo lb fy rm ps tg tk tt ug bo dz or as sd ku eo ti rw mg sn""".split()
WORDS = "open the pond and feed every duck before winter settings share your privacy tabs größe déjà ещё".split()
LINES_BETWEEN_LOOKUPS = 130
LOOKUPS_PER_FILE = 2


def key(number):
    return f"screen{number % 97}.{WORDS[number % 11]}.item{number}"


def text(number, language):
    words = [WORDS[(number * 7 + step * 5) % len(WORDS)] for step in range(3 + number % 8)]
    return f"{' '.join(words)} {language}{' %@' if number % 6 == 0 else ''}"


def comment(number):
    return f"The label of item {number} on its screen"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")


def write_tables(folder, keys, languages, near_misses):
    """Each translation lacks one key in a hundred, and spells the first `near_misses` keys in upper case."""
    for language in languages:
        is_base = language == languages[0]
        entries = (
            f'/* {comment(n)} */\n"{key(n).upper() if n < near_misses and not is_base else key(n)}" = "{text(n, language)}";\n\n'
            for n in range(keys) if is_base or n % 100 != 99)
        write(folder / f"{language}.lproj/Localizable.strings", "".join(entries))


def write_catalog(folder, keys, languages):
    strings = {
        key(n): {"comment": comment(n), "localizations": {
            language: {"stringUnit": {"state": "translated", "value": text(n, language)}} for language in sorted(languages)}}
        for n in sorted(range(keys), key=key)}
    catalog = {"sourceLanguage": languages[0], "strings": strings, "version": "1.0"}
    write(folder / "Localizable.xcstrings", json.dumps(catalog, indent=2, separators=(",", " : "), ensure_ascii=False))


def write_sources(folder, files, keys):
    filler = "".join(
        f"  /// Lays out row {n}.\n  func layOut{n}(in frame: CGRect, animated: Bool = true) -> CGFloat {{\n"
        f'    log("row {n} of \\(rows.count)")\n    return frame.height * {n} + (animated ? spacing : 0)\n  }}\n'
        for n in range(LINES_BETWEEN_LOOKUPS // 5))
    for file in range(files):
        numbers = [(file * LOOKUPS_PER_FILE + step) % keys for step in range(LOOKUPS_PER_FILE)]
        types = (
            f'final class Screen{file}x{step}: UIViewController {{\n'
            f'  let title = NSLocalizedString("{key(n)}", comment: "{comment(n)}")\n{filler}}}\n'
            for step, n in enumerate(numbers))
        write(folder / f"Feature{file // 20}/Screen{file}.swift", "import UIKit\n\n" + "".join(types))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--keys", type=int, default=1200)
    parser.add_argument("--locales", type=int, default=25, choices=range(1, len(LANGUAGES) + 1), metavar="N")
    parser.add_argument("--sources", type=int, default=0)
    parser.add_argument("--near-misses", type=int, default=0)
    parser.add_argument("--catalog", action="store_true")
    given = parser.parse_args()
    if given.catalog:
        write_catalog(given.folder, given.keys, LANGUAGES[:given.locales])
    else:
        write_tables(given.folder, given.keys, LANGUAGES[:given.locales], given.near_misses)
    write_sources(given.folder, given.sources, given.keys)
