"""`cp.async`. A wait is followed at once by a read, which finds the old bytes unless the wait held it back."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ptxgen.verifying import Buffers, Trial, call, expect, oracle, poison, random_bits, require, rng
from ptxgen.verifying.trial import Argument
from ptxrt.library import Form

from ..sync.waiting import PHASES
from .frame import POLICY

THREADS = 40
SLOT = 48
"""Each thread copies into the middle of a slot of shared memory."""
WINDOWS = {
    "static": (f"__shared__ uint4 window[{THREADS}][3];", 0),
    "dynamic": ("extern __shared__ uint4 window[][3];", THREADS * SLOT),
}
"""The declaration of the slots, and the bytes that the launch gives them. ptxas addresses the two differently."""


@oracle("cp.async.c[ag].*")
def copy(form: Form) -> Iterator[Trial]:
    names = {operand.name for operand in form.operands}
    sizes = (4, 8, 16) if "size" in names else (16,)
    calls = [f"if (size == {size}) {call(form, **({'size': size} if 'size' in names else {}))}" for size in sizes]
    source = f"""
    KERNEL(uint4* slots, const uint8_t* source, const uint8_t* requests, uint32_t size) {{
      WINDOW
      const uint32_t t = threadIdx.x;
      for (int i = 0; i < 3; ++i) window[t][i] = slots[t * 3 + i];
      const uint8_t* request = requests + t * 5;
      uint8_t* dst = reinterpret_cast<uint8_t*>(window[t]) + request[0];
      const uint8_t* src = source + request[1];
      const uint32_t src_size = request[2];
      const bool ignore_src = request[3], guard = request[4];
      {POLICY if "policy" in names else ""}
      {" ".join(calls)}
      ptx::cp_async_wait_all();
      for (int i = 0; i < 3; ++i) slots[t * 3 + i] = window[t][i];
    }}"""

    def check(size: int, before: Buffers, after: Buffers) -> None:
        slots = before["slots"].copy()
        for slot, (dst, src, src_size, ignore_src, guard) in zip(slots, before["requests"].tolist(), strict=True):
            if guard or "guard" not in names:
                count = src_size if "src_size" in names else 0 if ignore_src and "ignore_src" in names else size
                slot[dst : dst + size] = 0
                slot[dst : dst + count] = before["source"][src : src + count]
        expect(after["slots"], slots, "shared memory, by thread and byte", {"request": before["requests"][:, None]})
        expect(after["source"], before["source"], "the source")

    random, t = rng(form.name), np.arange(THREADS)
    for size in sizes:
        places = 16 + random.randint(16 // size, size=THREADS) * size, random.randint(256 // size, size=THREADS) * size
        arguments: dict[str, Argument] = {
            "slots": poison((THREADS, SLOT), np.uint8),
            "source": random_bits(random, 256, np.uint8),
            "requests": np.stack([*places, t % (size + 1), t % 2, t < 34], axis=1).astype(np.uint8),
            "size": np.uint32(size),
        }
        for place, (window, shared) in WINDOWS.items():
            text, label = source.replace("WINDOW", window), f"{size} bytes to {place} shared memory"
            yield Trial(text, arguments, partial(check, size), block=THREADS, shared=shared, label=label)
    yield _staged(form, names)


def _staged(form: Form, names: set[str]) -> Trial:
    """As a GEMM stages a tile: the addresses come from the thread's index and a parameter, and ptxas folds them in."""
    whole = {"size": "16", "src_size": "16u", "ignore_src": "false", "guard": "true"}
    source = f"""
    KERNEL(const int4* in, int4* out, int row) {{
      extern __shared__ int4 tile[];
      const uint64_t policy = ptx::createpolicy_fractional_L2_evict_first_b64_fraction(1.0f);
      int4* dst = tile + (threadIdx.x ^ 1);
      const int4* src = in + row * 32 + threadIdx.x;
      {call(form, **{name: value for name, value in whole.items() if name in names})}
      ptx::cp_async_wait_all();
      __syncwarp();
      out[threadIdx.x] = tile[threadIdx.x];
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["out"], before["in"][2, np.arange(32) ^ 1], "the tile")

    rows = random_bits(rng(form.name), (3, 32, 4), np.uint32)
    arguments: dict[str, Argument] = {"in": rows, "out": poison((32, 4), np.uint32), "row": np.int32(2)}
    return Trial(source, arguments, check, shared=512, label="a tile in dynamic shared memory")


@oracle("cp.async.commit_group", "cp.async.wait_group", "cp.async.wait_all")
def complete(form: Form) -> Iterator[Trial]:
    """Block `n` waits for its copy behind `n` newer groups."""
    if form.ptx.endswith("wait_all"):
        waits = [call(form)]
    else:
        counts = range(64 if form.operands else 1)
        waits = [f"commit({n + 1}); ptx::cp_async_wait_group<{n}>();" for n in counts]
    source = f"""
    __device__ void commit(int groups) {{
    #pragma unroll 1
      for (; groups; --groups) ptx::cp_async_commit_group();
    }}
    KERNEL(const uint4* source, uint32_t* seen) {{
      __shared__ uint4 slot;
      volatile uint32_t* word = &slot.x;
      *word = 0;
      ptx::cp_async_cg_shared_global(&slot, source + blockIdx.x);
      switch (blockIdx.x) {{
        {" ".join(f"case {n}: {wait} break;" for n, wait in enumerate(waits))}
      }}
      seen[blockIdx.x] = *word;
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"], before["source"][:, 0], "the word read just after the wait")

    buffers = {"source": random_bits(rng(form.name), (len(waits), 4), np.uint32), "seen": poison(len(waits), np.uint32)}
    yield Trial(source, buffers, check, grid=len(waits), block=1)
    if form.ptx.endswith("commit_group"):
        yield _goes_on(form)


def _goes_on(form: Form) -> Trial:
    """A commit waits for nothing. A copy takes many times as long as the read after it, so that is mostly too early."""
    source = f"""
    KERNEL(const uint4* source, uint32_t* seen) {{
      __shared__ uint4 slot;
      volatile uint32_t* word = &slot.x;
      *word = 0;
      ptx::cp_async_cg_shared_global(&slot, source + blockIdx.x * 64);
      {call(form)}
      seen[blockIdx.x] = *word;
      ptx::cp_async_wait_all();
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        require(np.any(after["seen"] == 0), "some block read its slot before the copy had arrived")

    return Trial(
        source, {"source": np.ones((64, 256), np.uint32), "seen": poison(64, np.uint32)}, check, grid=64, block=1
    )


@oracle("cp.async.mbarrier.arrive.*")
def arrive(form: Form) -> Iterator[Trial]:
    """The phase ends with the copy: on that alone with `noinc`, and otherwise only with an arrival as well."""
    source = f"""
    KERNEL(const uint4* source, uint32_t* seen, uint32_t arrivals) {{
      __shared__ uint4 slot;
      __shared__ uint64_t barrier[1];
      volatile uint32_t* word = &slot.x;
      *word = 0;
      ptx::mbarrier_init_shared_cta_b64(barrier, 1u);
      ptx::cp_async_cg_shared_global(&slot, source);
      {call(form)}
      if (arrivals) ptx::mbarrier_arrive_shared_cta_b64(barrier);
      seen[0] = completes(barrier, 0);
      seen[1] = *word;
    }}"""

    def check(ends: bool, before: Buffers, after: Buffers) -> None:
        expect(after["seen"], [ends, before["source"][0]], "whether the phase ended, and the word read just after")

    buffers = {"source": random_bits(rng(form.name), 4, np.uint32), "seen": poison(2, np.uint32)}
    noinc = "noinc" in form.ptx
    for arrivals in (0,) if noinc else (1, 0):
        ends = noinc or arrivals == 1
        yield Trial(source, {**buffers, "arrivals": np.uint32(arrivals)}, partial(check, ends), prelude=PHASES, block=1)
