"""One of the two packages in a site-packages folder, and the moves that swap it.

No installer is used, since an environment made by uv has none and `off` must need no network. NVIDIA's files are moved
aside, after a journal has listed them. From any point of either direction, `restore` brings back what was there.
"""

from __future__ import annotations

import csv
import json
import os
import shutil
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath

from purecuda.compat import _release
from purecuda.compat._switch.stand_ins import LOCAL_VERSION, StandIn

STATE_FOLDER = ".purecuda-switch"

# This is the package's `__init__.py` while its other files are being moved, so that an import fails clearly.
_UNFINISHED = b"""\
raise ImportError(
    "This environment is only half switched to purecuda: `python -m purecuda switch` is running, or was interrupted. "
    "Run `python -m purecuda switch on` to use purecuda, or `python -m purecuda switch off` for NVIDIA's packages."
)
"""


@dataclass
class Journal:
    """What a switch is about to move. It is written to disk first, so that an interrupted switch can be undone."""

    version: str | None  # The version of NVIDIA's package, if there was one.
    theirs: list[str]  # The files that were there, in the order in which they are moved aside.
    ours: list[str]  # The stand-in's files.
    finished: bool = False


def version_of(info: Path) -> str:
    return info.name.removesuffix(".dist-info").partition("-")[2]


def recorded(info: Path) -> list[str]:
    """The files that an installer says belong to a package."""
    if not (record := info / "RECORD").is_file():
        return []
    return [row[0].replace("\\", "/") for row in csv.reader(record.read_text("utf-8").splitlines()) if row]


class Package:
    def __init__(self, site: Path, part: str) -> None:
        self.site, self.part, self.name = site, part, f"cuda-{part}"
        self.init = f"cuda/{part}/__init__.py"
        self._state = site / STATE_FOLDER / part
        self._saved, self._journal = self._state / "saved", self._state / "journal.json"

    def infos(self, stand_in: bool) -> list[Path]:
        """The `.dist-info` folders of the stand-in, or of NVIDIA's package."""
        found = sorted(self.site.glob(f"cuda[_.]{self.part}-*.dist-info"))
        return [info for info in found if version_of(info).endswith(LOCAL_VERSION) == stand_in]

    def _version(self, stand_in: bool) -> str | None:
        return next(map(version_of, self.infos(stand_in)), None)

    def _read_journal(self) -> Journal | None:
        return Journal(**json.loads(self._journal.read_bytes())) if self._journal.exists() else None

    def journal(self) -> Journal | None:
        """The journal, unless an installer has since brought NVIDIA's package back or the saved files are gone."""
        journal, present = self._read_journal(), self._version(stand_in=False)
        if journal is None or (present and (journal.finished or present != journal.version)):
            return None
        is_lost = journal.finished and self.init in journal.theirs and not os.path.lexists(self._saved / self.init)
        return None if is_lost else journal

    @property
    def original(self) -> str | None:
        """The version of NVIDIA's package that is there after `restore`."""
        journal = self.journal()
        return journal.version if journal else self._version(stand_in=False)

    @property
    def stand_in(self) -> str | None:
        """The version that the stand-in presents, if it is whole."""
        if not self.infos(stand_in=True) or not (self.site / self.init).is_file():
            return None
        return _release.version_in(self.site / self.init)

    @property
    def absent(self) -> bool:
        """Whether neither NVIDIA's package nor the stand-in is installed."""
        return not self.infos(stand_in=True) and not self.infos(stand_in=False)

    @property
    def interrupted(self) -> bool:
        journal = self.journal()
        return journal is not None and not journal.finished

    @property
    def touched(self) -> bool:
        """Whether `restore` has anything to do."""
        return self._state.exists() or bool(self.infos(stand_in=True))

    def holds(self, stand_in: StandIn) -> bool:
        """Whether this stand-in is installed already. RECORD is not compared, since uv writes its own."""
        files = {path: data for path, data in stand_in.files(installed=False).items() if not path.endswith("/RECORD")}
        is_same = all((self.site / path).is_file() and (self.site / path).read_bytes() == files[path] for path in files)
        return is_same and not self.interrupted and not self.infos(stand_in=False)

    def install(self, stand_in: StandIn) -> None:
        """Put the stand-in in the place of whatever is there."""
        self.restore()
        files, infos = stand_in.files(), self.infos(stand_in=False)
        present = {*(path for info in infos for path in recorded(info)), *files}
        for folder in self.site / "cuda" / self.part, *infos:
            present |= self._files_in(folder)
        # A .pth file goes before the module that it imports, or Python would print an error at each start.
        # The .dist-info folder goes last, so that pip can still uninstall a half-moved package.
        theirs = sorted(
            (path for path in present if os.path.lexists(self.site / path)),
            key=lambda path: (not path.endswith(".pth"), ".dist-info/" in path, path),
        )
        journal = Journal(self._version(stand_in=False), theirs, list(files))
        self._write_journal(journal)

        if self.init in theirs:
            shutil.copy2(self.site / self.init, self._scratch(), follow_symlinks=False)
            _move(self._state / "scratch", self._saved / self.init)
        self._write(self.site / self.init, _UNFINISHED)
        for path in theirs:
            if path != self.init:
                _move(self.site / path, self._saved / path)
        self._prune(theirs)
        for path in sorted(files, key=lambda path: path == self.init):
            self._write(self.site / path, files[path])
        journal.finished = True
        self._write_journal(journal)

    def restore(self) -> None:
        """Take the stand-in away, and put back what it replaced."""
        if not self.touched:
            return
        journal = self.journal() or self._start_afresh()
        journal.ours = sorted({*journal.ours, *(path for info in self.infos(stand_in=True) for path in recorded(info))})
        if self.init not in journal.theirs and self._is_foreign():  # Keep files that no installer has recorded.
            journal.theirs = sorted(self._files_in(self.site / "cuda" / self.part))
        journal.finished = False
        self._write_journal(journal)

        if self.init not in journal.theirs or os.path.lexists(self._saved / self.init):
            self._write(self.site / self.init, _UNFINISHED)
            _delete_bytecode(self.site / self.init)
        for path in sorted({*journal.ours} - {*journal.theirs, self.init}):
            self._delete(path)
        for path in sorted(reversed(journal.theirs), key=lambda path: path == self.init):
            if os.path.lexists(self._saved / path):
                _move(self._saved / path, self.site / path)
        if self.init not in journal.theirs:
            self._delete(self.init)
        self._prune([*journal.ours, self.init])
        self._journal.unlink()
        shutil.rmtree(self._state)

    def _start_afresh(self) -> Journal:
        """Drop the saved files, which are out of date. NVIDIA's files that are installed now are the ones to keep."""
        outdated = self._read_journal()
        if self._saved.exists():
            shutil.rmtree(self._saved)
        theirs = [path for info in self.infos(stand_in=False) for path in recorded(info)]
        return Journal(self._version(stand_in=False), theirs, outdated.ours if outdated else [])

    def _is_foreign(self) -> bool:
        init = self.site / self.init
        return init.is_file() and not _release.version_in(init) and init.read_bytes() != _UNFINISHED

    def _files_in(self, folder: Path) -> set[str]:
        return {path.relative_to(self.site).as_posix() for path in folder.rglob("*") if not path.is_dir()}

    def _write_journal(self, journal: Journal) -> None:
        self._write(self._journal, json.dumps(asdict(journal)).encode())

    def _scratch(self) -> Path:
        self._state.mkdir(parents=True, exist_ok=True)
        (self._state / "scratch").unlink(missing_ok=True)
        return self._state / "scratch"

    def _write(self, target: Path, data: bytes) -> None:
        """Replace the file. Writing into it could leave half of it, or change uv's cache through a hard link."""
        (scratch := self._scratch()).write_bytes(data)
        _move(scratch, target)

    def _delete(self, path: str) -> None:
        _delete_bytecode(self.site / path)
        (self.site / path).unlink(missing_ok=True)

    def _prune(self, paths: Iterable[str]) -> None:
        """Remove the folders that these files have left empty. Python would import one as a namespace package."""
        folders = {folder for path in paths for folder in PurePosixPath(path).parents if folder.name}
        for folder in sorted({*folders, *(folder / "__pycache__" for folder in folders)}, reverse=True):
            if (self.site / folder).is_dir() and not os.listdir(self.site / folder):
                (self.site / folder).rmdir()


def _delete_bytecode(source: Path) -> None:
    if source.suffix == ".py":
        for compiled in source.parent.glob(f"__pycache__/{source.stem}.*.pyc"):
            compiled.unlink()


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    os.replace(source, target)
