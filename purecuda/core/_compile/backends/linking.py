"""What the two linkers share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from purecuda.core._compile.backends import Backend
from purecuda.core._compile.object_code import ObjectCode

if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._kernel.signatures import Hints


class LinkingBackend(Backend):
    """A link is completed once, and its outputs can then be read any number of times."""

    def __init__(self, name: str | None) -> None:
        super().__init__(name or "")
        self._hints: Hints = ({}, {})
        self._outputs: dict[str, bytes] = {}

    def _add_all(self, codes: Sequence[ObjectCode]) -> None:
        for position, code in enumerate(codes, 1):
            source, is_path = code._for_driver()
            self._add(code, source, is_path, code.name or f"input {position}")
            if code._hints:
                self._hints[0].update(code._hints[0])
                self._hints[1].update(code._hints[1])
            elif code.code_type == "ptx" and not is_path:
                from purecuda.core._kernel.signatures.ptx import parameter_kinds

                self._hints[0].update(parameter_kinds(source, has_comments=True))

    def _add(self, code: ObjectCode, source: bytes, is_path: bool, name: str) -> None:
        raise NotImplementedError

    def _link(self, target: str) -> bytes:
        raise NotImplementedError

    def _build(self, target: str, name_expressions: Sequence[str | bytes]) -> ObjectCode:
        if target not in self._outputs:
            self._outputs[target] = self._link(target)
        code = ObjectCode._init(self._outputs[target], target, name=self.name)
        code._hints = self._hints
        return code
