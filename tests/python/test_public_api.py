"""Public names and signatures are kept for good."""

import public_api

import pioche


def test_nothing_public_is_removed_or_changed():
    assert sorted(public_api.promised() - public_api.lines()) == []


def test_all_that_is_public_is_in_the_baseline():
    assert sorted(public_api.lines() - public_api.promised()) == [], "to promise these, run `make python-api`"


def test_nothing_is_public_by_accident():
    modules = {"cli", "gymnasium", "openspiel", "pettingzoo"}
    assert {name for name in vars(pioche) if name[0] != "_"} - modules == set(pioche.__all__)
