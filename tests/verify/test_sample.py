"""Holds the oracles to real inputs and outputs of an H100, and shows that they notice planted faults."""

import re
from dataclasses import replace

import numpy as np
import pytest

from ptxgen.project import open_project
from ptxgen.verifying import CannotRunError
from ptxgen.verifying.oracles import load_oracles
from ptxgen.verifying.replay import recorded, replay
from support import ROOT

pytestmark = pytest.mark.slow

PROJECT = open_project(ROOT)
SAMPLE = ROOT / "probes" / "sample"
TARGET = "sm_90a"
"""That of the machine that made the sample."""


@pytest.fixture(scope="module")
def oracles():
    found, broken = load_oracles(PROJECT)
    assert not broken
    return found


@pytest.fixture(scope="module")
def sample():
    return list(recorded(SAMPLE))


def matching(sample, pattern):
    found = [each for each in sample if re.fullmatch(pattern, each.form)]
    assert found
    return found


def unnoticed(oracles, planted):
    return [each.form for each, wrong in replay(PROJECT, oracles, planted) if "are wrong" not in wrong]


def test_every_oracle_agrees_with_the_hardware(oracles, sample):
    assert sample
    assert {each.form: wrong for each, wrong in replay(PROJECT, oracles, sample) if wrong} == {}


def test_the_sample_is_small_and_covers_every_oracle(oracles, sample):
    def checks(oracle, form):
        try:
            return oracle.claims(form) and any(trial.check for trial in oracle.trials(form))
        except CannotRunError:
            return False

    forms = [form for form in PROJECT.library.forms() if TARGET in form.floors]
    absent = [each for each in oracles if each.name not in {recording.oracle for recording in sample}]
    assert [each.name for each in absent if any(checks(each, form) for form in forms)] == []
    assert sum(path.stat().st_size for path in SAMPLE.iterdir()) < 1_500_000


def test_a_form_that_does_nothing_is_caught(oracles, sample):
    levels = {form.name: form.evidence for form in PROJECT.library.forms()}
    chosen = {each.oracle: each for each in sample if levels[each.form] != "ran" and each.before != each.after}
    idle = [replace(each, after=each.before) for each in chosen.values()]
    assert idle
    assert [each.form for each, wrong in replay(PROJECT, oracles, idle) if not wrong] == []


def test_swapped_operands_are_caught(oracles, sample):
    chosen = matching(sample, r"(sub|div)_(r._)?[usf](16|32|64)|setp_(lt|ge)_\w+[usf]32|cvt_rn_\w+x2_f32")
    swapped = [replace(each, before=each.before | {"a": each.before["b"], "b": each.before["a"]}) for each in chosen]
    assert unnoticed(oracles, swapped) == []


def test_a_wrong_rounding_mode_is_caught(oracles, sample):
    chosen = matching(sample, r"(mul|fma|div)_r[nzmp]_(ftz_)?f(32|64)")
    others = [
        replace(each, form=other)
        for each in chosen
        for mode in "nzmp"
        if (other := re.sub("_r[nzmp]_", f"_r{mode}_", each.form)) != each.form
    ]
    assert unnoticed(oracles, others) == []


def test_a_wrong_register_order_is_caught(oracles, sample):
    def exchanged(raw):
        return np.frombuffer(raw, np.uint32).reshape(-1, 2)[:, ::-1].tobytes()

    chosen = matching(sample, r"mov_v[24]_b32|mma_sync_\w+_f32_f16_f16_f32|ldmatrix_\w+_x[24]_\w+")
    planted = [
        replace(each, after={n: raw if raw == each.before[n] else exchanged(raw) for n, raw in each.after.items()})
        for each in chosen
    ]
    assert unnoticed(oracles, planted) == []
