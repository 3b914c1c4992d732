"""Field values: NVML's way to read many counters in one call."""

from __future__ import annotations

from purecuda.bindings import nvml
from purecuda.core.system._snapshot import Snapshot, Snapshots
from purecuda.core.system._values import UnknownNumber
from purecuda.core.system.typing import FieldId

# Which member of the value's union holds it, and the Python type that it gives.
_UNION_MEMBERS: dict[int, tuple[str, type[int] | type[float]]] = {
    nvml.ValueType.DOUBLE: ("d_val", float),
    nvml.ValueType.UNSIGNED_INT: ("ui_val", int),
    nvml.ValueType.UNSIGNED_LONG: ("ul_val", int),
    nvml.ValueType.UNSIGNED_LONG_LONG: ("ull_val", int),
    nvml.ValueType.SIGNED_LONG_LONG: ("sll_val", int),
    nvml.ValueType.SIGNED_INT: ("si_val", int),
    nvml.ValueType.UNSIGNED_SHORT: ("us_val", int),
}


class FieldValue(Snapshot["nvml.FieldValue"]):
    """One field. Each succeeds or fails on its own."""

    _shown = ("field_id", "scope_id")

    @property
    def field_id(self) -> FieldId:
        """Which field this is."""
        return FieldId(self._struct.field_id)

    @property
    def scope_id(self) -> int:
        """What the field was asked about, such as a link's number."""
        return self._struct.scope_id

    @property
    def timestamp(self) -> int:
        """When the value was taken, in microseconds of Unix time."""
        return self._struct.timestamp

    @property
    def latency_usec(self) -> int:
        """How long NVML took to get it."""
        return self._struct.latency_usec

    @property
    def value(self) -> int | float:
        """Raises the field's NvmlError if it has one. A value of unknown type is its raw bits, printed as unknown."""
        self._check()
        member, kind = _UNION_MEMBERS.get(self._struct.value_type, ("ull_val", UnknownNumber))
        return kind(getattr(self._struct.value, member))

    def _check(self) -> None:
        nvml.check_status(self._struct.nvml_return, f"reading FieldId.{self.field_id.name}")


class FieldValues(Snapshots[FieldValue]):
    """The fields of one query, in the order asked."""

    def validate(self) -> None:
        """Raise the NvmlError of the first field that has one."""
        for field in self:
            field._check()

    def get_all_values(self) -> list[int | float]:
        """Every value; raises as `validate` does."""
        return [field.value for field in self]
