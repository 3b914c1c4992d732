"""`python -m purecuda switch`: makes purecuda the `cuda.bindings` and `cuda.core` of a whole environment."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
import sysconfig
from pathlib import Path

from purecuda.compat._switch import Refusal, safety, versions
from purecuda.compat._switch.package import STATE_FOLDER, Package
from purecuda.compat._switch.stand_ins import LOCAL_VERSION, StandIn

_COMMAND = "python -m purecuda switch"
_WAYS_OUT = f"Run `{_COMMAND} on` to use purecuda, or `{_COMMAND} off` for NVIDIA's packages."


def switch(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    site = Path(sysconfig.get_path("purelib"))
    packages = [Package(site, "bindings"), Package(site, "core")]
    print(f"Environment: {site}")
    try:
        if options.action == "status":
            return _status(packages)
        safety.check_writable(site)
        with safety.locked(site):
            if options.action == "on":
                _on(packages, options.cuda, options.wheels, options.dry_run)
            else:
                _off(packages, options.dry_run)
    except Refusal as refusal:
        return _fail(f"{refusal}\nNothing was changed.")
    except BrokenPipeError:  # As after `| head`. Nothing is printed while files move, so none is left half moved.
        return 1
    except (OSError, KeyboardInterrupt) as error:
        return _fail(f"stopped part of the way: {str(error) or 'interrupted'}\n{_WAYS_OUT}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=_COMMAND,
        description="Have every program of this Python environment get purecuda for cuda.bindings and cuda.core.",
    )
    actions = parser.add_subparsers(dest="action", required=True)
    on = actions.add_parser("on", help="set NVIDIA's two packages aside, and install stand-ins that use purecuda")
    off = actions.add_parser("off", help="remove the stand-ins, and put back what they replaced")
    actions.add_parser("status", help="say which is in use; fails if the environment is half switched")
    on.add_argument(
        "--cuda",
        type=int,
        choices=(12, 13),
        help="present cuda-bindings 12 or 13 (default: as the installed one, or else as the toolkit)",
    )
    on.add_argument("--wheels", metavar="FOLDER", help="write the stand-ins' wheels there, for a uv project")
    for action in on, off:
        action.add_argument("--dry-run", action="store_true", help="only say what would change")
    return parser


def _fail(message: str) -> int:
    print(f"{_COMMAND}: {message}", file=sys.stderr)
    return 1


def _on(packages: list[Package], cuda: int | None, wheels: str | None, dry_run: bool) -> None:
    site = packages[0].site
    safety.check_owners(packages)
    safety.check_interpreter(site)
    stand_ins = {package: versions.choose(package, cuda) for package in packages}
    changes = {package: stand_in for package, stand_in in stand_ins.items() if not package.holds(stand_in)}
    for package, stand_in in stand_ins.items():
        if package not in changes:
            print(f"  {package.name}: the stand-in {stand_in.version} stays")
        else:
            aside = f"set NVIDIA's {package.original} aside, and " if package.original else ""
            print(f"  {package.name}: {aside}install the stand-in {stand_in.version}")
        for owner, specifier in versions.unmet(versions.requirements(package.name), stand_in.presents):
            print(f"    {owner} requires {package.name}{specifier}, which `pip check` will report")
    if requirement := versions.missing_runtime(stand_ins[packages[0]]):
        print(
            "  libcudart is missing. NVIDIA's package has it built in, but purecuda needs it for "
            f'cuda.bindings.runtime:\n    pip install "{requirement}"'
        )
    if dry_run:
        print("Nothing was changed.")
        return

    folder = Path(wheels).expanduser() if wheels else site / STATE_FOLDER / "wheels"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for stand_in in stand_ins.values():
            (folder / stand_in.wheel_name).write_bytes(stand_in.wheel())
    except OSError as error:
        raise Refusal(f"The wheels cannot be written to {folder}: {error}") from None
    sys.stdout.flush()
    for package, stand_in in changes.items():
        package.install(stand_in)
    print(f"purecuda is on for programs that start from now. `{_COMMAND} off` undoes it.\n")
    print(_lines_for_uv(folder, list(stand_ins.values()), is_kept=bool(wheels)))


def _lines_for_uv(folder: Path, stand_ins: list[StandIn], is_kept: bool) -> str:
    # A constraint keeps the extras that clients ask for, which bring CUDA's libraries. An override would drop them.
    pins = [f"cuda-{each.part}=={each.version}" for each in stand_ins]
    lines = [
        "In a uv project, `uv run` and `uv sync` bring NVIDIA's packages back unless pyproject.toml has:",
        "",
        "[tool.uv]",
        f"find-links = {json.dumps([folder.as_posix()], ensure_ascii=False)}",
        f"constraint-dependencies = {json.dumps(pins)}",
    ]
    if not is_kept:
        lines += [
            "",
            f"# That folder goes with the environment. To keep one in the project: {_COMMAND} on --wheels wheels",
        ]
    return "\n".join(lines)


def _off(packages: list[Package], dry_run: bool) -> None:
    for package in packages:
        if not (package.infos(stand_in=True) or package.journal()):
            print(f"  {package.name}: {_state(package)}, and stays so")
        else:
            back = f"put NVIDIA's {package.original} back" if package.original else "leave none in its place"
            print(f"  {package.name}: remove the stand-in, and {back}")
    if dry_run:
        print("Nothing was changed.")
        return
    sys.stdout.flush()
    was_on = any(package.touched for package in packages)
    for package in packages:
        package.restore()
    if (state := packages[0].site / STATE_FOLDER).exists():
        shutil.rmtree(state)
    print("purecuda is off." + (" In a uv project, also take its lines out of [tool.uv]." if was_on else ""))


def _status(packages: list[Package]) -> int:
    for package in packages:
        print(f"  {package.name}: {_state(package)}")
    # `uv sync` removes the stand-in that a project does not depend on. The other one works without it.
    present = [package for package in packages if package.interrupted or not package.absent]
    is_on = bool(present) and all(package.stand_in and not package.interrupted for package in present)
    if is_on and (path := safety.hiding(packages[0].site)):
        return _fail(f"the stand-ins are installed, but Python finds {path} instead.")
    if is_on:
        print("purecuda is on.")
    elif any(package.infos(stand_in=True) or package.journal() for package in packages):
        return _fail(f"the environment is only half switched. {_WAYS_OUT}")
    else:
        print("purecuda is off.")
    return 0


def _state(package: Package) -> str:
    if package.interrupted:
        return "a switch was interrupted"
    if package.stand_in:
        aside = f"; NVIDIA's {package.original} is set aside" if package.original else ""
        return f"purecuda's stand-in {package.stand_in}{LOCAL_VERSION}{aside}"
    if package.infos(stand_in=False):
        return f"NVIDIA's {package.original}"
    return "not installed"
