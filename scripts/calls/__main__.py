"""Generates the rules' JSON code, their dispatch and their TypeScript types from their Swift declarations.

Sources/SwotRules/Values/AutoJSON.swift says what may be declared.
"""

import argparse
import sys
from pathlib import Path

from .declarations import Unreadable
from .parsing import read_rules
from .swift import swift_files
from .typescript import typescript

RULES = Path("Sources/SwotRules")
GENERATED = RULES / "Generated"
TYPES = Path("web/src/rules/types.ts")


def wanted_files(root: Path) -> dict[Path, str]:
    sources = [path for path in sorted((root / RULES).rglob("*.swift")) if path.parent != root / GENERATED]
    rules = read_rules(sources)
    files = {root / GENERATED / name: text for name, text in swift_files(rules).items()}
    return files | {root / TYPES: typescript(rules)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.calls", description=__doc__)
    parser.add_argument("--write", action="store_true", help="write the files, instead of checking them")
    parser.add_argument("--root", type=Path, default=Path(), help="the project's folder")
    options = parser.parse_args()
    try:
        wanted = wanted_files(options.root)
    except Unreadable as error:
        sys.exit(str(error))
    stale = [path for path, text in wanted.items() if not path.exists() or path.read_text() != text]
    spare = [path for path in sorted((options.root / GENERATED).glob("*")) if path not in wanted]
    if not options.write and stale + spare:
        sys.exit("\n".join(f"{path} is out of date. Run `make format`." for path in stale + spare))
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(wanted[path])
    for path in spare:
        path.unlink()


main()
