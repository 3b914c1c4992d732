"""The text that takes the place of the host's headers. It defines what the kept code names and nothing else does."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from purecuda._jit.host_code import promotions, standard_names, supplied_macros, torch_names
from purecuda._jit.host_code.selection import Selection
from purecuda._jit.host_code.system_headers import (
    FAST_LIMITS,
    FAST_NAMES,
    FAST_TYPES,
    IMPLICIT_C_HEADERS,
    TEMPLATE_LIBRARIES,
    TORCH,
    Headers,
    c_header,
    knows_the_drivers_version,
    macros_of,
)
from purecuda.core._base.text import log_text
from purecuda.core._compile.fingerprints import file_contents
from purecuda.core._compile.headers import advice, c_library
from purecuda.core._compile.headers.host import is_of_host

_WHOLE_OF_CUB = ("cub/cub.cuh", "cub/device/", "cub/util_allocator.cuh")
_BASICS_OF_CUB = ("cub/util_type.cuh", "cub/util_ptx.cuh", "cub/thread/thread_operators.cuh")
# By prefix, the header that has a library's version, and the slower one that has its other macros too.
_CONFIGURATIONS = {
    "CUB_": ("cub/version.cuh", "cub/config.cuh"),
    "THRUST_": ("thrust/version.h", "thrust/detail/config.h"),
    "CCCL_": ("cub/version.cuh", "cuda/std/version"),
}
_INCLUDE_HALF = ("cuda_fp", "cuda_bf16.h", "mma.h", "cub/", "cute/", "cutlass/")
_INCLUDE_LIBCUXX = (*TEMPLATE_LIBRARIES, "curand_")
# Under `using namespace std`, these more likely mean CUDA's own functions or the user's.
_BUILT_IN_TOO = ("min", "max", "begin", "end", "get", "size", "data")
_STRING_FUNCTIONS = frozenset({"strlen", "strcmp", "memcmp"})
_OF_DEVICE_RUNTIME = ("cudaGridDependencySynchronize", "cudaTriggerProgrammaticLaunchCompletion", "cudaMalloc")
# Without the macro, a header that this one includes warns that it is internal.
_DEVICE_RUNTIME = """#define __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__
#include <cuda_device_runtime_api.h>
#undef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__"""
_TYPEDEF = re.compile(r"^typedef .* (\w+);\n", re.MULTILINE)
_NARROW_FAST_TYPE = re.compile(r"\w+(?= u?int_fast(?:16|32)_t;)")
# libcu++ would declare these as long long.
_WIDE_TYPES = [f"{sign}int{kind}_t" for sign in ("", "u") for kind in ("64", "_least64", "_fast64", "ptr", "max")]
_WITHIN_LIBCUXX = "namespace cuda { namespace std { inline namespace _LIBCUDACXX_ABI_NAMESPACE {"


def _in_place_of_libcuxxs(types: list[str], definitions: list[str]) -> list[str]:
    """libcu++ is read with these types renamed, and is then given those of the definitions."""
    return [
        *(f"#define {name} purecuda_unused_{name}" for name in types),
        "#include <cuda/std/cstdint>",
        *(f"#undef {name}" for name in types),
        *definitions,
        *(f"{_WITHIN_LIBCUXX} using ::{name}; }} }} }}" for name in types),
    ]


def headers_for_long(included: list[str], headers: Headers) -> dict[str, str]:
    """Copies of two of CUDA's headers, without the lines by which they make uint64_t a long long for NVRTC."""
    is_needed = any(name.startswith(("cuda_pipeline", "cuda_awbarrier")) for name in included)
    return {
        name: re.sub(r"typedef [\w ]+ uint(?:64|ptr)_t;", "", log_text(file_contents(path) or b""))
        for name in ("cuda_pipeline_helpers.h", "cuda_awbarrier_helpers.h")
        if is_needed and (path := headers.installed(name))
    }


def is_replaced(header: str, selection: Selection, headers: Headers) -> bool:
    """Whether an #include of this header is taken out."""
    if header == "curand_kernel.h":  # It is seldom installed, and often included for nothing.
        return not any(name.startswith(("curand", "skipahead", "CURAND")) for name in selection.used)
    return is_of_host(header) or header.startswith(("thrust/", *_WHOLE_OF_CUB)) or headers.is_the_systems(header)


class Prelude:
    """`supplied` has the definitions that the kept code asks for, and `text` also has what every source gets.

    `int64` is the type of int64_t. nvcc on Linux has long, but under NVRTC CUDA's own headers make it long long. So
    unless the caller chooses, it is long long in a source that includes one of those and names no such type.
    """

    def __init__(
        self, selection: Selection, included: list[str], headers: Headers, int64: str | None, asked: set[str]
    ) -> None:
        """`asked` has the names in the source's conditions, less its own macros."""
        self._selection, self._included, self._headers = selection, included, headers
        self._remaining = [name for name in included if not is_replaced(name, selection, headers)]
        self._wanted = (selection.used | (asked & supplied_macros.names(included))) - selection.declared
        self._std = self._names_in("std")
        self._has_fast_types = not FAST_NAMES.isdisjoint((selection.used | asked) - selection.declared)
        later = [*self._plain_names(), *self._cub(), *self._torch_names(), *promotions.overloads(selection.used)]
        later += [*self._standard_names(), *self._configuration(asked)]
        later += self._for_torchs_types(later)
        later = list(dict.fromkeys(filter(None, later)))
        c_headers = list(self._c_headers())
        self.supplied = [*later, *(name for name in c_headers if self._is_asked_for(name))]
        has_libcuxx = any(name.startswith(_INCLUDE_LIBCUXX) for name in self._remaining) or any(
            "#include <" + library in text for text in later for library in _INCLUDE_LIBCUXX
        )
        preferred = "long long" if has_libcuxx and selection.used.isdisjoint(_WIDE_TYPES) else "long"
        self.int64 = "long long" if os.name == "nt" else int64 or preferred
        self.may_clash = has_libcuxx and self.int64 == "long"
        texts = [self._c_text(name) for name in c_headers]
        if unlike_libcuxxs := _WIDE_TYPES * self.may_clash + FAST_TYPES * (has_libcuxx and self._has_fast_types):
            texts = _in_place_of_libcuxxs(unlike_libcuxxs, [self._c_text("stdint.h"), *texts])
        version = [f"#define {each}" for each in macros_of("cuda.h") if any(map(knows_the_drivers_version, included))]
        namespaces = ["namespace std {} namespace thrust {}", torch_names.OPENING]
        self.text = "\n".join([*texts, *version, *self._namespaces(namespaces), *later, ""])

    def _namespaces(self, lines: list[str]) -> list[str]:
        """PyTorch's namespaces are declared only if the source names one, since `at` could be a user's function."""
        named = self._selection.opened | {namespace for namespace, _ in self._selection.qualified}
        return [lines[0], *(lines[1:] if self._has_torch() or not named.isdisjoint(torch_names.NAMESPACES) else ())]

    def _has_torch(self) -> bool:
        return any(name.startswith(TORCH) for name in self._included)

    def _names_in(self, namespace: str) -> list[str]:
        names = {name for earlier, name in self._selection.qualified if earlier == namespace}
        if namespace in self._selection.opened:
            # Names such as array and distance are common as variables, which need nothing.
            likely = {
                name for name in self._wanted if name in self._selection.applied or "_" in name or name == "string"
            }
            names |= likely - set(_BUILT_IN_TOO)
        return sorted(names)

    def _is_asked_for(self, c_name: str) -> bool:
        names = c_library.names_of(c_name)
        return not (names.isdisjoint(self._wanted) and names.isdisjoint(self._std))

    def _c_headers(self) -> Iterator[str]:
        included = set(map(c_header, self._included))
        yield from IMPLICIT_C_HEADERS
        for name in "float.h", "stdint.h", "inttypes.h":
            is_needed = name == "stdint.h" and (self._has_torch() or self._has_fast_types or "inttypes.h" in included)
            if is_needed or name in included or self._is_asked_for(name):
                yield name
        if _STRING_FUNCTIONS & self._selection.used and not _STRING_FUNCTIONS & self._selection.declared:
            yield "string.h"

    def _c_text(self, name: str) -> str:
        text = c_library.headers()[name].replace("#include <cstdint>\n", "")
        if self._has_fast_types and name == "stdint.h":
            text = _NARROW_FAST_TYPE.sub("long long", text)
            text += "".join(f"#undef {limit}\n#define {limit} {wide}\n" for limit, wide in FAST_LIMITS.items())
        if self.int64 == "long" and name in ("stdint.h", "inttypes.h"):
            text = text.replace("long long", "long").replace("LL", "L").replace('"ll', '"l')
        return _TYPEDEF.sub(lambda line: "" if line[1] in self._selection.declared - self._of_std() else line[0], text)

    def _of_std(self) -> set[str]:
        return {"nullptr_t", *self._std}

    def _plain_names(self) -> Iterator[str]:
        has_host_library = any(is_of_host(name) > is_of_host(name, with_libraries=False) for name in self._included)
        has_half = any(name.startswith(_INCLUDE_HALF) for name in self._remaining)
        for name in sorted(self._wanted):
            yield standard_names.type_or_macro(name)
            if name in _OF_DEVICE_RUNTIME:
                yield _DEVICE_RUNTIME
            if name in supplied_macros.MIN_AND_MAX and "sys/param.h" in self._included:
                yield f"#define {supplied_macros.MIN_AND_MAX[name]}"
            header = advice.header_of(name)
            if not header or header in self._remaining or c_header(header) or not has_host_library:
                continue
            if not (header == "cuda_fp16.h" and has_half) and self._headers.installed(header):
                yield f"#include <{header}>"  # A header that was left out, such as cublas_v2.h, had included it.

    def _cub(self) -> Iterator[str]:
        """NVRTC cannot compile <cub/cub.cuh>, so each class that is used gets the header that is named after it."""
        if not any(name.startswith(_WHOLE_OF_CUB) for name in self._included):
            return
        names = self._names_in("cub")
        found = [
            path
            for name in names
            if (stem := re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()).startswith(("block_", "warp_", "thread_"))
            or stem.endswith("_iterator")
            for folder in ("block", "warp", "thread", "iterator")
            for length in (None, 2)  # BLOCK_LOAD_DIRECT is in block_load.cuh.
            if self._headers.installed(path := f"cub/{folder}/{'_'.join(stem.split('_')[:length])}.cuh")
        ]
        if any(name.startswith(("LoadDirect", "StoreDirect")) for name in names):
            found += "cub/block/block_load.cuh", "cub/block/block_store.cuh"
        if names and (found or "cub" not in self._selection.opened):
            yield from (f"#include <{path}>" for path in [*_BASICS_OF_CUB, *found])
        yield "namespace cub {}"

    def _configuration(self, asked: set[str]) -> Iterator[str]:
        """The macros of CUB and Thrust are known, though the headers that would have defined them are left out."""
        if any(name.startswith(("cub/", "thrust/")) for name in self._included):
            names = asked | {name for name in self._wanted if name.endswith("_VERSION")}
            for prefix, (of_version, of_all) in _CONFIGURATIONS.items():
                for name in sorted(name for name in names if name.startswith(prefix)):
                    if self._headers.installed(header := of_version if name.endswith("_VERSION") else of_all):
                        yield f"#include <{header}>"

    def _standard_names(self) -> Iterator[str]:
        for namespace, names in ("std", self._std), ("thrust", self._names_in("thrust")):
            for name in names:
                if namespace == "thrust" and "complex" not in names and standard_names.is_of_complex(name):
                    continue  # Under `using namespace thrust`, sqrt is most likely the plain one.
                if name not in _STRING_FUNCTIONS or not _STRING_FUNCTIONS & self._selection.declared:
                    yield standard_names.definition(namespace, name) or ""
        yield from (standard_names.OPAQUE_CLASSES.get(name, "") for name in self._std)

    def _for_torchs_types(self, defined: list[str]) -> list[str]:
        """What PyTorch adds to std::numeric_limits and atomicAdd, for those of its types that are `defined`."""
        narrow = [name for name in torch_names.NARROW if torch_names.DEFINITIONS[name][1] in defined]
        texts = list(map(torch_names.numeric_limits, narrow)) if "numeric_limits" in self._std else []
        if "atomicAdd" in self._selection.used and self._has_torch():
            # A source that lacks these headers may have such overloads of its own.
            has_atomics = any(name.endswith(torch_names.HEADERS_WITH_ATOMICS) for name in self._included)
            texts += map(torch_names.atomic_add, ["int64_t", *narrow] if has_atomics else [])
        return texts

    def _torch_names(self) -> Iterator[str]:
        if self._has_torch():
            qualified = {name for earlier, name in self._selection.qualified if earlier in torch_names.NAMESPACES}
            # A user's ceil_div in a namespace would be ambiguous with PyTorch's under `using namespace at`.
            plain = self._wanted - self._selection.function_names
            for name in sorted((plain | qualified) & torch_names.DEFINITIONS.keys()):
                needs, text = torch_names.DEFINITIONS[name]
                yield from (torch_names.DEFINITIONS[each][1] for each in needs)
                yield text
