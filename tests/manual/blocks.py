"""Usage: blocks.py FOLDER. Saves each code block of the manual as FOLDER/PAGE-N.EXTENSION, and prints those names."""

import re
import sys
import textwrap
from pathlib import Path

EXTENSIONS = {"cpp": "inc", "hlsl": "slang", None: "sh"}
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$|(?<=\n\n)((?:    [^\n]*\n)+)", re.MULTILINE | re.DOTALL)

root = Path(__file__).resolve().parents[2]
folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for page in [root / "README.md", *sorted((root / "docs").glob("*.md"))]:
    for number, block in enumerate(BLOCK.finditer(page.read_text(encoding="utf-8")), 1):
        name = f"{page.stem}-{number}.{EXTENSIONS.get(block[1], block[1])}"
        (folder / name).write_text(textwrap.dedent(block[2] or block[3]), encoding="utf-8")
        print(name)
