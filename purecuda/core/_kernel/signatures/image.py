"""Lists the kernels of a cubin, a fatbin or PTX, with their parameters."""

from __future__ import annotations

import struct

from purecuda._ffi.images import fatbin_members
from purecuda._ffi.pointers import ELF, FATBIN
from purecuda.core._kernel.signatures import NO_HINTS, typed
from purecuda.core._kernel.signatures.binaries import cubin_records, record_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._kernel.signatures import Hints

_MALFORMED = (struct.error, LookupError, ValueError, OverflowError)


class ImageKernels:
    """Compressed or malformed code seems to have no kernels. That is no error here: the driver checks it on loading."""

    def __init__(self, image: bytes, hints: Hints = NO_HINTS) -> None:
        self._hints = dict(hints[0]), hints[1]
        # A fatbin has a kernel once for each architecture. A cubin's records are decoded when they are asked for.
        self._versions: dict[bytes, list[bytes | list[tuple[int, int]]]] = {}
        try:
            for member in fatbin_members(image) if image.startswith(FATBIN) else [image]:
                self._read(member)
        except _MALFORMED:
            self._versions.clear()

    def _read(self, image: bytes) -> None:
        if image.startswith(ELF):
            for symbol, records in cubin_records(image).items():
                self._versions.setdefault(symbol, []).append(records)
            return
        from purecuda.core._kernel.signatures.ptx import entries

        for symbol, parameters in entries(image).items():
            self._versions.setdefault(symbol, []).append([(offset, size) for offset, size, _ in parameters])
            self._hints[0][symbol] = [kind for _, _, kind in parameters]

    def symbols(self) -> list[bytes]:
        return list(self._versions)

    def parameters(self, symbol: bytes, spellings: Sequence[str] | None = None) -> tuple[Parameter, ...] | None:
        """None if the image does not tell, or if they depend on the architecture."""
        try:
            layouts = [record_layout(each) if isinstance(each, bytes) else each for each in self._versions[symbol]]
        except _MALFORMED:
            return None
        sizes = {None if layout is None else tuple(size for _, size in layout) for layout in layouts}
        return None if layouts[0] is None or len(sizes) > 1 else typed(symbol, layouts[0], self._hints, spellings)
