"""Sleeping, stopping, profiler events, and handing registers from one warpgroup to another."""

from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Buffers, CannotRunError, Trial, call, expect, oracle, poison, random_bits, rng
from ptxrt.library import Form

from ..sync.waiting import WAITING


@oracle("trap", "brkpt")
def stop(form: Form) -> Iterator[Trial]:
    raise CannotRunError("it aborts the kernel, or stops it for a debugger")


@oracle("nanosleep.u32")
def sleep(form: Form) -> Iterator[Trial]:
    source = f"KERNEL() {{ const uint32_t ns = threadIdx.x * 100; {call(form)} }}"
    yield Trial(source, {}, unobservable="the manual allows a sleep of no length")


@oracle("pmevent", "pmevent.mask")
def event(form: Form) -> Iterator[Trial]:
    values = [0, 0xFFFF, *(1 << bit for bit in range(16))] if "mask" in form.ptx else range(16)
    calls = " ".join(call(form, **{form.operands[0].name: value}) for value in values)
    yield Trial(f"KERNEL() {{ {calls} }}", {}, unobservable="only a profiler sees the events")


@oracle("exit")
def leave(form: Form) -> Iterator[Trial]:
    source = f"""
    KERNEL(const bool* leaves, volatile uint8_t* reached) {{
      reached[threadIdx.x] = 1;
      if (leaves[threadIdx.x]) {call(form)}
      reached[threadIdx.x] = 2;
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["reached"], np.where(before["leaves"], 1, 2), "the last point that each thread reached")

    buffers = {"leaves": rng(form.name).random_sample(64) < 0.5, "reached": poison(64, np.uint8)}
    yield Trial(source, buffers, check, block=64)


@oracle(family="setmaxnreg")
def hand_over(form: Form) -> Iterator[Trial]:
    """The bounds give each thread 168 registers, so one warpgroup reaches 256 only after the other has gone to 80."""
    source = """
    BOUNDED_KERNEL(384, 1)(volatile uint32_t* giving, volatile uint32_t* taken, uint32_t* seen) {
      if (threadIdx.x < 128) {
        for (long long start = clock64(); clock64() - start < 50000;) {}
        *giving = 1;
        __threadfence();
        ptx::setmaxnreg_dec_sync_aligned_u32<80>();
        seen[threadIdx.x] = raised(taken);
      } else {
        ptx::setmaxnreg_inc_sync_aligned_u32<256>();
        seen[threadIdx.x] = *giving;
        *taken = 1;
      }
    }"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"][:128], 1, "giving registers up let the taker go on")
        expect(after["seen"][128:], 1, "the taker waited for them")

    buffers = {"giving": np.zeros(1, np.uint32), "taken": np.zeros(1, np.uint32), "seen": poison(256, np.uint32)}
    yield Trial(source, buffers, check, prelude=WAITING, block=256)


@oracle(family="setmaxnreg")
def every_count(form: Form) -> Iterator[Trial]:
    """One warpgroup steps down through every count and up again, and keeps a value all the while."""
    counts = range(24, 257, 8)
    steps = [("inc", 256), *(("dec", count) for count in reversed(counts)), *(("inc", count) for count in counts)]
    ladder = "\n".join(
        f"ptx::setmaxnreg_{action}_sync_aligned_u32<{count}>(); ptx::bar_sync_count(1u, 128u);"
        for action, count in steps
    )
    source = f"""
    BOUNDED_KERNEL(384, 1)(volatile uint32_t* values) {{
      if (threadIdx.x >= 128) {{
        ptx::setmaxnreg_dec_sync_aligned_u32<24>();
      }} else {{
        const uint32_t kept = values[threadIdx.x];
        {ladder}
        values[threadIdx.x] = ~kept;
      }}
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["values"], ~before["values"], "the kept value")

    yield Trial(source, {"values": random_bits(rng(form.name), 128, np.uint32)}, check, block=256)
