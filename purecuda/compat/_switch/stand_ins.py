"""The contents of the two stand-in packages, and their wheels."""

from __future__ import annotations

import base64
import hashlib
import io
import zipfile
from dataclasses import dataclass

from purecuda.compat import _modules, _release
from purecuda.compat._cuda12 import changes, view

LOCAL_VERSION = "+purecuda"

_SHIM = """\
{heading}
# `python -m purecuda switch on` put it here, and `python -m purecuda switch off` takes it away.
try:
    from purecuda.compat._switched import take_over as _take_over
except ModuleNotFoundError as error:
    if not str(error.name).startswith("purecuda"):
        raise
    raise ImportError(
        f"{{__name__}} is a stand-in that needs purecuda, which this environment has lost. Install purecuda again, "
        "or get NVIDIA's packages: pip uninstall cuda-bindings cuda-core, and then pip install them."
    ) from None

_take_over(__name__)
"""

# NVIDIA's 12.9 gives the `cuda` namespace a `__version__` through a .pth file, which slows every start of Python.
_VERSION_MODULE = """\
# `from cuda import __version__` tries this file when nothing has imported purecuda's stand-ins yet.
import cuda.bindings  # This gives `cuda` the attribute.

# Python ignores this error in a `from` import, and reads the attribute again.
raise ModuleNotFoundError("cuda.__version__ is a string, not a module", name=__name__)
"""

# NVIDIA's extras, which clients ask for to get the toolkit's libraries.
_LIBRARIES = {
    12: [
        "nvidia-cuda-nvcc-cu12",
        "nvidia-cuda-nvrtc-cu12",
        "nvidia-nvjitlink-cu12>=12.3",
        "nvidia-nvfatbin-cu12",
        "nvidia-cuda-runtime-cu12",  # NVIDIA's package has libcudart built in.
        'nvidia-cufile-cu12; sys_platform == "linux"',
    ],
    13: [
        "cuda-toolkit[cudart,nvfatbin,nvjitlink,nvrtc,nvvm]==13.*",
        'cuda-toolkit[cufile]==13.*; sys_platform == "linux"',
    ],
}
_CORE_EXTRAS = {
    **{f"cu{major}": [f"cuda-bindings[all]=={major}.*", f"cuda-toolkit=={major}.*"] for major in _LIBRARIES},
    **{f"minimal-sysctk{major}": [f"cuda-bindings=={major}.*"] for major in _LIBRARIES},
}
# These add names to `__all__` as they run, which a type checker does not see.
_ALSO_EXPORTS = {"cuda.core.experimental": ["purecuda.core"], "cuda.core.system": ["purecuda.core.system.exceptions"]}


@dataclass(frozen=True)
class StandIn:
    part: str  # "bindings" or "core"
    presents: str  # The version of NVIDIA's package that it stands for.
    requires: tuple[str, ...]

    @property
    def version(self) -> str:
        return self.presents + LOCAL_VERSION

    @property
    def wheel_name(self) -> str:
        return f"cuda_{self.part}-{self.version}-py3-none-any.whl"

    def files(self, installed: bool = True) -> dict[str, bytes]:
        """Each file's contents by its path under site-packages. Only an installed package has the file INSTALLER."""
        info = f"cuda_{self.part}-{self.version}.dist-info"
        texts = {
            **self._modules(),
            f"cuda/{self.part}/py.typed": "",
            f"{info}/METADATA": self._metadata(),
            f"{info}/WHEEL": "Wheel-Version: 1.0\nGenerator: purecuda\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            **({f"{info}/INSTALLER": "purecuda\n"} if installed else {}),
        }
        files = {path: text.encode() for path, text in texts.items()}
        rows = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in files.items()]
        return {**files, f"{info}/RECORD": "".join([*rows, f"{info}/RECORD,,\n"]).encode()}

    def wheel(self) -> bytes:
        """The wheel's files have no dates, so that building it again does not change the hash in a lock file."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, data in self.files(installed=False).items():
                entry = zipfile.ZipInfo(path)
                entry.external_attr, entry.create_system = 0o100644 << 16, 3
                archive.writestr(entry, data)
        return buffer.getvalue()

    def _modules(self) -> dict[str, str]:
        """The Python files. Those that hold _SHIM install the alias, and the re-exports are only for type checkers."""
        shim, root = _SHIM.format(heading=_release.HEADING + self.presents), f"cuda.{self.part}"
        texts = {f"cuda/{self.part}/__init__.py": shim}
        if self.part == "bindings":
            texts["cuda/__version__.py"] = _VERSION_MODULE
        for name in sorted(_modules.SERVED):
            path = name.replace(".", "/")
            if name == root:
                texts[f"{path}/__init__.pyi"] = self._exports(name) + "__version__: str\n"
            elif name.startswith(root + ".") and name in _modules.HOMES:
                texts[f"{path}/__init__.py" if name in _modules.PACKAGES else f"{path}.py"] = self._exports(name)
            elif self.part == "bindings" and name.count(".") == 1 and name != "cuda.core":
                texts[f"{path}.py"] = shim  # `cuda.cudart` and the others that NVIDIA has removed.
        return texts

    def _exports(self, name: str) -> str:
        home = _modules.HOMES[name]
        api = home.rpartition(".")[2]
        if self.part == "bindings" and api in changes.ADDED and _release.major_of(self.presents) == 12:
            return "".join(_export_of_12(api, each) for each in view.names(api))
        children = [each.rpartition(".")[2] for each in _modules.HOMES if each.rpartition(".")[0] == name]
        sources = [] if name == "cuda.bindings" else [home, *_ALSO_EXPORTS.get(name, ())]
        lines = [f"from {name} import {child} as {child}\n" for child in children]
        return "".join([*lines, *(f"from {source} import *\n" for source in sources)])

    def _metadata(self) -> str:
        extras = _CORE_EXTRAS if self.part == "core" else {"all": _LIBRARIES[_release.major_of(self.presents)]}
        lines = [
            "Metadata-Version: 2.1",
            f"Name: cuda-{self.part}",
            f"Version: {self.version}",
            f"Summary: Not NVIDIA's package: a stand-in, built on this machine, through which purecuda serves "
            f"cuda.{self.part}",
            "License: Apache-2.0",
            "Requires-Python: >=3.10",
            *(f"Requires-Dist: {each}" for each in self.requires),
        ]
        for extra, requirements in extras.items():
            lines.append(f"Provides-Extra: {extra}")
            lines += [
                f'Requires-Dist: {each}{" and" if ";" in each else ";"} extra == "{extra}"' for each in requirements
            ]
        return "\n".join(lines) + "\n"


def _export_of_12(api: str, name: str) -> str:
    if name in changes.REDEFINED[api].split():
        return f"from purecuda.compat._cuda12.{api} import {name} as {name}\n"
    if new := changes.RENAMED[api].get(name):
        return f"from purecuda.bindings.{api} import {new} as _{new}\n{name} = _{new}\n"
    return f"from purecuda.bindings.{api} import {name} as {name}\n"


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
