"""The self-check: what this machine has and whether a kernel runs on it, as data and as text."""

from __future__ import annotations

import os
import sys
import sysconfig
from typing import Literal, TypedDict

import purecuda
from purecuda._cli import advice, saxpy
from purecuda._ffi.library import Library
from purecuda.bindings import driver
from purecuda.bindings._check import check
from purecuda.bindings._libraries import DRIVER, NVRTC, RUNTIME, TOOLKIT, dotted
from purecuda.bindings._libraries.nvml import NVML
from purecuda.errors import CUDAError

# A library that is missing, refused or too old for a call raises RuntimeError.
_FAILURES = (CUDAError, RuntimeError)


class LibraryReport(TypedDict):
    path: str | None
    version: str | None
    error: str | None


class Gpu(TypedDict):
    index: int
    name: str
    compute_capability: str
    memory_bytes: int


class Step(TypedDict):
    status: Literal["passed", "skipped", "failed"]
    detail: str


class Report(TypedDict):
    ok: bool
    purecuda: str
    bindings: str
    python: str
    platform: str
    libraries: dict[str, LibraryReport]
    optional_libraries: dict[str, LibraryReport]
    gpus: list[Gpu]
    compile: Step
    launch: Step
    advice: list[str]


def gather(require_gpu: bool) -> Report:
    libraries, versions = {}, {}
    for name, library in (("driver", DRIVER), ("runtime", RUNTIME), ("nvrtc", NVRTC)):
        libraries[name], versions[name] = _describe(library)
    optional = {library.api: library for library in (*TOOLKIT, NVML) if library.api not in libraries}

    gpus, why_no_gpu = _find_gpus()
    architecture = int(gpus[0]["compute_capability"].replace(".", "")) if gpus else None
    compiled, image = _compile(architecture)
    if not gpus:
        launched = Step(status="failed" if require_gpu else "skipped", detail=f"nothing was launched: {why_no_gpu}")
    elif image is None:
        launched = _launch(saxpy.PTX)
        launched["detail"] += " (from ready-made PTX, since the kernel did not compile)"
    else:
        launched = _launch(image)

    return Report(
        ok="failed" not in (compiled["status"], launched["status"]),
        purecuda=purecuda.__version__,
        bindings=dotted(driver.CUDA_VERSION),
        python=sys.version.split()[0],
        platform=sysconfig.get_platform(),
        libraries=libraries,
        optional_libraries={name: _describe_optional(library) for name, library in optional.items()},
        gpus=gpus,
        compile=compiled,
        launch=launched,
        advice=advice.advise(versions["driver"], versions["runtime"], versions["nvrtc"], architecture),
    )


def _describe(library: Library) -> tuple[LibraryReport, int | None]:
    try:
        library.load()
        if library is DRIVER and DRIVER.is_stub():
            return LibraryReport(path=library.path, version=None, error="this is the toolkit's stub"), None
        version = library.version()
    except _FAILURES as error:
        return LibraryReport(path=library.path if library.loaded else None, version=None, error=str(error)), None
    return LibraryReport(path=library.path, version=dotted(version) if version else None, error=None), version


def _describe_optional(library: Library) -> LibraryReport:
    # Pathfinder's search starts a process, which a host that gives the libraries' paths may forbid.
    named = [bool(os.environ.get(each.variable)) for each in (RUNTIME, NVRTC, library)]
    if named == [True, True, False]:
        problem = f"not searched for, since the others are named: set {library.variable}"
        return LibraryReport(path=None, version=None, error=problem)
    return _describe(library)[0]


def _find_gpus() -> tuple[list[Gpu], str]:
    """The GPUs, and the reason to give if there are none."""
    if not DRIVER.loaded:
        return [], "no NVIDIA driver could be loaded"
    try:
        check(driver.cuInit(0))
        return [_describe_gpu(index) for index in range(check(driver.cuDeviceGetCount()))], "the driver lists no GPU"
    except _FAILURES as error:
        return [], str(error)


def _describe_gpu(index: int) -> Gpu:
    device = check(driver.cuDeviceGet(index))
    attribute = driver.CUdevice_attribute
    major = check(driver.cuDeviceGetAttribute(attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device))
    minor = check(driver.cuDeviceGetAttribute(attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device))
    return Gpu(
        index=index,
        name=check(driver.cuDeviceGetName(256, device)).partition(b"\0")[0].decode(errors="replace"),
        compute_capability=f"{major}.{minor}",
        memory_bytes=check(driver.cuDeviceTotalMem(device)),
    )


def _compile(architecture: int | None) -> tuple[Step, bytes | None]:
    if not NVRTC.loaded:
        return Step(status="failed", detail="NVRTC could not be loaded"), None
    try:
        target = saxpy.target_for(architecture)
        image = saxpy.compile_kernel(target)
    except _FAILURES as error:
        return Step(status="failed", detail=str(error)), None
    return Step(status="passed", detail=f"SAXPY for {target}, {len(image):,} bytes"), image


def _launch(image: bytes) -> Step:
    try:
        wrong = saxpy.count_wrong_results(image, 0)
    except _FAILURES as error:
        return Step(status="failed", detail=str(error))
    if wrong:
        return Step(status="failed", detail=f"{wrong:,} of {saxpy.ELEMENTS:,} results on GPU 0 are wrong")
    return Step(status="passed", detail=f"all {saxpy.ELEMENTS:,} results on GPU 0 are right")


def as_text(report: Report) -> str:
    rows = []
    for name, library in {**report["libraries"], **report["optional_libraries"]}.items():
        if error := library["error"]:
            # For an optional library, the places that were tried are left to --json.
            brief = error.splitlines()[-1] if "Tried:" in error else error
            state = f"unavailable: {error}" if name in report["libraries"] else f"absent: {brief}"
        else:
            state = library["version"] or "found"
        rows.append((name, f"{state}  {library['path']}" if library["path"] else state))
    for gpu in report["gpus"]:
        facts = f"compute capability {gpu['compute_capability']}, {gpu['memory_bytes'] / 2**30:.1f} GiB"
        rows.append((f"GPU {gpu['index']}", f"{gpu['name']}, {facts}"))
    if not report["gpus"]:
        rows.append(("GPU", "none"))
    for name, step in (("compile", report["compile"]), ("launch", report["launch"])):
        rows.append((name, f"{step['status']}: {step['detail']}"))
    rows += [("advice", text) for text in report["advice"]]

    title = "purecuda {purecuda} (CUDA {bindings} API), Python {python}, {platform}".format_map(report)
    return "\n".join([title, *(f"{label:<8} " + text.replace("\n", "\n" + " " * 9) for label, text in rows)])
