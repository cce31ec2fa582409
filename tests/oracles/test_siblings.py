"""The inputs of the tensor and memory oracles tell a form from its siblings: an H100's result fits only its own."""

import re
from dataclasses import replace

import pytest

from ptxgen.project import open_project
from ptxgen.verifying.oracles import load_oracles
from ptxgen.verifying.replay import recorded, replay
from support import ROOT

pytestmark = pytest.mark.slow

PROJECT = open_project(ROOT)
SAMPLE = ROOT / "probes" / "sample"

SIBLINGS = {
    "signed_and_unsigned": ("tensor", {"_s8": "_u8", "_u8": "_s8", "_s4": "_u4", "_u4": "_s4"}),
    "e4m3_and_e5m2": ("tensor", {"_e4m3": "_e5m2", "_e5m2": "_e4m3"}),
    "saturating_and_wrapping": ("tensor", {"_satfinite_s32": "_s32", "_col_s32": "_col_satfinite_s32"}),
    "rounding_modes": ("tensor.mma.rounding", {"_rn": "_rz", "_rz": "_rm", "_rm": "_rp", "_rp": "_rn"}),
    "transposed_and_not": ("tensor.moves", {"_trans_": "_"}),
    "atomic_operations": ("memory.atomics", {"_add_": "_max_", "_min_": "_max_", "_or_": "_xor_", "_dec_": "_inc_"}),
}


@pytest.fixture(scope="module")
def sample():
    return list(recorded(SAMPLE))


@pytest.mark.parametrize(("prefix", "changes"), SIBLINGS.values(), ids=SIBLINGS)
def test_a_sibling_is_caught(sample, prefix, changes):
    names = {form.name for form in PROJECT.library.forms()}
    planted = [
        replace(each, form=other)
        for each in sample
        if each.oracle.startswith(prefix)
        for match in re.finditer("|".join(changes), each.form)
        if (other := each.form[: match.start()] + changes[match[0]] + each.form[match.end() :]) in names
    ]
    assert planted
    results = replay(PROJECT, load_oracles(PROJECT)[0], planted)
    assert [each.form for each, wrong in results if "are wrong" not in wrong] == []
