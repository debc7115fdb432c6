"""Compiles the small programs of a .cases file, or with --coverage checks that every diagnostic has a test.

A line `=== [case.EXTENSION] OPTIONS` starts a program, and `--- NAME` another file of it. A line that ends in `//! a b`
must get the diagnostics with those names in the tables; on the `===` line they are those without a place. Any other error or warning
fails the test, so that one mistake gives one message.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parents[1] / "tools/generate"))
from diagnostics_page import Diagnostic, read_tables  # noqa: E402

TABLES = read_tables()
MESSAGE = re.compile(r"^(?:([^:\n]+):(\d+):\d+: )?(error|warning|note)(?:\[E(\d+)\])?: (.*)$", re.MULTILINE)
COVERED_TABLES = """autodiff codegen dynamic emulation flow general glsl library modules sema shapes slang_syntax stages
syntax validation""".split()
UNTESTED = {
    "internalError": "only a fault of the compiler reaches it",
    "invalidOutput": "only a fault of the compiler reaches it",
    "outOfMemory": "needs an allocation to fail",
    "missingWitness": "the checker reports every known way to reach it first",
    "invalidTextureUse": "no overload in the library is known to reach it",
    "mixedHitObjects": "no test has been written",
    "repeatedSource": "only the API reaches it, and no test has been written",
    "spirvToolsMissing": "the tests themselves need the library",
}


def names_of(code: int, text: str) -> set[str]:
    return {
        row.name
        for table in TABLES.values()
        for row in table
        if row.code == code and re.fullmatch("".join(".*" if p is None else re.escape(p) for p in row.pieces()), text)
    }


def annotations(line: str) -> list[str]:
    return line.partition("//!")[2].split()


def run_case(header: str, lines: list[str], folder: Path) -> list[str]:
    options = header.partition("//!")[0].split()
    main = name = options.pop(0) if options and options[0].startswith("case.") else "case.slang"
    files: dict[str, list[str]] = {name: []}
    expected = [("", 0, each) for each in annotations(header)]
    for line in lines:
        if line.startswith("--- "):
            name = line[4:]
            files[name] = []
            continue
        files[name].append(line.partition("//!")[0])
        expected += [(name, len(files[name]), each) for each in annotations(line)]
    for name, contents in files.items():
        (folder / name).write_text("\n".join(contents), encoding="utf-16" if "utf-16" in name else "utf-8")
    command = ["slangc", main, "-o", "case.spv", "-validate", *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=60)
    problems = []
    messages = MESSAGE.findall(done.stderr)
    for file, line, severity, code, text in messages:
        place = (file, int(line)) if file in files else ("", 0)
        # `name!` is a warning that the options or a pragma have made an error.
        names = {each + suffix for each in names_of(int(code or 0), text) for suffix in ("", "!")}
        met = next((each for each in expected if each[:2] == place and each[2] in names), None)
        if met and (not met[2].endswith("!") or severity == "error"):
            expected.remove(met)
        elif severity != "note":
            problems.append(f"unexpected: {file}:{line}: {severity} {code}: {text}")
    if done.returncode != int(any(message[2] == "error" for message in messages)):
        problems.append(f"exit status {done.returncode}")
    return problems + [f"missing: {file}:{line}: {each}" for file, line, each in expected]


def run_file(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    starts = [i for i, line in enumerate(lines) if line.startswith("===")]
    problems = []
    for start, end in zip(starts, starts[1:] + [len(lines)]):
        with tempfile.TemporaryDirectory() as folder:
            found = run_case(lines[start][3:], lines[start + 1 : end], Path(folder))
        problems += [f"{path.name}:{start + 1}: {problem}" for problem in found]
    return problems


def check_coverage() -> list[str]:
    """A diagnostic is tested if a case names it, a shader test gives a number that is only its, or a unit test its text."""
    named = {each.rstrip("!") for path in HERE.glob("*.cases") for line in path.open() for each in annotations(line)}
    others = [path for path in HERE.parent.rglob("*") if path.suffix in (".slang", ".test")]
    numbers = {int(code) for path in others for code in re.findall(r"E(\d{5})", path.read_text(errors="replace"))}
    units = "".join(path.read_text() for path in HERE.parent.rglob("*.cpp"))
    rows = [row for path, table in TABLES.items() for row in table if path.stem in COVERED_TABLES]
    codes = [row.code for row in rows]

    def is_tested(row: Diagnostic) -> bool:
        text = max((piece for piece in row.pieces() if piece), key=len, default="")
        return row.name in named or (row.code in numbers and codes.count(row.code) == 1) or (len(text) > 15 and text in units)

    return [f"no test has {row.name}" for row in rows if not is_tested(row) and row.name not in UNTESTED]


if __name__ == "__main__":
    failures = check_coverage() if sys.argv[1] == "--coverage" else run_file(Path(sys.argv[1]))
    sys.exit("\n".join(failures) or 0)
