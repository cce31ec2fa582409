"""Spellings drawn at random from the whole grammar, through `catalog export` and nvcc, and through Numba.

`PTX_CATALOG_SEED` chooses another draw.
"""

import os
import re
from functools import cache
from itertools import islice

import pytest

import frontend_sweep
import ptxlib
from compilers import nvcc
from frontend_support import through_ptxas
from ptxgen.probing import calls, dataflow
from ptxgen.verifying.sampling import unshipped_forms
from ptxrt.isa.spelling import name_of

pytestmark = pytest.mark.slow

DRAWS = 240
SHARDS = 2
SEED = int(os.environ.get("PTX_CATALOG_SEED", "0"))


@cache
def drawn(shard):
    """Each entry that has unshipped forms gives one in turn. A fifth of those that touch memory are guarded."""
    library = ptxlib.library
    forms = islice(unshipped_forms(library, library.grammar.all_entries(), SEED), shard, DRAWS, SHARDS)
    return library.asked(list(forms))


def as_typed(form):
    """`ld.global.b32 guarded`"""
    return form.spelling + form.name.removeprefix(name_of(form.spelling)).replace("_", " ", 1)


@pytest.mark.system("g++")
@pytest.mark.parametrize("shard", range(SHARDS))
def test_through_export_and_nvcc(nowhere, shard):
    forms = drawn(shard)
    assert len(forms) == DRAWS // SHARDS and [form.name for form in forms if not form.floors] == []
    header = nowhere.run("export", *map(as_typed, forms), expect=0).stdout
    groups = {}
    for index, form in enumerate(forms):
        target = next((each for each in ("sm_90a", "sm_100a") if each in form.floors), next(iter(form.floors)))
        groups.setdefault((target, form.surroundings.directives), []).append(calls.kernel(form, f"k{index}", "ptxlib"))
    for (target, directives), kernels in groups.items():
        ptx = nvcc(header + calls.prelude("ptxlib") + "".join(each.source for each in kernels), target).ptx
        through_ptxas(ptx, target, directives)
        bodies = dict(re.findall(r"\.entry (\w+)\((.*?)(?=\.entry |\Z)", ptx, re.DOTALL))
        for kernel in kernels:
            dataflow.check(kernel, bodies[kernel.name])


@pytest.mark.parametrize("shard", range(SHARDS))
def test_through_numba(shard):
    batches = list(frontend_sweep.batches("numba", drawn(shard)))
    assert sum(len(batch) for _, batch in batches) == DRAWS // SHARDS
    assert {k: v for target, batch in batches for k, v in frontend_sweep.failures("numba", target, batch).items()} == {}
