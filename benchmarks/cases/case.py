"""What a case is: one statement for each contestant.

The Python statements run in the namespaces of `contestants.py`, the C ones in the frame of `c_floor.py`.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

OURS, PEER, CUPY, TEXTBOOK, BARE, C = "purecuda", "NVIDIA", "CuPy", "textbook", "bare ctypes", "C"
CONTESTANTS = (OURS, PEER, CUPY, TEXTBOOK, BARE, C)
TORCH, TRITON = "PyTorch", "Triton"
WITHOUT = "without"  # purecuda's job done without one of its techniques


@dataclass(frozen=True)
class Case:
    name: str
    statements: dict[str, str]
    core: bool = False
    """The statements use core objects."""
    calls: int = 200
    """Per sample. Work that is queued must fit the driver's queue, or the GPU would be timed."""
    threads: int = 0
    """Worker threads that share the calls, each with its own stream. With none the main thread makes them."""
    needs_gpu: bool = False
    setups: dict[str, str] = field(default_factory=dict)
    """What a contestant runs once beforehand."""
    needs: tuple[str, ...] = ()
    """Other packages that it uses."""


def same(statement: str, *, textbook: bool = True, **others: str) -> dict[str, str]:
    """The statement for the contestants that share an API, and the others' own."""
    names = {"cupy": CUPY, "bare": BARE, "c": C}
    shared = dict.fromkeys((OURS, PEER, TEXTBOOK) if textbook else (OURS, PEER), statement)
    return shared | {names[key]: text for key, text in others.items()}


def both(name: str, statement: str, setup: str = "", *, bare: str = "", bare_setup: str = "", **fields: Any) -> Case:
    """A case that purecuda and NVIDIA's packages run alike. It needs a GPU unless it says otherwise."""
    statements = same(statement, textbook=False, **({"bare": bare} if bare else {}))
    return Case(name, statements, setups={OURS: setup, PEER: setup, BARE: bare_setup}, **{"needs_gpu": True, **fields})
