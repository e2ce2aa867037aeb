"""Reads each .strings file named on standard input with translate-toolkit, and does nothing with it."""
import sys
from pathlib import Path

from translate.storage.properties import stringsfile, stringsutf8file

entries = 0
for path in sys.stdin.read().splitlines():
    if path.endswith(".strings"):
        data = Path(path).read_bytes()
        reader = stringsfile if data[:2] in (b"\xff\xfe", b"\xfe\xff") else stringsutf8file
        entries += len(reader.parsestring(data).units)
print(entries)
