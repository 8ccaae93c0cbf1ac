"""ctypes and the library agree with include/pioche.json. `make test` holds that to the header and the C compiler."""

import ctypes
import json
import pickle

import pytest
from support import ROOT

import pioche
from pioche import _abi, _native

DESCRIPTION = json.loads((ROOT / "include/pioche.json").read_text(encoding="utf-8"))
HERE = [(target["pointer_size"], target["max_align"]) for target in DESCRIPTION["targets"]].index(
    (ctypes.sizeof(ctypes.c_void_p), ctypes.alignment(ctypes.c_uint64))
)


@pytest.mark.parametrize("struct", DESCRIPTION["structs"], ids=lambda struct: struct["name"])
def test_ctypes_lays_a_struct_out_as_c_does(struct):
    kind = getattr(_abi, struct["name"].removeprefix("Pioche"))
    assert {"size": ctypes.sizeof(kind), "align": ctypes.alignment(kind)} == struct["layouts"][HERE]
    found = [(name, getattr(kind, name).offset, getattr(kind, name).size) for name, _ in kind._fields_]
    assert found == [(field["name"], field["offsets"][HERE], field["sizes"][HERE]) for field in struct["fields"]]


def test_every_status_has_the_librarys_name():
    assert len(pioche.Status) == len(DESCRIPTION["statuses"])
    assert all(_native.held.pioche_status_name(status).decode() == status.name.lower() for status in pioche.Status)


def test_a_pickled_status_names_the_module_that_it_always_has():
    assert b"pioche._errors" in pickle.dumps(pioche.Status.BAD_SEAT)


def test_the_version_is_the_crates():
    assert f'\nversion = "{pioche.__version__}"\n' in (ROOT / "Cargo.toml").read_text()
