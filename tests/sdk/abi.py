"""Compares a header with the ABI baseline. Run as a program, it records include/pioche.h as the baseline.

abidiff reads types from debug information, and that of Rust does not describe the C types. So it is given a library
of empty functions made from the header. Other checks hold the header to src/ffi, and its names to the real library.
"""

import json
import re
import tempfile
from pathlib import Path

from support import DESCRIPTION, HEADER, attempt, run

BASELINE = Path(__file__).resolve().parent / "baseline"
# For each struct that may grow, the field that it ended with in each release. abigen makes its earlier sizes from this.
LAST_FIELDS = json.loads((BASELINE / "last_fields.json").read_text())
NOT_CONSTANTS = {"PIOCHE_H", "PIOCHE_API", "PIOCHE_NULLABLE", "PIOCHE_NONNULL", "PIOCHE_VERSION"}


def describe(header: str, directory: Path) -> None:
    """Writes the header's types.xml and constants.txt."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "pioche.c").write_text(re.sub(r"^(PIOCHE_API [^;]*);", r"\1 {}", header, flags=re.MULTILINE))
        run("gcc", "-g", "-w", "-shared", "-fPIC", "pioche.c", "-o", "pioche.so", cwd=work)
        portable = ["--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-architecture", "--no-elf-needed"]
        types = run("abidw", *portable, "--type-id-style", "hash", "pioche.so", cwd=work)
        macros = re.findall(r"^#define (PIOCHE_\w+) (.*)", run("gcc", "-dM", "-E", "pioche.c", cwd=work), re.MULTILINE)
    constants = sorted(f"{name} {value.strip('()')}\n" for name, value in macros if name not in NOT_CONSTANTS)
    (directory / "types.xml").write_text(types)
    (directory / "constants.txt").write_text("".join(constants))


def without_growth(header: str) -> str:
    """Cuts each struct that may grow after the field that it ended with in the baseline."""
    for name, fields in LAST_FIELDS.items():
        kept = rf"typedef struct {name} \{{[^}}]*?^ +\w[^;\n]*\b{fields[-1]}(?:\[\w+\])?;\n"
        header = re.sub(rf"({kept}).*?^(?=\}} {name};)", r"\1", header, flags=re.MULTILINE | re.DOTALL)
    return header


def record_last_fields() -> None:
    recorded = {name: list(fields) for name, fields in LAST_FIELDS.items()}
    for struct in DESCRIPTION["structs"]:
        if struct["growable"] and (last := struct["fields"][-1]["name"]) not in recorded.setdefault(struct["name"], []):
            recorded[struct["name"]].append(last)
    (BASELINE / "last_fields.json").write_text(json.dumps(recorded, indent=2) + "\n")


def breaks(header: str) -> str:
    """What the header has changed or removed; nothing if it has only added."""
    with tempfile.TemporaryDirectory() as name:
        now = Path(name)
        describe(without_growth(header), now)
        # What abidiff calls harmless, such as a renamed field, still breaks a host's source.
        types = attempt("abidiff", "--no-added-syms", "--harmless", BASELINE / "types.xml", now / "types.xml")
        constants = (now / "constants.txt").read_text().splitlines()
    lost = [line for line in (BASELINE / "constants.txt").read_text().splitlines() if line not in constants]
    report = f"abidiff exits with {types.returncode}:\n{types.stdout}" if types.returncode else ""
    return report + "".join(f"This no longer holds: {line}\n" for line in lost)


if __name__ == "__main__":
    describe(HEADER, BASELINE)
    record_last_fields()
