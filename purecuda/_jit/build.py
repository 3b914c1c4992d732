"""What a compilation gave: code for one architecture, and a description of its kernels."""

from __future__ import annotations

from purecuda._jit.loading import load
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._kernel.parameters import Parameter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda.core._compile.watched import WatchedFiles
    from purecuda.core._kernel.kernel import Kernel

_LISTED_KERNELS = 30


class Entry:
    """One kernel of a build. `parameters` has the fields of each Parameter, and `resources` those of KernelResources.

    `uses_variables` says that it may touch a __device__ or __constant__ variable.
    """

    __slots__ = ("name", "parameters", "resources", "symbol", "uses_variables")

    def __init__(
        self,
        name: str,
        symbol: str,
        parameters: Sequence[Sequence[Any]],
        uses_variables: bool,
        resources: Sequence[int] | None,
    ) -> None:
        self.name, self.symbol, self.parameters = name, symbol, parameters
        self.uses_variables, self.resources = uses_variables, resources

    def fields(self) -> dict[str, Any]:
        """The constructor's arguments. The cache and saved files hold them under these names."""
        return {name: getattr(self, name) for name in self.__slots__}

    def described_parameters(self) -> tuple[Parameter, ...]:
        return tuple(Parameter(*fields) for fields in self.parameters)

    def kernel_in(self, code: ObjectCode) -> Kernel:
        load(code).known[self.symbol.encode()] = self.described_parameters()
        return code.get_kernel(self.name)


class Build:
    """`cubin` is empty for an `arch` such as "compute_90". If `is_linked`, `ptx` is only the source's own part.

    `compiler` is NVRTC's version. `files` is what the build was made from, or None if that is not known.
    """

    __slots__ = ("_shared", "arch", "compiler", "cubin", "entries", "files", "is_linked", "log", "ptx")

    def __init__(
        self,
        arch: str,
        cubin: bytes,
        ptx: bytes,
        entries: list[dict[str, Any]],
        log: str,
        compiler: int,
        is_linked: bool,
    ) -> None:
        self.arch, self.cubin, self.ptx, self.log = arch, cubin, ptx, log
        self.compiler, self.is_linked = compiler, is_linked
        self.entries = [Entry(**fields) for fields in entries]
        self.files: WatchedFiles | None = None
        self._shared = self.new_code()

    def fields(self) -> dict[str, Any]:
        """The constructor's arguments. The cache and saved files hold them under these names."""
        plain = {name: getattr(self, name) for name in ("arch", "cubin", "ptx", "log", "compiler", "is_linked")}
        return {**plain, "entries": [entry.fields() for entry in self.entries]}

    @property
    def uses_variables(self) -> bool:
        return any(entry.uses_variables for entry in self.entries)

    def new_code(self) -> ObjectCode:
        """A copy to load, with variables of its own."""
        symbols = {entry.name: entry.symbol.encode() for entry in self.entries}
        name = self.entries[0].name if len(self.entries) == 1 else "module"
        return ObjectCode._init(
            self.cubin or self.ptx, "cubin" if self.cubin else "ptx", name=name, symbol_mapping=symbols
        )

    def shared_code(self) -> ObjectCode:
        """The ObjectCode that all users of this build share, if no kernel uses a variable."""
        return self._shared

    def is_current(self) -> bool:
        library = self._shared._library
        return self.files is not None and not (library and library._unloaded) and not self.files.is_edited()

    def named(self, name: str) -> Entry | None:
        """The kernel with this symbol, or with this name but for spaces."""
        wanted = _compact(name)
        return next((entry for entry in self.entries if wanted in (_compact(entry.name), entry.symbol)), None)

    def matches(self, name: str) -> list[Entry]:
        """The kernels that a name could mean, if it leaves out namespaces or an overload's parameters."""
        if entry := self.named(name):
            return [entry]
        found = {entry.symbol: entry for entry in self.entries if means(name, entry.name)}
        return list(found.values()) or [each for each in self.entries if means(name, each.name.partition("(")[0])]

    def problem_with(self, name: str) -> str:
        """Why a name does not give one kernel."""
        if several := self.matches(name):
            return f"{name!r} could mean {' or '.join(entry.name for entry in several)}: ask for one as module[name]"
        names = [entry.name for entry in self.entries]
        listed = ", ".join(names[:_LISTED_KERNELS]) + ", ..." * (len(names) > _LISTED_KERNELS)
        return f"there is no kernel {name!r}{f' among {listed}' * bool(names)}"


def _compact(name: str) -> str:
    return "".join(name.split()).removeprefix("::")


def means(wanted: str, name: str) -> bool:
    """Whether `wanted` is the name, but for spaces and for namespaces that it leaves out."""
    return f"::{_compact(name)}".endswith(f"::{_compact(wanted)}")
