"""Writes a Rust program that uses all of a crate's public API: record.py CRATE-FOLDER > PROGRAM.rs

The program compiles only against a crate that keeps that API, so the compiler is the judge of what breaks a host.
Its source is rustdoc's JSON, whose format changes between versions of Rust. This reads that of Rust 1.85.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any

ROOT = Path(__file__).resolve().parents[2]
FORMAT_VERSION = 37
STANDARD_CRATES = {"core", "alloc", "std"}
PRELUDE = {"AsRef", "Clone", "Copy", "Default", "Eq", "From", "Into", "Iterator", "Option", "Ord", "PartialEq"}
PRELUDE |= {"PartialOrd", "Send", "String", "Sync", "Unpin", "Vec"}
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq"}
# A returned `impl Trait` shows its auto traits to the caller, but not to rustdoc. So far, each has all of these.
LEAKED_TRAITS = "Send + Sync + Unpin"


class Unnameable(Exception):
    """A type that the program has no path to: one of a hidden module, or of another crate."""


def tagged(value: Json) -> tuple[str, Json]:
    """The variant and the content of one of rustdoc's enums."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


def is_open(item: Json) -> bool:
    return "#[non_exhaustive]" in item["attrs"]


class Crate:
    """The items that a crate's root exports."""

    def __init__(self, document: Json) -> None:
        if document["format_version"] != FORMAT_VERSION:
            sys.exit("This needs Rust 1.85, as in: rustup run 1.85.0 make rust-api")
        self.document = document
        root = self.item(document["root"])
        self.name: str = root["name"]
        self.exports: dict[int, str] = {}
        for item in map(self.item, root["inner"]["module"]["items"]):
            target = item["inner"].get("use", item)
            self.exports[target["id"]] = target["name"]

    def item(self, number: int) -> Json:
        return self.document["index"][str(number)]

    def path(self, number: int) -> str:
        """How a host names an item, whichever private module defines it."""
        if number in self.exports:
            return self.exports[number]
        path = self.document["paths"].get(str(number), {"path": ["a private type"]})["path"]
        if path[0] not in STANDARD_CRATES:
            raise Unnameable("::".join(path))
        return str(path[-1]) if path[-1] in PRELUDE else f"std::{path[1]}::{path[-1]}"


class Printer:
    """Writes rustdoc's types as Rust, and gathers the generic parameters that they need."""

    def __init__(self, crate: Crate, owner: str = "", parameters: Iterable[str] = ()) -> None:
        self.crate = crate
        self.owner = owner
        self.parameters = list(parameters)
        self.elided = ""  # What to write for a lifetime that the source leaves out.
        self.returning = False

    def type(self, value: Json) -> str:
        match tagged(value):
            case "generic", "Self":
                return self.owner
            case "primitive" | "generic", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", reference:
                mutable = "mut" if reference["is_mutable"] else ""
                return f"&{self.lifetime(reference['lifetime'])} {mutable} {self.type(reference['type'])}"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "tuple", elements:
                return f"({''.join(f'{self.type(element)},' for element in elements)})"
            case "impl_trait", bounds if self.returning:
                return f"impl {self.bounds(bounds)} + {LEAKED_TRAITS}"
            case "impl_trait", bounds:
                name = f"T{len(self.parameters)}"
                self.parameters.append(f"{name}: {self.bounds(bounds)}")
                return name
        raise NotImplementedError(value)

    def lifetime(self, name: str | None) -> str:
        return (self.elided or name or "") if name in (None, "'_") else str(name)

    def bounds(self, bounds: Json) -> str:
        return " + ".join(map(self.bound, bounds))

    def bound(self, bound: Json) -> str:
        match tagged(bound):
            case "trait_bound", {"trait": trait}:
                return self.path(trait)
            case "outlives", name:
                return self.lifetime(name)
            case "use", captured:
                return f"use<{', '.join(map(self.lifetime, captured))}>"
        raise NotImplementedError(bound)

    def path(self, path: Json, more: Iterable[str] = ()) -> str:
        name = self.crate.path(path["id"])
        kind, given = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return f"{name}({', '.join(map(self.type, given['inputs']))}){self.result(given['output'])}"
        arguments = [self.lifetime(a["lifetime"]) if "lifetime" in a else self.type(a["type"]) for a in given["args"]]
        bindings = [f"{c['name']} = {self.type(c['binding']['equality']['type'])}" for c in given["constraints"]]
        return name + angled([*arguments, *bindings, *more])

    def result(self, output: Json) -> str:
        return f" -> {self.type(output)}" if output else ""

    def declare(self, generics: Json) -> None:
        if generics["where_predicates"]:
            raise NotImplementedError(generics)
        for parameter in generics["params"]:
            kind, detail = tagged(parameter["kind"])
            if kind == "lifetime":
                self.parameters.append(parameter["name"])
            elif not detail["is_synthetic"]:
                self.parameters.append(f"{parameter['name']}: {self.bounds(detail['bounds'])}")

    def check(self, rest: str, qualifier: str = "") -> str:
        """A function with the gathered parameters, in a scope of its own so that it needs no name of its own."""
        lifetimes_first = sorted(self.parameters, key=lambda parameter: not parameter.startswith("'"))
        return f"const _: () = {{ {qualifier} fn check{angled(lifetimes_first)}{rest} }};"

    def has_type(self, expression: str, expected: str) -> str:
        if self.parameters:
            return self.check(f"() {{ let _: {expected} = {expression}; }}")
        return f"const _: {expected} = {expression};"


def function(printer: Printer, path: str, definition: Json) -> Iterator[str]:
    printer.declare(definition["generics"])
    inputs, output = definition["sig"]["inputs"], definition["sig"]["output"]
    types = [printer.type(each) for _, each in inputs]

    # A result borrows from `self` by a rule that only methods have, so here that lifetime needs a name.
    lends = any(mark in json.dumps(output) for mark in ('"lifetime": null', "'_"))
    if lends and inputs and inputs[0][0] == "self" and types[0].startswith("& "):
        printer.elided = "'this"
        printer.parameters.append(printer.elided)
        types[0] = printer.type(inputs[0][1])
    printer.returning = True
    result = printer.result(output)

    # A function pointer allows no coercion, so it is the stricter check. It cannot say `const` or `impl Trait`.
    is_const, is_opaque = definition["header"]["is_const"], "impl " in result
    if not is_opaque:
        yield printer.has_type(path, f"fn({', '.join(types)}){result}")
    if is_opaque or is_const:
        names = ["this" if name == "self" else name for name, _ in inputs]
        declared = ", ".join(f"{name}: {each}" for name, each in zip(names, types, strict=True))
        yield printer.check(f"({declared}){result} {{ {path}({', '.join(names)}) }}", "const" if is_const else "")


def fields(printer: Printer, path: str, item: Json, shape: Json) -> Iterator[str]:
    """Reads each field of a struct or a variant, and builds the whole if a host can."""
    kind, content = tagged(shape)
    numbers = content["fields"] if isinstance(content, dict) else content or []
    members = [printer.crate.item(number) for number in numbers if number is not None]
    types = {member["name"]: printer.type(member["inner"]["struct_field"]) for member in members}
    has_private = None in numbers or (isinstance(content, dict) and content["has_stripped_fields"])

    if is_open(item) or has_private:
        for name, each in types.items():
            reader = f"|it| it.{name}"
            if "variant" in item["inner"]:
                reader = f"|it| match it {{ {path} {{ {name}: field, .. }} => field, _ => panic!() }}"
            yield printer.has_type(reader, f"fn({printer.owner}) -> {each}")
    elif content is None:
        yield printer.has_type(path, printer.owner)
    else:
        names = ", ".join(types)
        builder = path if kind == "tuple" else f"|{names}| {path} {{ {names} }}"
        yield printer.has_type(builder, f"fn({', '.join(types.values())}) -> {printer.owner}")


def variants(printer: Printer, name: str, item: Json) -> Iterator[str]:
    members = [printer.crate.item(number) for number in item["inner"]["enum"]["variants"]]
    for member in members:
        yield from fields(printer, f"{name}::{member['name']}", member, member["inner"]["variant"]["kind"])
    arms = [f"{name}::{member['name']} {{ .. }}" for member in members] + ["_"] * is_open(item)
    yield printer.has_type(f"|it| match it {{ {' | '.join(arms)} => () }}", f"fn({printer.owner})")

    # An open enum promises its numbers only if it has a `repr`, since it may gain a variant with fields.
    has_numbers = not is_open(item) or any(attribute.startswith("#[repr(") for attribute in item["attrs"])
    if has_numbers and all(member["inner"]["variant"]["kind"] == "plain" for member in members):
        number = -1
        for member in members:
            given = member["inner"]["variant"]["discriminant"]
            number = int(given["value"]) if given else number + 1
            yield f"const _: () = assert!({name}::{member['name']} as i64 == {number});"


def methods(crate: Crate, name: str, block: Json) -> Iterator[str]:
    for member in map(crate.item, block["items"]):
        printer = Printer(crate)
        printer.declare(block["generics"])
        printer.owner = printer.type(block["for"])
        if "'_" in printer.owner:
            printer.owner = printer.owner.replace("'_", "'owner")
            printer.parameters.append("'owner")
        yield from value(printer, f"{name}::{member['name']}", member)


def traits(crate: Crate, blocks: list[Json]) -> Iterator[str]:
    """The compiler checks a `where` clause at once if nothing in it is generic, so each lifetime becomes static."""
    bounds: dict[str, list[str]] = {}
    for block in blocks:
        if block["is_negative"] or block["blanket_impl"] or block["trait"]["name"] in UNSTABLE_TRAITS:
            continue
        printer = Printer(crate)
        printer.elided = "'static"
        try:
            printer.owner = printer.type(block["for"])
            members = [member for member in map(crate.item, block["items"]) if "assoc_type" in member["inner"]]
            bindings = [f"{each['name']} = {printer.type(each['inner']['assoc_type']['type'])}" for each in members]
            owner, bound = printer.owner, printer.path(block["trait"], bindings)
        except Unnameable:
            continue
        for parameter in block["generics"]["params"]:
            owner, bound = (text.replace(parameter["name"], "'static") for text in (owner, bound))
        bounds.setdefault(owner, []).append(bound)
    for owner, each in sorted(bounds.items()):
        yield Printer(crate).check(f"() where {owner}: {' + '.join(sorted(each))} {{}}")


def alias(printer: Printer, name: str, definition: Json) -> Iterator[str]:
    parameters = definition["generics"]["params"]
    printer.parameters = [parameter["name"] for parameter in parameters]
    whole = name + angled(printer.parameters)
    yield printer.has_type("|it| it", f"fn({whole}) -> {printer.type(definition['type'])}")
    defaults = {parameter["name"]: parameter["kind"]["type"]["default"] for parameter in parameters}
    short = name + angled(each for each, default in defaults.items() if not default)
    if short != whole:
        filled = name + angled(printer.type(default) if default else each for each, default in defaults.items())
        yield printer.has_type("|it| it", f"fn({short}) -> {filled}")


def value(printer: Printer, path: str, item: Json) -> Iterator[str]:
    match tagged(item["inner"]):
        case "function", definition:
            yield from function(printer, path, definition)
        case "constant" | "assoc_const", definition:
            yield printer.has_type(path, printer.type(definition["type"]))
        case "type_alias", definition:
            yield from alias(printer, path, definition)
        case kind, _:
            raise NotImplementedError(f"{path} is a {kind}")


def export(crate: Crate, name: str, item: Json) -> Iterator[str]:
    kind, definition = tagged(item["inner"])
    if kind not in ("struct", "enum"):
        yield from value(Printer(crate), name, item)
        return
    lifetimes = [parameter["name"] for parameter in definition["generics"]["params"]]
    printer = Printer(crate, name + angled(lifetimes), lifetimes)
    yield from variants(printer, name, item) if kind == "enum" else fields(printer, name, item, definition["kind"])
    blocks = [crate.item(number)["inner"]["impl"] for number in definition["impls"]]
    for block in blocks:
        if not block["trait"]:
            yield from methods(crate, name, block)
    yield from traits(crate, [block for block in blocks if block["trait"]])


def program(document: Json) -> str:
    """The baseline of the crate that rustdoc has described."""
    crate = Crate(document)
    lines = [
        f"//! The public API of {crate.name} {document['crate_version']}, as written by record.py. Never edit it.\n",
        f"use {crate.name}::{{{', '.join(crate.exports.values())}}};",
    ]
    for number, name in sorted(crate.exports.items(), key=lambda pair: pair[1]):
        lines += [f"\n// {name}", *export(crate, name, crate.item(number))]
    rustfmt = ["rustfmt", "--edition", "2024", "--config-path", str(ROOT / "rustfmt.toml")]
    return subprocess.check_output(rustfmt, input="\n".join(lines), text=True)


def describe(folder: Path) -> Json:
    """Rustdoc's JSON for the crate in a folder."""
    target = ROOT / "target/rust-api"
    cargo = ["cargo", "rustdoc", "--quiet", "--locked", "--lib", "--target-dir", str(target)]
    rustdoc = ["-Zunstable-options", "--output-format=json"]
    subprocess.run([*cargo, "--", *rustdoc], cwd=folder, env={**os.environ, "RUSTC_BOOTSTRAP": "1"}, check=True)
    return json.loads((target / "doc/pioche.json").read_bytes())


if __name__ == "__main__":
    print(program(describe(Path(sys.argv[1]))), end="")
