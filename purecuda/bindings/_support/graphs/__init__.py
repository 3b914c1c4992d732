"""The one record of what graphs keep alive, for the bindings and core alike. CUDA's handles are its keys.

Most programs have no graph, so each module here loads when it is first named, as in `graphs.capturing.begun(stream)`.
"""

from __future__ import annotations

import sys

from purecuda._ffi.lazy import serve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The GraphRecord of each capture that was begun through purecuda and may be under way, by its stream. While this is
# empty, launches and copies do not ask the driver whether their stream is capturing.
captures: dict[int, Any] = {}

_package = sys.modules[__name__]


def keep_captured(stream_address: int, objects: list[Any]) -> bool:
    """Whether the stream is being captured, by anyone. If so, its graph keeps `objects` for the work just queued."""
    is_capturing: bool = _package.capturing.keep_for_latest_work(stream_address, objects)
    return is_capturing


if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...


serve(globals(), {".": "capturing executables hooks"})
