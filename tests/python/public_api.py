"""Lists the public names, signatures and flags. Run it, by `make python-api`, to add new ones to the baseline."""

import dataclasses
import enum
import inspect
from pathlib import Path

import pioche
from pioche.cli._parser import parser

BASELINE = Path(__file__).with_suffix(".txt")
PROTOCOLS = {"__index__", "__len__", "__enter__", "__reduce__", "__deepcopy__", "_repr_html_"}


def _call(name, function):
    """A line for each parameter, so that adding an optional one keeps every line, and any other change does not."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    required = (each.name for each in parameters if each.default is each.empty and "VAR" not in each.kind.name)
    yield f"{name}({', '.join(required)})"
    for index, each in enumerate(parameters):
        if each.kind is each.VAR_KEYWORD:
            yield f"{name}(**{each.name})"
        elif each.default is not each.empty:
            yield f"{name}({'*' if each.kind is each.KEYWORD_ONLY else index}: {each.name}={each.default!r})"


def _members(name, kind):
    yield f"class {name}"
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    ours = {
        key: value
        for base in kind.__mro__[::-1]
        if base.__module__.startswith("pioche")
        for key, value in vars(base).items()
    }
    if dataclasses.is_dataclass(kind):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(kind) if not field.name.startswith("_"))
    elif "__init__" in ours or issubclass(kind, tuple):
        yield from _call(name, kind if issubclass(kind, tuple) else kind.__init__)
    for key in ours:
        if not key.startswith("_") and inspect.isroutine(member := getattr(kind, key)):
            yield from _call(f"{name}.{key}", member)
        elif key in PROTOCOLS or not key.startswith("_"):
            yield f"{name}.{key}"


def _flags():
    """Each command's flags with their defaults, and its arguments in order."""
    (commands,) = (action.choices for action in parser()._actions if action.dest == "command")
    for name, command in commands.items():
        yield " ".join(["$ pioche", name, *(each.dest for each in command._actions if not each.option_strings)])
        for each in command._actions:
            yield from (
                f"$ pioche {name} {flag}={each.default!r}" for flag in each.option_strings if each.dest != "help"
            )


def lines():
    found = set(_flags())
    for module in pioche, pioche.gymnasium, pioche.pettingzoo, pioche.openspiel:
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            found.update(
                _members(name, value) if inspect.isclass(value) else _call(name, value) if callable(value) else [name]
            )
    return found


def promised():
    return set(BASELINE.read_text().splitlines())


if __name__ == "__main__":
    BASELINE.write_text("".join(f"{line}\n" for line in sorted(promised() | lines())))
