"""The ctypes declarations cannot drift from include/pioche.h."""

import ctypes
import os
import re
import shlex
import subprocess

import pytest
from support import ROOT

import pioche
from pioche import _abi, _native
from pioche._signatures import SIGNATURES

HEADER = re.sub(r"//.*|PIOCHE_(NULLABLE|NONNULL)|\bconst\b", "", (ROOT / "include/pioche.h").read_text())
FUNCTIONS = {
    name: (result, arguments)
    for result, name, arguments in re.findall(r"^PIOCHE_API ([\w *]+?)\b(pioche_\w+)\(([^)]*)\);", HEADER, re.M)
}
STRUCTS = dict(re.findall(r"typedef struct Pioche(\w+) \{(.*?)\}", HEADER, re.S))
SCALARS = {
    **{f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}") for sign in ("", "u") for bits in (8, 32, 64)},
    **{name: getattr(ctypes, f"c_{name}") for name in ("size_t", "float", "double", "char")},
}
SCALARS |= {alias: SCALARS[kind] for kind, alias in re.findall(r"typedef (\w+) (Pioche\w+);", HEADER)}
OPAQUE = {"void", *re.findall(r"typedef struct \w+ (\w+);", HEADER)}


def ctype(declared):
    base, stars = declared.replace("*", "").strip(), declared.count("*")
    if stars and (base == "char" or base in OPAQUE):
        kind, stars = ctypes.c_char_p if base == "char" else ctypes.c_void_p, stars - 1
    else:
        kind = None if base == "void" else SCALARS.get(base) or getattr(_abi, base.removeprefix("Pioche"))
    for _ in range(stars):
        kind = ctypes.POINTER(kind)
    return kind


def test_every_function_is_declared_with_the_types_of_the_header():
    assert set(SIGNATURES) == set(FUNCTIONS) == set(re.findall(r"\b(pioche_\w+)\(", HEADER))
    for name, (result, arguments) in FUNCTIONS.items():
        expected = [] if arguments == "void" else [ctype(re.sub(r"\w+$", "", each)) for each in arguments.split(",")]
        for library in _native.held, _native.released:
            function = getattr(library, name)
            assert (function.restype, list(function.argtypes)) == (ctype(result), expected), name


def test_every_struct_is_declared():
    declared = {name for name, kind in vars(_abi).items() if getattr(kind, "_fields_", None)}
    assert declared == set(STRUCTS)


@pytest.mark.parametrize("name", STRUCTS)
def test_a_struct_has_the_fields_of_the_header(name):
    expected = [
        (field, ctype(kind) * int(getattr(_abi, length.removeprefix("PIOCHE_"), length)) if length else ctype(kind))
        for kind, field, length in re.findall(r"([\w *]+?)\b(\w+)(?:\[(\w+)\])?;", STRUCTS[name])
    ]
    assert list(getattr(_abi, name)._fields_) == expected


def test_the_c_compiler_agrees_on_every_layout_and_constant(tmp_path):
    claims = {f"PIOCHE_{name}": value for name, value in vars(_abi).items() if type(value) is int}
    claims |= {f"PIOCHE_{status.name}": status.value for status in pioche.Status}
    for name in STRUCTS:
        kind = getattr(_abi, name)
        claims[f"sizeof(Pioche{name})"] = ctypes.sizeof(kind)
        for field, _ in kind._fields_:
            claims[f"offsetof(Pioche{name}, {field})"] = getattr(kind, field).offset
            claims[f"sizeof(((Pioche{name} *)0)->{field})"] = getattr(kind, field).size
    lines = "".join(f'printf("%lld\\n", (long long){claim});\n' for claim in claims)
    (tmp_path / "probe.c").write_text(f'#include <stdio.h>\n#include "pioche.h"\nint main(void) {{\n{lines}}}\n')
    compiler = shlex.split(os.environ.get("CC", "cc"))
    subprocess.run([*compiler, f"-I{ROOT / 'include'}", "probe.c", "-o", "probe"], cwd=tmp_path, check=True)
    answers = subprocess.run([tmp_path / "probe"], capture_output=True, check=True).stdout.split()
    assert dict(zip(claims, map(int, answers), strict=True)) == claims


def test_every_status_has_its_name():
    statuses = re.findall(r"#define PIOCHE_(\w+) \d", HEADER[HEADER.index("#define PIOCHE_OK") :])
    assert statuses == [status.name for status in pioche.Status]
    assert all(_native.held.pioche_status_name(status).decode() == status.name.lower() for status in pioche.Status)


def test_the_version_is_the_crates():
    assert f'\nversion = "{pioche.__version__}"\n' in (ROOT / "Cargo.toml").read_text()
