"""A statement and its rewrite leave the same bits in every variable and in memory."""

import runpy

import numpy as np
import pytest

import ported
from asm_cases import RUNNABLE
from ptxrt import driver
from ptxrt.build import build

pytestmark = pytest.mark.gpu


def inputs(seed):
    """Random bits, with many zeros and small numbers so that guards go both ways."""
    random = np.random.default_rng(seed)
    slots = random.integers(-(2**63), 2**63, (32, ported.SLOTS), np.int64)
    slots = np.where(random.random(slots.shape) < 0.3, random.integers(-1, 2, slots.shape), slots)
    return slots, random.integers(-(2**31), 2**31, 32 * 16, np.int32)


@pytest.mark.parametrize("types", ["PLAIN", "SIGNED", "UNSEEN"])
def test_the_same_bits(tree, types):
    before = ported.kernels(RUNNABLE, getattr(ported, types))
    tree.write("old.cu", before)
    assert "asm" not in tree.fixed(before, "--header", "ptx.cuh", name="new.cu")
    built = [build(tree.root / f"{n}.cu", out=tree.root / n, arch=driver.device().target) for n in ("old", "new")]
    old, new = (runpy.run_path(each.module) for each in built)
    for number, statement in enumerate(RUNNABLE):
        for seed in range(4):
            expected, found = inputs(seed), inputs(seed)
            old[f"k{number}"](*expected, grid=1, block=32)
            new[f"k{number}"](*found, grid=1, block=32)
            assert all(map(np.array_equal, expected, found)), statement
        assert "bar.sync" in statement or not all(map(np.array_equal, inputs(seed), found)), statement
