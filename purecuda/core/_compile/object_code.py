"""ObjectCode: compiled code, which is loaded when a kernel is first asked for."""

from __future__ import annotations

import ctypes
import operator
import os
import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import DRIVER, libcuda
from purecuda.core._base.text import c_text, log_text
from purecuda.core._compile.image import jit_log, loadable
from purecuda.core._context import INVALID_CONTEXT, context_error, initialize
from purecuda.core._kernel.kernel import Kernel

if TYPE_CHECKING:
    from purecuda.bindings.driver import CUlibrary, CUmodule

_Source: TypeAlias = bytes | bytearray | memoryview | str | os.PathLike[str]
_Symbols: TypeAlias = Mapping[Any, str | bytes]

_NOT_FOUND = 500
_LISTED_KERNELS = 20


class ObjectCode:
    """Compiled code, from Program.compile(), Linker.link() or one of the `from_` methods. It can be pickled.

    Those methods take the code itself as bytes, or the path of a file as a str or a Path. `symbol_mapping` gives the
    mangled name for each name that get_kernel() should know.
    """

    __module__ = "purecuda.core"  # The name that pickles use.
    __slots__ = ("__weakref__", "_address", "_code", "_code_type", "_kernels", "_lock", "_name", "_symbols")

    _address: int
    _code: bytes | bytearray | str
    _code_type: str
    _kernels: dict[bytes, Kernel]
    _lock: threading.Lock
    _name: str
    _symbols: dict[Any, str | bytes]

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise RuntimeError(
            "an ObjectCode cannot be made directly: use Program.compile(), ObjectCode.from_cubin() or from_ptx()"
        )

    @classmethod
    def _wrap(cls, module: _Source, code_type: str, name: str | None, symbols: _Symbols | None) -> ObjectCode:
        self = object.__new__(cls)
        if isinstance(module, (str, os.PathLike)):
            self._code = os.fsdecode(module)
        elif isinstance(module, (bytes, bytearray, memoryview)):
            self._code = bytes(module) if isinstance(module, memoryview) else module
        else:
            raise TypeError(f"module must be the {code_type} as bytes, or a file's path; got {type(module).__name__}")
        self._code_type = code_type
        self._name = name or ""
        self._symbols = dict(symbols or {})
        self._kernels = {}
        self._address = 0
        self._lock = threading.Lock()
        return self

    @staticmethod
    def from_cubin(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """Machine code for one architecture."""
        return ObjectCode._wrap(module, "cubin", name, symbol_mapping)

    @staticmethod
    def from_ptx(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """PTX, which the driver compiles. A str is a path, so encode PTX that you hold as text."""
        return ObjectCode._wrap(module, "ptx", name, symbol_mapping)

    @staticmethod
    def from_ltoir(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """LTO IR, which only nvJitLink can turn into something that runs."""
        return ObjectCode._wrap(module, "ltoir", name, symbol_mapping)

    @staticmethod
    def from_fatbin(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """A bundle of code for several architectures."""
        return ObjectCode._wrap(module, "fatbin", name, symbol_mapping)

    @staticmethod
    def from_object(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """A host object file with device code in it, for the Linker."""
        return ObjectCode._wrap(module, "object", name, symbol_mapping)

    @staticmethod
    def from_library(module: _Source, *, name: str = "", symbol_mapping: _Symbols | None = None) -> ObjectCode:
        """An archive of such object files, for the Linker."""
        return ObjectCode._wrap(module, "library", name, symbol_mapping)

    @property
    def code(self) -> bytes | bytearray | str:
        """The code, or the path of its file."""
        return self._code

    @property
    def name(self) -> str:
        return self._name

    @property
    def code_type(self) -> str:
        return self._code_type

    @property
    def symbol_mapping(self) -> dict[Any, str | bytes]:
        """A copy of the mapping from names to mangled names."""
        return dict(self._symbols)

    @property
    def handle(self) -> CUlibrary:
        """The CUlibrary, which is valid in every context. Asking for it loads the code."""
        from purecuda.bindings.driver import CUlibrary

        self._load()
        return CUlibrary(self._address)

    def get_module(self) -> CUmodule:
        """The code as a CUmodule of the current context, for the cuModule functions."""
        from purecuda.bindings.driver import CUmodule

        module = ctypes.c_uint64()
        if status := libcuda.cuLibraryGetModule(ctypes.byref(module), self.handle):
            raise context_error(status, "cuLibraryGetModule")
        return CUmodule(module.value)

    def get_kernel(self, name: str | bytes) -> Kernel:
        """The kernel with this extern "C" name, mangled name, or name expression given to Program.compile()."""
        if not isinstance(name, (str, bytes)):
            raise TypeError(f"name must be a str or bytes; got {type(name).__name__}")
        encoded = c_text(name, "name")
        label = log_text(encoded)
        symbol = c_text(self._symbols.get(label) or self._symbols.get(encoded) or encoded, "the mangled name")
        if known := self._kernels.get(symbol):
            return known
        if self._code_type not in ("cubin", "ptx", "fatbin"):
            raise RuntimeError(f'Unsupported code type "{self._code_type}" for get_kernel: link it into a cubin')
        self._load()
        handle = ctypes.c_void_p()
        if status := libcuda.cuLibraryGetKernel(ctypes.byref(handle), word(self._address), symbol):
            if status == _NOT_FOUND:
                raise driver_error(status, "cuLibraryGetKernel", self._absent(label))
            raise self._load_error(status, "cuLibraryGetKernel")  # The driver may put off loading until now.
        return self._kernels.setdefault(symbol, Kernel._wrap(handle.value or 0, label))

    def _absent(self, name: str) -> str:
        names = sorted({os.fsdecode(known) for known in self._symbols}.union(self._kernel_names()))
        listed = ", ".join(names[:_LISTED_KERNELS]) + (", ..." if len(names) > _LISTED_KERNELS else "")
        among = f" among {listed}" if names else ""
        return (
            f'There is no kernel {name!r}{among}. Declare it extern "C", or list it in the name_expressions of '
            "Program.compile()."
        )

    def _kernel_names(self) -> list[str]:
        """As far as the driver can tell."""
        count, library = ctypes.c_uint(), word(self._address)
        if not DRIVER.has("cuLibraryGetKernelCount") or libcuda.cuLibraryGetKernelCount(ctypes.byref(count), library):
            return []
        kernels, name = (ctypes.c_uint64 * count.value)(), ctypes.c_char_p()
        if libcuda.cuLibraryEnumerateKernels(kernels, count, library):
            return []
        return [
            log_text(name.value or b"")
            for kernel in kernels
            if not libcuda.cuKernelGetName(ctypes.byref(name), word(kernel))
        ]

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

    def _load(self) -> None:
        """For good: a graph that anyone captured, or a copy of a handle, may outlive every object that we know of."""
        with self._lock:
            if not self._address:
                source, is_path = self._for_driver()
                initialize()
                call, handle = "cuLibraryLoadFromFile" if is_path else "cuLibraryLoadData", ctypes.c_void_p()
                if status := getattr(libcuda, call)(ctypes.byref(handle), source, None, None, 0, None, None, 0):
                    raise self._load_error(status, call)
                self._address = handle.value or 0

    def _load_error(self, status: int, call: str) -> Exception:
        if status == INVALID_CONTEXT:
            return context_error(status, call)
        source, is_path = self._for_driver()
        log = jit_log(source) if self._code_type == "ptx" and not is_path else ""
        return driver_error(status, call, f"Loading {self._describe()}.\n{log}".rstrip())

    def _describe(self) -> str:
        if isinstance(self._code, str):
            return f"the {self._code_type} file {self._code!r}"
        return f"the {self._code_type} {self._name!r}" if self._name else f"a {self._code_type}"

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the public constructor, so that a pickle outlives changes in here.
        build = operator.methodcaller(
            f"from_{self._code_type}", self._code, name=self._name, symbol_mapping=self._symbols
        )
        return build, (ObjectCode,)

    def __repr__(self) -> str:
        return f"<ObjectCode code_type={self._code_type!r} name={self._name!r}>"
