#!/usr/bin/env python3
"""Adds a language to a copy of an app through `l10n mcp` alone, with the official client (`pip install mcp`).

Usage: test-mcp.py L10N [APP]. It runs once with each generation of the protocol, and fails if a text is left open or
`check` has a new error. The translations are the base texts in brackets.
"""
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from mcp import Client, StdioServerParameters

LOCALE = "eo"


async def add_language(l10n, folder, mode):
    async with Client(StdioServerParameters(command=l10n, args=["mcp"], cwd=folder), mode=mode) as client:

        async def call(tool, arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content[0].text
            return result.structured_content

        async def count_errors():
            return (await call("check", {"errors-only": True}))["total"]

        tools = {tool.name for tool in (await client.list_tools()).tools}
        assert tools == {"status", "list", "find", "check", "set", "extract"}, tools
        errors, texts = await count_errors(), 0
        while entries := (await call("list", {"locale": LOCALE, "untranslated": True}))["entries"]:
            written = await call("set", {"entries": [entry | {"text": f"«{entry['base']}»"} for entry in entries]})
            assert written["changes"], f"these stay open: {entries}"
            texts += len(entries)
        (progress,) = (await call("status", {"locale": LOCALE}))["locales"]
        assert texts and progress["missing"] == 0, progress
        assert await count_errors() == errors
        print(f"{mode}: {texts} texts in {LOCALE}, and {errors} errors before and after")


app = sys.argv[2] if len(sys.argv) > 2 else Path(__file__).resolve().parent.parent / "Examples/LocalizeMe"
for mode in ("legacy", "2026-07-28"):
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(app, f"{scratch}/app", symlinks=True)
        asyncio.run(add_language(str(Path(sys.argv[1]).resolve()), f"{scratch}/app", mode))
