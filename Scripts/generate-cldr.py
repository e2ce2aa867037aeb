#!/usr/bin/env python3
"""Writes Sources/L10nKit/Locales/CLDR.swift from the CLDR data that Babel carries.

    pip install --upgrade babel && Scripts/generate-cldr.py
"""
import textwrap
from pathlib import Path

import babel
from babel import localedata
from babel.core import get_cldr_version, get_global

OUTPUT = Path(__file__).resolve().parent.parent / "Sources/L10nKit/Locales/CLDR.swift"
CATEGORIES = ["zero", "one", "two", "few", "many"]
# CLDR's rules take remainders of powers of ten, so these reach every category that an integer below a million does.
EVERYDAY_NUMBERS = [*range(2000), *range(2000, 1_000_000, 1000)]

ENGLISH = babel.Locale("en")
LOCALES = sorted(set(localedata.locale_identifiers()) - {"root"})
LIKELY = get_global("likely_subtags")


def language_of(identifier):
    return identifier.split("_")[0]


LANGUAGES = {language_of(name) for name in [*ENGLISH.languages, *LOCALES]} - {"mul", "und", "root"}
REGIONS = set(ENGLISH.territories) - {"ZZ"}
SCRIPTS = set(ENGLISH.scripts) - {"Zzzz"}


def table(name, comment, records):
    """A SortedTable of `key:value` records, or of bare keys if `records` is a set."""
    pairs = records.items() if isinstance(records, dict) else ((key, "") for key in records)
    pairs = sorted((key.replace("_", "-"), value.replace("_", "-")) for key, value in pairs)
    words = " ".join(f"{key}:{value}" if value else key for key, value in pairs)
    lines = textwrap.fill(words, 120, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
    return f'  /// {comment}\n  static let {name}: SortedTable = SortedTable(\n    """\n{lines}\n    """)\n'


def likely_subtags():
    return {key: value.split("_", 1)[1] for key, value in LIKELY.items() if language_of(key) in LANGUAGES}


def main_languages():
    full = {region: LIKELY.get(f"und_{region}", "") for region in REGIONS if region.isalpha()}
    return {region: language_of(name) for region, name in full.items() if language_of(name) in LANGUAGES}


def right_to_left_scripts():
    names = [name for name in LOCALES if "_" not in name or len(name.split("_")[-1]) == 4]
    names = [name for name in names if localedata.load(name).get("character_order") == "right-to-left"]
    return {(name if "_" in name else LIKELY[name]).split("_")[1] for name in names}


def condition(node, equals="="):
    """One of Babel's syntax trees in the notation that PluralCondition reads."""
    kind, parts = node
    if kind in ("or", "and"):
        return ("|" if kind == "or" else "&").join(condition(part) for part in parts)
    if kind == "not":
        return condition(parts[0], "!")
    method, (operand, operands), (_, ranges) = parts
    assert (kind, method) == ("relation", "in"), node
    subject = f"{operands[0][0]}%{operands[1][1][0]}" if operand == "mod" else operand
    bounds = [(low[1][0], high[1][0]) for low, high in ranges]
    return subject + equals + ",".join(str(low) if low == high else f"{low}-{high}" for low, high in bounds)


def plural_rules():
    """The distinct rule sets by the name of their first locale, and each locale's set."""
    sets, names = {}, {}
    for name in LOCALES:
        rule = localedata.load(name, merge_inherited=False).get("plural_form")
        if rule is None:
            continue
        everyday = {rule(number) for number in EVERYDAY_NUMBERS}
        trees = dict(rule.abstract)
        conditions = tuple((c + ("" if c in everyday else "?"), condition(trees[c])) for c in CATEGORIES if c in trees)
        rule_set = sets.setdefault(conditions, name)
        if names.get(language_of(name)) != rule_set:
            names[name] = rule_set
    records = {f"{name}.{category.rstrip('?')}": ("?" if category.endswith("?") else "") + text
               for conditions, name in sets.items() for category, text in conditions}
    return names, records


def source():
    notice = (Path(babel.__file__).parent / "locale-data/LICENSE.unicode").read_text().strip()
    rule_names, rule_conditions = plural_rules()
    tables = [
        table("languages", "The languages that CLDR names or has data for.", LANGUAGES),
        table("scripts", "ISO 15924 codes.", SCRIPTS),
        table("regions", "ISO 3166 and UN M49 codes.", REGIONS),
        table("variants", "Registered variants, in lower case.", {name.lower() for name in ENGLISH.variants}),
        table("languageAliases", "What replaces a three-letter or withdrawn language code.",
              {old: new for old, new in get_global("language_aliases").items() if language_of(new) in LANGUAGES}),
        table("regionAliases", "What replaces a withdrawn or mistaken region code.",
              {old: new[0] for old, new in get_global("territory_aliases").items() if len(old) == 2}),
        table("likelySubtags", "The likely script and region of a language, alone or with one of the two.",
              likely_subtags()),
        table("mainLanguages", "The likely language of a region.", main_languages()),
        table("parents", "The parents that dropping the last subtag would not give.", get_global("parent_exceptions")),
        table("rightToLeftScripts", "The scripts of the locales that are written from the right.",
              right_to_left_scripts()),
        table("pluralRuleSets", "Each language's cardinal rules, named after the first language that has them.",
              rule_names),
        table("pluralConditions",
              "The condition of each `set.category`, after a `?` if no integer below a million meets it.",
              rule_conditions),
    ]
    header = f"Generated by Scripts/generate-cldr.py from Unicode CLDR {get_cldr_version()}. Do not edit.\n\n{notice}"
    comment = "\n".join(f"// {line}".rstrip() for line in header.splitlines())
    return f"{comment}\n\n/// Locale data from Unicode's Common Locale Data Repository.\nenum CLDR {{\n" + "\n".join(tables) + "}\n"


if __name__ == "__main__":
    OUTPUT.write_text(source())
