"""Gives a frozen app the library, and those of the lazily imported modules that its own code names."""

from collections.abc import Iterator
from types import CodeType
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

# What each name of the package imports on first use.
LAZY = {
    "Batch": ["numpy"],
    "gymnasium": ["numpy", "pioche.gymnasium"],
    "openspiel": ["numpy", "pioche.openspiel"],
    "pettingzoo": ["numpy", "pioche.pettingzoo"],
}

binaries = collect_dynamic_libs("pioche")

# PyInstaller follows the imports that are there for type checkers too, which would put all these in every app.
excludedimports = sorted({module for modules in LAZY.values() for module in modules})


def names_in(code: CodeType) -> Iterator[str]:
    for name in code.co_names:
        yield from name.split(".")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def hook(api: Any) -> None:
    graph = api.module_graph
    used = {name for code in graph.get_code_using("pioche").values() for name in names_in(code)}
    used.update(name for name in LAZY if graph.find_node(f"pioche.{name}"))
    for name in sorted(used & LAZY.keys()):
        api.add_imports(*LAZY[name])
    # PettingZoo reads its own source files when it is imported.
    if "pettingzoo" in used:
        api.add_datas(collect_data_files("pettingzoo", include_py_files=True, includes=["**/*.py"]))
    # The command imports each of its subcommands by name.
    if graph.find_node("pioche.cli"):
        api.add_imports("numpy", *collect_submodules("pioche.cli"))
        api.add_datas(collect_data_files("pioche.cli", includes=["wording/*.json"]))
