"""Lets a subclass keep its own attributes when an object around a native one is copied or pickled."""

from __future__ import annotations

from types import MemberDescriptorType
from typing import Any, TypeVar

_T = TypeVar("_T")

# As pickle takes it: the attributes in `__dict__`, and those in slots.
Attributes = tuple[dict[str, Any] | None, dict[str, Any]] | None


def added_attributes(value: object, base: type) -> Attributes:
    """What the subclass of `base` has added to `value`, as the state for `__reduce__`."""
    if type(value) is base:
        return None
    slots = [name for name in _slot_names(type(value)) if not hasattr(base, name) and hasattr(value, name)]
    return getattr(value, "__dict__", None), {name: getattr(value, name) for name in slots}


def with_attributes(value: _T, attributes: Attributes) -> _T:
    for group in attributes or ():
        for name, attribute in (group or {}).items():
            object.__setattr__(value, name, attribute)
    return value


def _slot_names(kind: type) -> list[str]:
    """Those that hold a value, by the names that they are stored under."""
    return [
        name for each in kind.__mro__ for name, member in vars(each).items() if type(member) is MemberDescriptorType
    ]
