"""The reasons not to touch an environment, and the lock that keeps two commands from switching it at once."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path

from purecuda.compat._switch import Refusal
from purecuda.compat._switch.package import Package, recorded, version_of

_RUN_INSTEAD = "Use a virtual environment, or start programs with `python -m purecuda run`."
_OUR_PATHS = re.compile(r"cuda/(bindings/|core/|c?(cuda|cudart|nvrtc)\.|__version__\.)")
_SYSTEM_INSTALLERS = ("conda", "debian", "dpkg", "rpm", "spack")


@contextlib.contextmanager
def locked(site: Path) -> Iterator[None]:
    """Hold the environment's lock. The system releases it if the process is killed, and no file is left behind."""
    if sys.platform == "win32":
        try:
            descriptor = os.open(site / ".purecuda-switch.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            raise Refusal("Another `switch` is at work in this environment. Try again when it has ended.") from None
    else:
        import fcntl

        descriptor = os.open(site, os.O_RDONLY)
        with contextlib.suppress(OSError):  # NFS cannot lock a folder.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(descriptor)


def check_writable(site: Path) -> None:
    for folder in site, site / "cuda", site / "cuda" / "bindings", site / "cuda" / "core":
        if folder != site and folder.is_symlink():
            raise Refusal(f"{folder} is a link, so other environments may share its files. {_RUN_INSTEAD}")
        if (folder == site or folder.exists()) and not os.access(folder, os.W_OK):
            raise Refusal(f"{folder} cannot be written by this user. {_RUN_INSTEAD}")


def check_owners(packages: Sequence[Package]) -> None:
    """Every file that `on` would move must belong to one of NVIDIA's two wheels, or to nobody."""
    site = packages[0].site
    for package in packages:
        if next(Path(sys.prefix).glob(f"conda-meta/{package.name}-[0-9]*.json"), None):
            raise _owned_by("conda", package)
        if egg := next(site.glob(f"cuda[_.-]{package.part}*.egg*"), None):
            raise Refusal(f"{egg} is no installed wheel, so it could not be restored. Uninstall {package.name} first.")
        if package.journal() is None:
            _check_wheel(package)
    theirs = [info for package in packages for stand_in in (False, True) for info in package.infos(stand_in)]
    for info in sorted({*site.glob("*.dist-info")} - {*theirs}):
        if path := next(filter(_OUR_PATHS.match, recorded(info)), None):
            name = info.name.partition("-")[0].replace("_", "-")
            raise Refusal(f"{path} belongs to {name} {version_of(info)}. Uninstall or upgrade that first.")


def _check_wheel(package: Package) -> None:
    infos, init = package.infos(stand_in=False), package.site / package.init
    if len(infos) > 1:
        raise Refusal(f"Several versions of {package.name} are installed. Uninstall it until none is left.")
    if not infos and init.exists() and not package.touched:
        raise Refusal(f"{init} belongs to no installed package, so it may be your own. Move its folder away first.")
    for info in infos:
        installer = (info / "INSTALLER").read_text("utf-8").strip() if (info / "INSTALLER").is_file() else ""
        if installer.lower() in _SYSTEM_INSTALLERS:
            raise _owned_by(installer, package)
        files = recorded(info)
        if package.init not in files or any(os.path.isabs(path) or ".." in path.split("/") for path in files):
            raise Refusal(
                f"{info} is an editable install, or does not list its files under site-packages, so it could not be "
                f"restored. Uninstall {package.name} first."
            )


def _owned_by(installer: str, package: Package) -> Refusal:
    return Refusal(
        f"{installer} owns {package.name} here, and would not know that its files had moved. Remove it with "
        f"{installer} first, or start programs with `python -m purecuda run`."
    )


def check_interpreter(site: Path) -> None:
    """Refuse a Python that the system manages, or that would not find the stand-ins and purecuda from any folder."""
    if sys.prefix == sys.base_prefix and Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists():
        raise Refusal(f"{sys.executable} is managed by the system's package manager. {_RUN_INSTEAD}")
    if path := hiding(site):
        raise Refusal(f"Python would find {path} instead of the stand-ins. Uninstall it, or take it off the path.")
    probe = [sys.executable, "-E", "-c", "import purecuda.compat._switched"]
    if subprocess.run(probe, cwd=site, capture_output=True).returncode:
        raise Refusal(
            "This version of purecuda is not installed in the environment: it is found only through the working "
            "directory or PYTHONPATH. Install it first."
        )


def hiding(site: Path) -> Path | None:
    """A file on sys.path that `import cuda.bindings` or `cuda.core` finds instead of those in `site`."""
    # The first entry is the working directory of this command, which says nothing about other programs.
    entries = sys.path[0 if getattr(sys.flags, "safe_path", sys.flags.isolated) else 1 :]
    names = ["cuda.py", "cuda/__init__.py", "cuda/bindings/__init__.py", "cuda/core/__init__.py"]
    for folder in map(Path, entries):
        if folder.resolve() == site.resolve():
            if (folder / "cuda/__init__.py").is_file():
                break
            names = names[:2]  # In a later folder only these two matter: Python prefers them to a namespace package.
        elif found := next((folder / name for name in names if os.path.isfile(folder / name)), None):
            return found
    return None
