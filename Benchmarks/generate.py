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


def lookups(keys):
    return "".join(f'_ = NSLocalizedString("{name}", comment: "")\n' for name in keys)


def entries(keys, value):
    return "".join(f'"{name}" = "{value}";\n' for name in keys)


def write_many_tables(folder, count):
    for table in range(count):
        for language in LANGUAGES[:2]:
            write(folder / f"{language}.lproj/T{table}.strings", entries((f"t{table}.k{n}" for n in range(10)), language))


def write_storyboard(folder, count):
    """A fifth as many keys again belong to objects that are gone."""
    labels = "".join(f'<label text="Label {n}" id="a{n}-bc-def"><rect key="frame" x="0" y="0"/></label>\n' for n in range(count))
    write(folder / "Base.lproj/Main.storyboard", f"<document><scenes>\n{labels}</scenes></document>\n")
    unit = {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "alt"}}}}
    gone = {f"g{n}-bc-def.text": unit for n in range(count // 5)}
    write(folder / "mul.lproj/Main.xcstrings", json.dumps({"sourceLanguage": "en", "strings": gone, "version": "1.0"}))


def write_computed_keys(folder, count):
    write_tables(folder, 10 * count, LANGUAGES[:2], 0)
    write(folder / "Computed.swift", lookups(f"\\(a).part{n}.\\(b)" for n in range(count)))


def write_long_line(folder, count):
    for language, value in (("en", "Hi %@"), ("de", "Hallo %d")):
        write(folder / f"{language}.lproj/Line.strings", entries((f"line.k{n}" for n in range(count)), value).replace("\n", " "))


def write_modules(folder, count):
    """Each module depends on the one before it."""
    targets = "".join(f'  .target(name: "M{n}", dependencies: ["M{max(n - 1, 0)}"]),\n' for n in range(count))
    write(folder / "Package.swift",
          f'import PackageDescription\nlet package = Package(name: "P", defaultLocalization: "en", targets: [\n{targets}])\n')
    for n in range(count):
        write(folder / f"Sources/M{n}/M{n}.swift", f'let title = NSLocalizedString("m{n}.title", bundle: .module, comment: "")\n')
        for language in LANGUAGES[:2]:
            write(folder / f"Sources/M{n}/{language}.lproj/Localizable.strings", entries([f"m{n}.title", f"m{n}.old"], language))


def write_key_types(folder, count):
    write(folder / "Views.swift", "import SwiftUI\n" + "".join(
        f'struct S{n}: View {{\n  init(title: LocalizedStringKey, p{n}: Int) {{}}\n'
        f'  var body: some View {{ show(.init(title: "z{n}", p{n}: 1)) }}\n}}\n' for n in range(count)))


def write_specifiers(folder, count):
    for language, specifier in (("en", "%@ "), ("de", "%d ")):
        write(folder / f"{language}.lproj/Long.strings", entries(["long.text"], specifier * count))


# What can grow beside keys, locales and sources.
EXTRAS = {
    "tables": write_many_tables, "storyboard": write_storyboard, "computed-keys": write_computed_keys,
    "long-line": write_long_line, "modules": write_modules, "key-types": write_key_types, "specifiers": write_specifiers,
}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--keys", type=int, default=1200)
    parser.add_argument("--locales", type=int, default=25, choices=range(1, len(LANGUAGES) + 1), metavar="N")
    parser.add_argument("--sources", type=int, default=0)
    parser.add_argument("--near-misses", type=int, default=0)
    parser.add_argument("--catalog", action="store_true")
    for extra in EXTRAS:
        parser.add_argument(f"--{extra}", dest=extra, type=int, default=0, metavar="N")
    given = parser.parse_args()
    if given.catalog:
        write_catalog(given.folder, given.keys, LANGUAGES[:given.locales])
    else:
        write_tables(given.folder, given.keys, LANGUAGES[:given.locales], given.near_misses)
    write_sources(given.folder, given.sources, given.keys)
    for extra, writer in EXTRAS.items():
        if vars(given)[extra]:
            writer(given.folder, vars(given)[extra])
