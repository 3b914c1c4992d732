"""Saves builds to a file, and chooses among a file's builds for a GPU."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from purecuda._jit.build import Build, means
from purecuda._jit.code import Code, ModuleCode, SourceCode
from purecuda._jit.saved_format import check_signature, decode, encode
from purecuda.bindings._libraries import dotted
from purecuda.core._base.call import driver_version
from purecuda.core._device import Device
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._jit.templates.choosing import Template
    from purecuda._jit.templates.declaration import Declaration

_SNIFFED_BYTES = 64


def save(code: Code, name: str | None, is_kernel: bool, path: str | os.PathLike[str], arch: object) -> None:
    builds = code.without_checks().builds_to_save(name, None if arch is None else _architectures(arch))
    if not any(build.entries for build in builds):
        raise ValueError("the module has no kernel to save: list the instances of its templates in names=")
    if is_kernel:
        entries = builds[0].entries if name is None else builds[0].matches(name)
        if len(entries) != 1:
            raise ValueError(builds[0].problem_with(str(name)))
        name = entries[0].name
    _write(encode(builds, name, () if is_kernel else templates_in(code, builds)), path)


def save_template(code: Code, template: Template, path: str | os.PathLike[str], arch: object) -> None:
    name, instances = template.declaration.name, list(template.asked)
    if isinstance(code, SourceCode):
        listed = [each for each, _ in code.named_instances() if means(each.partition("<")[0], name)]
        if not instances and not listed:
            raise ValueError(f"{name} is a template with no instance to save: launch it, or call its instance(), first")
        code = ModuleCode(code.request, [*listed, *instances])
    builds = code.without_checks().builds_to_save(None, None if arch is None else _architectures(arch))
    _write(encode(builds, name, [template.declaration]), path)


def templates_in(code: Code, builds: Sequence[Build]) -> list[Declaration]:
    names = {entry.name.partition("<")[0] for build in builds for entry in build.entries if "<" in entry.name}
    return list({each.name: each for each in map(code.template, sorted(names)) if each}.values())


def _write(contents: bytes, path: str | os.PathLike[str]) -> None:
    path = os.path.realpath(os.fsdecode(path))
    # Writing under another name first means that a failure leaves an earlier file intact.
    partial = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}.partial")
    try:
        with open(partial, "xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path) and not os.path.isfile(path):
            raise ValueError(f"{path} is a folder or a device: give the path of a file")
        os.replace(partial, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        if os.path.exists(partial):
            os.remove(partial)


def read(path: str | os.PathLike[str]) -> tuple[SavedCode, str | None]:
    label = os.fsdecode(path)
    if "\0" in label:
        raise ValueError("load takes the path of a file, not its contents")
    with open(label, "rb") as file:
        check_signature(start := file.read(_SNIFFED_BYTES), label)  # A wrong file may be huge, so check first.
        builds, name, templates = decode(start + file.read(), label)
    return SavedCode(builds, label, templates), name


def _architectures(given: object) -> list[str]:
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    archs = [f"sm_{each}" if str(each)[:1].isdigit() else str(each) for each in listed]
    kinds_and_numbers = [(arch.partition("_")[0], arch.partition("_")[2].rstrip("af")) for arch in archs]
    if not archs or not all(
        kind in ("sm", "compute") and number.isdecimal() and len(number) > 1 for kind, number in kinds_and_numbers
    ):
        raise ValueError(f"arch must list architectures, as ['sm_80', 'sm_90'] does; got {given!r}")
    return archs


def _number(build: Build) -> int:
    return int(build.arch.partition("_")[2].rstrip("af"))


class SavedCode(Code):
    """The builds of a file. Each is known by its architecture, and its PTX alone as "compute_" and that number."""

    def __init__(self, builds: list[Build], label: str, templates: Sequence[Any] = ()) -> None:
        super().__init__()
        self._saved, self._label, self._templates = builds, label, templates
        self._builds = {build.arch: build for build in builds}
        for build in builds:
            # PTX that needs a link, or is for one architecture only, serves no later GPU.
            if build.arch[-1].isdigit() and not build.is_linked:
                arch = f"compute_{_number(build)}"
                fields = build.fields()
                fields.update(arch=arch, cubin=b"")
                self._builds.setdefault(arch, Build(**fields))

    def builds(self) -> list[Build]:
        return self._saved

    def template(self, name: str | None) -> Declaration | None:
        found = [each for each in self._templates if name and means(name, each[0])]
        found = [each for each in found if each[0] == name] or found
        if len(found) != 1 or any(build.named(found[0][0]) for build in self._saved):
            return None
        from purecuda._jit.templates.declaration import Declaration

        return Declaration.from_fields(found[0])

    def named_instances(self) -> list[tuple[str, str]]:
        from purecuda._jit.kernel_names import of_symbol

        # A name may use typedefs and constants, so also offer the spelling in the symbol, where they are resolved.
        entries = [entry for entry in self._saved[0].entries if "<" in entry.name]
        return [(each.name, text) for each in entries for text in (each.name, of_symbol(each.symbol.encode()))]

    def arch_for(self, device_id: int | None) -> str:
        if device_id is not None:
            return self._best_for(Device(device_id)).arch
        try:
            return self._best_for(Device()).arch
        except (RuntimeError, CUDAError):  # With no GPU that fits, `ptx`, `sass` and the like must still work.
            return self._saved[0].arch

    def _best_for(self, device: Device) -> Build:
        number, driver = int(device.arch), driver_version()
        fitting = sorted(
            (build for build in self._builds.values() if _runs_on(build, number)),
            key=lambda build: (bool(build.cubin), _number(build), build.arch.endswith("a"), build.arch.endswith("f")),
        )
        # Machine code loads on any driver of its compiler's major version, and PTX on none older than its compiler.
        usable = [each for each in fitting if (each.compiler // 1000 * 1000 if each.cubin else each.compiler) <= driver]
        if usable:
            return usable[-1]
        saved = ", ".join(build.arch for build in self._saved)
        problem = f"{self._label} has code for {saved}, and device {device.device_id} is an sm_{number}"
        if not fitting:
            raise RuntimeError(f"{problem}: save it again with 'sm_{number}' in arch=")
        cure = (
            "with an older NVRTC" if fitting[-1].compiler // 1000 > driver // 1000 else f"with 'sm_{number}' in arch="
        )
        raise RuntimeError(
            f"{problem}. The code is from CUDA {dotted(fitting[-1].compiler)}, which this driver for CUDA "
            f"{dotted(driver)} cannot load on it: upgrade the driver, or save it again {cure}"
        )

    def build(self, name: str | None, arch: str) -> Build:
        return self._builds[arch]

    def builds_to_save(self, name: str | None, archs: Sequence[str] | None) -> list[Build]:
        saved = {build.arch: build for build in self._saved}
        if missing := [arch for arch in archs or () if arch not in saved]:
            raise ValueError(
                f"{self._label} has code for {', '.join(saved)}, and no source to compile for {missing[0]}"
            )
        return [saved[arch] for arch in dict.fromkeys(archs or saved)]

    def ask_for(self, name: str) -> str | None:
        if any(len(build.matches(name)) == 1 for build in self._saved):
            return None
        return f"in {self._label}, {self._saved[0].problem_with(name)}"


def _runs_on(build: Build, device: int) -> bool:
    if build.arch.endswith("a"):
        return _number(build) == device
    is_family = _number(build) // 10 == device // 10
    return _number(build) <= device and (is_family or not (build.cubin or build.arch.endswith("f")))
