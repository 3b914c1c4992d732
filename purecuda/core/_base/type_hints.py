"""Makes typing.get_type_hints work on classes whose `__module__` names the public module."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def resolve_type_hints(names: dict[str, Any], *classes: Any) -> None:
    """Evaluate these classes' annotations with `names`, their module's globals, which typing would not look in.

    The `type` of a dataclass's field stays text, as in NVIDIA's classes.
    """
    for cls in classes:
        values = {text: eval(text, names) for text in set(cls.__annotations__.values())}
        cls.__annotations__ = hints = {name: values[text] for name, text in cls.__annotations__.items()}
        cls.__init__.__annotations__ = {**hints, "return": None}
