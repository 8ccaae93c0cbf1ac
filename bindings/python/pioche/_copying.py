"""Lets a subclass keep its own attributes when an object around a native one is copied or pickled."""

from __future__ import annotations

from types import MemberDescriptorType
from typing import Any, TypeVar

_T = TypeVar("_T")


def added_state(value: Any, base: type) -> Any:
    """What a subclass of `base` has added to `value`, as pickle takes it. Its own `__getstate__` decides, if any."""
    kinds = type(value).__mro__[:-1]
    if any("__getstate__" in vars(kind) for kind in kinds):
        return value.__getstate__()
    names = (name for kind in kinds for name, member in vars(kind).items() if type(member) is MemberDescriptorType)
    slots = {name: getattr(value, name) for name in names if not hasattr(base, name) and hasattr(value, name)}
    attributes = getattr(value, "__dict__", None) or None
    return (attributes, slots) if slots else attributes


def with_state(value: _T, state: Any) -> _T:
    """Gives `value` such a state, as pickle would."""
    if state is not None and hasattr(value, "__setstate__"):
        value.__setstate__(state)
        return value
    for group in state if isinstance(state, tuple) else (state,):
        for name, attribute in (group or {}).items():
            object.__setattr__(value, name, attribute)
    return value
