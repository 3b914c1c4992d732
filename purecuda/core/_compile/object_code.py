"""ObjectCode: compiled code, which is loaded when a kernel is first asked for."""

from __future__ import annotations

import os
from _thread import RLock

from purecuda.bindings import driver
from purecuda.bindings._libraries import DRIVER
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.text import c_text, log_text
from purecuda.core._compile.image import jit_log, loadable
from purecuda.core._kernel.kernel import Kernel
from purecuda.core._kernel.library import Library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypeAlias

    from typing_extensions import Self

    from purecuda.core._kernel.signatures import Hints
    from purecuda.core._memory.buffer import Buffer

    _Source: TypeAlias = bytes | bytearray | memoryview | str | os.PathLike[str]
    _Symbols: TypeAlias = Mapping[Any, str | bytes]

_LISTED_KERNELS = 20


class ObjectCode:
    """Compiled code, from Program.compile(), Linker.link() or one of the `from_` methods. It can be pickled.

    Those methods take the code itself as bytes, or the path of a file as a str or a Path. `symbol_mapping` gives the
    mangled name for each name that get_kernel() and get_global() should know.
    """

    __module__ = "purecuda.core"  # The name that pickles use.
    __slots__ = (
        "__weakref__",
        "_code",
        "_code_type",
        "_hints",
        "_is_closed",
        "_kernels",
        "_library",
        "_lock",
        "_name",
        "_ptx",
        "_symbols",
    )

    _code: bytes | bytearray | str
    _code_type: str
    _hints: Hints | None
    _is_closed: bool
    _kernels: dict[bytes, Kernel]
    _library: Library | None
    _lock: RLock
    _name: str
    _ptx: bytes  # What NVRTC made the code from.
    _symbols: dict[Any, str | bytes]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            "an ObjectCode cannot be made directly: use Program.compile(), ObjectCode.from_cubin() or from_ptx()"
        )

    @classmethod
    def _init(
        cls, module: _Source, code_type: str, *, name: str | None = "", symbol_mapping: _Symbols | None = None
    ) -> ObjectCode:
        self = object.__new__(cls)
        if isinstance(module, (str, os.PathLike)):
            self._code = os.fsdecode(module)
        elif isinstance(module, (bytes, bytearray, memoryview)):
            self._code = bytes(module) if isinstance(module, memoryview) else module
        else:
            raise TypeError(f"module must be the {code_type} as bytes, or a file's path; got {type(module).__name__}")
        self._code_type = str(code_type)
        self._name = name or ""
        self._symbols = dict(symbol_mapping or {})
        self._kernels, self._ptx = {}, b""
        self._hints = self._library = None
        self._is_closed = False
        self._lock = RLock()
        return self

    @staticmethod
    def from_cubin(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """Machine code for one architecture."""
        return ObjectCode._init(module, "cubin", name=name, symbol_mapping=symbol_mapping)

    @staticmethod
    def from_ptx(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """PTX, which the driver compiles. A str is a path, so encode PTX that you hold as text."""
        return ObjectCode._init(module, "ptx", name=name, symbol_mapping=symbol_mapping)

    @staticmethod
    def from_ltoir(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """LTO IR, which a Linker with link_time_optimization turns into a cubin."""
        return ObjectCode._init(module, "ltoir", name=name, symbol_mapping=symbol_mapping)

    @staticmethod
    def from_fatbin(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """A bundle of code for several architectures."""
        return ObjectCode._init(module, "fatbin", name=name, symbol_mapping=symbol_mapping)

    @staticmethod
    def from_object(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """A host object file with device code in it, for the Linker."""
        return ObjectCode._init(module, "object", name=name, symbol_mapping=symbol_mapping)

    @staticmethod
    def from_library(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """An archive of such object files, for the Linker."""
        return ObjectCode._init(module, "library", name=name, symbol_mapping=symbol_mapping)

    @property
    def code(self) -> bytes | Any:  # With Any, type checkers let callers treat it as bytes.
        """The code, or the path of its file."""
        return self._code

    @property
    def name(self) -> str:
        """The name that it was given, for messages."""
        return self._name

    @property
    def code_type(self) -> str:
        """One of "cubin", "ptx", "ltoir", "fatbin", "object" and "library"."""
        return self._code_type

    @property
    def symbol_mapping(self) -> dict[Any, str | bytes]:
        """A copy of the mapping from names to mangled names."""
        return dict(self._symbols)

    @property
    def handle(self) -> driver.CUlibrary:
        """The CUlibrary, which is valid in every context. Asking for it loads the code."""
        return driver.CUlibrary(self._load()._address)

    @property
    def is_closed(self) -> bool:
        """Whether close() has been called."""
        return self._is_closed

    def close(self) -> None:
        """Unload the code, once the kernels and variables taken from it, and the graphs built with them, are gone.

        Nothing else ever unloads it. Do not call this while a graph that was captured without a GraphBuilder, such as
        PyTorch's, may still launch its kernels, or while copies of its handles are in use.
        """
        with self._lock:
            library, self._library, self._is_closed, self._kernels = self._library, None, True, {}
        if library is not None:
            library.unload_when_unused()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: object, exc_val: object, exc_tb: object) -> None:
        self.close()

    def get_module(self) -> driver.CUmodule:
        """The code as a CUmodule of the current context, for the cuModule functions."""
        library = self._load()
        return call(driver.cuLibraryGetModule, driver.CUlibrary(library._address))

    def get_kernel(self, name: str | bytes) -> Kernel:
        """The kernel with this extern "C" name, mangled name, or name expression given to Program.compile()."""
        label, symbol = self._symbol(name)
        if self._code_type not in ("cubin", "ptx", "fatbin"):
            raise RuntimeError(f'Unsupported code type "{self._code_type}" for get_kernel: link it into a cubin')
        with self._lock:
            library = self._load()
            if symbol not in self._kernels:
                status, handle = driver.cuLibraryGetKernel(driver.CUlibrary(library._address), symbol)
                if status == driver.CUresult.CUDA_ERROR_NOT_FOUND:
                    raise driver_error(status, "cuLibraryGetKernel", self._absent(library, label))
                if status:
                    raise self._load_error(status, "cuLibraryGetKernel")  # The driver may put off loading until now.
                self._kernels[symbol] = Kernel._wrap(int(handle), label, library, symbol)
            return self._kernels[symbol]

    def get_global(self, name: str | bytes) -> Buffer:
        """The memory of a __device__ or __constant__ variable on the current device. It keeps the code loaded.

        `name` may have namespaces, as in "tables::weights". An instance of a template needs a name expression.
        """
        from purecuda.core._memory.buffer import Buffer

        label, symbol = self._symbol(name, f"&{name!s}")
        if b"::" in symbol:
            symbol = b"_ZN%sE" % b"".join(b"%d%s" % (len(part), part) for part in symbol.split(b"::") if part)
        library = self._load()
        status, address, size = driver.cuLibraryGetGlobal(driver.CUlibrary(library._address), symbol)
        if status == driver.CUresult.CUDA_ERROR_NOT_FOUND:
            detail = f"There is no variable {label!r}. The compiler may drop or hide one that is static or const."
            raise driver_error(status, "cuLibraryGetGlobal", detail)
        if status:
            raise self._load_error(status, "cuLibraryGetGlobal")
        return Buffer.from_handle(int(address), size, owner=library)

    def _symbol(self, name: str | bytes, alias: str | None = None) -> tuple[str, bytes]:
        """A name as text, and the symbol that it stands for."""
        if not isinstance(name, (str, bytes)):
            raise TypeError(f"name must be a str or bytes; got {type(name).__name__}")
        encoded = c_text(name, "name")
        label, find = log_text(encoded), self._symbols.get
        return label, c_text(find(label) or find(encoded) or find(alias) or encoded, "the mangled name")

    def _absent(self, library: Library, name: str) -> str:
        names = sorted({os.fsdecode(known) for known in self._symbols}.union(_kernel_names(library)))
        listed = ", ".join(names[:_LISTED_KERNELS]) + (", ..." if len(names) > _LISTED_KERNELS else "")
        among = f" among {listed}" if names else ""
        return (
            f'There is no kernel {name!r}{among}. Declare it extern "C", or list it in the name_expressions of '
            "Program.compile()."
        )

    def _for_driver(self) -> tuple[bytes, bool]:
        """The code or its path, whichever the driver should be given, and whether it is the path."""
        if not isinstance(self._code, str):
            return loadable(self._code, self._code_type), False
        if "\n" in self._code and not os.path.exists(self._code.rstrip("\0")):
            raise ValueError(f"a str is taken as a path, and this looks like the {self._code_type} itself: encode() it")
        path = c_text(self._code, "the path")
        if os.path.isfile(path) and os.access(path, os.R_OK):
            with open(path, "rb") as file:  # Read here, so that a file gets the same checks as bytes.
                return loadable(file.read(), self._code_type), False
        return path, True  # The driver will say what is wrong with it.

    def _load(self) -> Library:
        with self._lock:
            if self._is_closed:
                raise RuntimeError("ObjectCode has been closed and can no longer be used: load its `code` again")
            if self._library is None:
                source, is_path = self._for_driver()
                initialize()
                load = driver.cuLibraryLoadFromFile if is_path else driver.cuLibraryLoadData
                status, handle = load(source, None, None, 0, None, None, 0)
                if status:
                    raise self._load_error(status, load.__name__)
                self._library = Library(handle, b"" if is_path else source, self._hints)
            self._library.check()
            return self._library

    def _load_error(self, status: driver.CUresult, function: str) -> Exception:
        if status == driver.CUresult.CUDA_ERROR_INVALID_CONTEXT:
            return driver_error(status, function)
        source, is_path = self._for_driver()
        log = jit_log(source) if self._code_type == "ptx" and not is_path else ""
        return driver_error(status, function, f"Loading {self._describe()}.\n{log}".rstrip())

    def _describe(self) -> str:
        if isinstance(self._code, str):
            return f"the {self._code_type} file {self._code!r}"
        return f"the {self._code_type} {self._name!r}" if self._name else f"the {self._code_type}"

    def __reduce__(self) -> tuple[Any, ...]:
        import operator

        # Through the public constructor, so that a pickle outlives changes in here.
        build = operator.methodcaller(
            f"from_{self._code_type}", self._code, name=self._name, symbol_mapping=self._symbols
        )
        return build, (ObjectCode,), self._hints and {"parameters": self._hints}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._hints = state.get("parameters")

    def __repr__(self) -> str:
        return f"<ObjectCode code_type={self._code_type!r} name={self._name!r}>"


def _kernel_names(library: Library) -> list[str]:
    """As far as the driver can tell."""
    if not DRIVER.has("cuLibraryGetKernelCount"):
        return []
    handle = driver.CUlibrary(library._address)
    kernels = call(driver.cuLibraryEnumerateKernels, call(driver.cuLibraryGetKernelCount, handle), handle)
    return [log_text(call(driver.cuKernelGetName, kernel)) for kernel in kernels]
