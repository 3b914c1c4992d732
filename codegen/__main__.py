"""`python -m codegen [--check] [CONVENTION]` writes the generated files, or fails if they are stale."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from codegen.generate import generate
from codegen.rulebook import RuleError

ROOT = Path(__file__).resolve().parent.parent


def formatted(files: dict[str, str]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as scratch:
        for path, text in files.items():
            Path(scratch, path).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, path).write_text(text, encoding="utf-8")
        options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml"), "."]
        for command in (["check", "--fix-only", "--select", "I,F401,RUF022"], ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, *options], cwd=scratch, check=True)
        return {path: Path(scratch, path).read_text(encoding="utf-8") for path in files}


def leftovers(files: dict[str, str]) -> list[Path]:
    """Modules that an earlier run wrote and this one does not."""
    folders = {(ROOT / path).parent for path in files if "_generated/" in path}
    return [
        path for folder in folders for path in folder.glob("*.py") if path.relative_to(ROOT).as_posix() not in files
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("convention", nargs="?", choices=["tuples", "raising"], help="only its libraries")
    parser.add_argument("--check", action="store_true", help="change nothing; fail if a file is stale")
    options = parser.parse_args()
    try:
        files = formatted(generate(options.convention))
    except RuleError as error:
        print(error, file=sys.stderr)
        return 1
    stale = {ROOT / path: text for path, text in files.items()}
    stale = {path: text for path, text in stale.items() if not path.exists() or path.read_text("utf-8") != text}
    extra = leftovers(files)
    if options.check:
        for path in [*stale, *extra]:
            print(f"{path.relative_to(ROOT)} is stale: run python -m codegen", file=sys.stderr)
        return int(bool(stale or extra))
    for path, text in stale.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    for path in extra:
        path.unlink()
    print(f"{len(stale)} written, {len(extra)} removed, {len(files) - len(stale)} unchanged")
    return 0


if __name__ == "__main__":
    sys.exit(main())
