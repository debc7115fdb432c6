#!/usr/bin/env python3
"""Writes docs/diagnostics.md from the tables in source/support/diagnostics."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ROW = re.compile(r'^ARGOT_DIAGNOSTIC\((\w+),\s*(\d+),\s*(\w+),\s*(".*")\)$', re.MULTILINE)
FIELD = re.compile(r"(\{\{|\}\}|\{\d*\})")

INTRODUCTION = """\
# Diagnostics

<!-- Written by `python3 tools/generate/diagnostics_page.py`. Change that script or the tables, not this page. -->

A message gives its place, its number and the source line. Notes follow it with the candidates of a failed call, the
calls that lead to a capability, or a similar name. Messages are coloured on a terminal.

```
blur.slang:9:12: error[E30015]: 'raduis' is not declared
    9 |     return raduis * 2;
      |            ^
blur.slang:9:12: note: did you mean 'radius'?
```

## Controlling warnings

A warning is named by its number or by its name below. Where Slang's own compiler has the same warning, it has the same
number. A name or number that Argot lacks is accepted, so that one command line serves both compilers.

| option | effect |
| --- | --- |
| `-Wno-ID`, `-warnings-disable ID,...` | hides warnings |
| `-WID` | shows one again; every warning is on by default, so `-Wall`, `-Wextra` and `-Wpedantic` change nothing |
| `-warnings-as-errors all`, `-warnings-as-errors ID,...` | makes warnings errors; `all` leaves hidden ones hidden |

In Slang source, `#pragma warning` takes numbers and overrides the options. It holds from its place to the end of the
file that is compiled or imported, across `#include`s. Macros in it are expanded.

```hlsl
#pragma warning(push)
#pragma warning(disable: 30081 41000; error: 41016)
#pragma warning(default: 41000)   // as the options have it
#pragma warning(suppress: 30058)  // hidden on the next line only
#pragma warning(pop)
```

A read is called uninitialized only if no write of any part of the variable comes before it, or anywhere in a loop around
it. A function that may end without a result gets a warning; it is an error if it has no `return` and an entry point
calls it.
"""


@dataclass(frozen=True)
class Diagnostic:
    name: str
    code: int
    severity: str
    message: str

    def pieces(self) -> list[str | None]:
        """The text of the message, with None for each argument."""
        parts = FIELD.split(self.message)
        return [part if i % 2 == 0 else part[0] if part in ("{{", "}}") else None for i, part in enumerate(parts)]


def read_tables() -> dict[Path, list[Diagnostic]]:
    tables = {
        path: [
            Diagnostic(name, int(code), severity.lower(), json.loads(message))
            for name, code, severity, message in ROW.findall(path.read_text(encoding="utf-8"))
        ]
        for path in sorted((ROOT / "source/support/diagnostics").glob("*.def"))
    }
    # The rows become inline variables of one namespace, so the linker would silently keep one of two with a name.
    counts = Counter(row.name for table in tables.values() for row in table)
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise SystemExit(f"declared in more than one table: {', '.join(repeated)}")
    return tables


def format_row(diagnostic: Diagnostic) -> str:
    text = "".join("…" if piece is None else piece for piece in diagnostic.pieces())
    text = re.sub(r"([|<*_\\])", r"\\\1", text)
    name = re.sub("[A-Z]", lambda letter: "-" + letter[0].lower(), diagnostic.name)
    return f"| {diagnostic.code} | `{name}` | {text} |" if diagnostic.severity == "warning" else f"| {diagnostic.code} | {text} |"


def main() -> None:
    rows = sorted((row for table in read_tables().values() for row in table), key=lambda row: (row.code, row.name))
    lines = [INTRODUCTION, "## Warnings\n", "| number | name | message |", "| --- | --- | --- |"]
    lines += [format_row(row) for row in rows if row.severity == "warning"]
    lines += ["\n## Errors\n", "| number | message |", "| --- | --- |"]
    lines += [format_row(row) for row in rows if row.severity == "error"]
    (ROOT / "docs/diagnostics.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
