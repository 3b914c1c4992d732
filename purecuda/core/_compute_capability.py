"""The named tuple that Device.compute_capability is, written out because importing collections is slow."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    class ComputeCapability(NamedTuple):
        major: int
        minor: int

else:

    class ComputeCapability(tuple):
        """A GPU architecture's version: (major, minor)."""

        __module__ = "purecuda.core"
        __slots__ = ()
        _fields = __match_args__ = ("major", "minor")
        major = property(lambda self: self[0], doc="The generation, as 9 for Hopper.")
        minor = property(lambda self: self[1], doc="The revision within it.")

        def __new__(cls, major, minor):
            return tuple.__new__(cls, (major, minor))

        def _asdict(self):
            return dict(zip(self._fields, self, strict=True))

        def _replace(self, **changes):
            return ComputeCapability(**self._asdict() | changes)

        def __getnewargs__(self):
            return tuple(self)

        def __repr__(self):
            return f"ComputeCapability(major={self[0]}, minor={self[1]})"
