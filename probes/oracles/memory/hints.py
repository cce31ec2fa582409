"""Cache hints. They change only timing, so they are recorded as having run; the checks show that they do no harm."""

from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Buffers, TiledMap, Trial, call, expect, oracle, poison, random_bits, rng
from ptxrt.library import Form

from .places import in_cells, places

LINES, LINE = 4, 128
HINT = "it is a hint to the caches"

PERSISTING = 0x14F0000000000000
"""An access property, as CUDA makes it of `cuda::access_property::persisting`."""


def _unchanged(before: Buffers, after: Buffers) -> None:
    expect(after["memory"], before["memory"], "memory")


@oracle("prefetch.*", "prefetchu.*", "applypriority.global.L2::*", "applypriority.L2::*")
def prefetch(form: Form) -> Iterator[Trial]:
    memory = random_bits(rng(form.name), (LINES, 3, LINE), np.uint8)
    if not form.ptx.endswith(".tensormap"):
        yield in_cells(form, places(form)[0], memory, {}, _unchanged, crowd=LINES // 2, unobservable=HINT)
        return
    statement = call(form, tensor_map="&constant" if ".const." in form.ptx else "&map")
    source = f"""
    __constant__ TensorMap constant;
    KERNEL(uint8_t* memory, const __grid_constant__ TensorMap map) {{ {statement} }}"""
    tensor_map = TiledMap(buffer="memory", dtype="UINT8", dims=(memory.size,), box=(LINE,))
    yield Trial(source, {"memory": memory, "map": tensor_map}, _unchanged, unobservable=HINT)


@oracle("discard.*")
def discard(form: Form) -> Iterator[Trial]:
    def check(before: Buffers, after: Buffers) -> None:
        expect(after["memory"][:, ::2], before["memory"][:, ::2], "the neighbouring lines")

    memory = random_bits(rng(form.name), (LINES, 3, LINE), np.uint8)
    yield in_cells(form, "global", memory, {}, check, unobservable="the bytes that it discards may hold anything")


@oracle("createpolicy.*")
def policy(form: Form) -> Iterator[Trial]:
    """A load takes the policy, and must still give the right word."""
    known = {
        "addr": "memory",
        "fraction": "(lane + 1) / 32.0f",
        "primary_size": "64u",
        "total_size": "128u",
        "property": f"uint64_t({PERSISTING:#x})",
    }
    given = {operand.name: known[operand.name] for operand in form.operands if operand.direction == "in"}
    source = f"""
    KERNEL(uint32_t* out, const uint32_t* memory) {{
      for (int lane = 0; lane < 32; ++lane) {{
        {call(form, **given)}
        out[lane] = ptx::ld_global_L2_cache_hint_b32(memory + lane, policy);
      }}
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["out"], before["memory"], "the words loaded under the policy")

    buffers = {"out": poison(32, np.uint32), "memory": random_bits(rng(form.name), 32, np.uint32)}
    yield Trial(source, buffers, check, block=1, unobservable="a policy is opaque, and only a hint to the caches")
