"""Hardware barriers. One side writes late, and the other sees the write only if the barrier holds it back."""

from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Buffers, Trial, call, expect, oracle, poison, rng
from ptxgen.verifying.trial import Argument
from ptxrt.library import Form

from .waiting import WAITING

IDS = 16
"""Block `i` uses barrier `i`."""


def _spellings(operation: str) -> list[str]:
    return [f"{opcode}.{operation}" for opcode in ("bar", "bar.cta", "barrier", "barrier.cta")]


@oracle(*_spellings("sync*"), *_spellings("red.*"))
def block_barrier(form: Form) -> Iterator[Trial]:
    """Warps beyond the count stay away until the others are through, so a barrier that waits for them fails."""
    names = {operand.name for operand in form.operands}
    block, threads = 128, 96 if "threads" in names else 128
    source = f"""
    KERNEL(volatile uint32_t* mail, volatile uint32_t* through, uint8_t* seen, const bool* votes, uint8_t* results,
           uint32_t threads) {{
      const uint32_t id = blockIdx.x, t = threadIdx.x, i = id * blockDim.x + t;
      if (t >= threads) {{
        seen[i] = raised(through + id);
        return;
      }}
      const bool vote = votes[i];
      if (t / 32 == id % (threads / 32)) {{
        linger();
        mail[id] = 1;
      }}
      __syncwarp();
      {call(form)}
      seen[i] = mail[id];
      through[id] = 1;
      {"results[i] = d;" if "d" in names else ""}
    }}"""
    votes = rng(form.name).random_sample((IDS, block)) < np.resize([0, 1, 0.5, 0.01, 0.99], IDS)[:, None]
    flags = np.zeros(IDS, np.uint32)
    buffers = {"mail": flags, "through": flags, "seen": poison((IDS, block), np.uint8), "votes": votes}

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"], 1, "the late write was seen")
        if "d" in names:
            counted = before["votes"][:, :threads] != ("negated" in form.name.split("_"))
            count = counted.sum(axis=1, keepdims=True)
            operation = form.ptx.partition(".red.")[2].split(".")[0]
            result = {"popc": count, "and": count == threads, "or": count > 0}[operation]
            expect(after["results"][:, :threads], result, "d")

    arguments: dict[str, Argument] = {
        **buffers,
        "results": poison((IDS, block), np.uint8),
        "threads": np.uint32(threads),
    }
    yield Trial(source, arguments, check, prelude=WAITING, grid=IDS, block=block)


@oracle(*_spellings("arrive*"))
def block_arrival(form: Form) -> Iterator[Trial]:
    """Warp 1 waits at the barrier for warp 0, either at once or after it has seen warp 0 go on."""
    source = f"""
    KERNEL(volatile uint32_t* mail, volatile uint32_t* went_on, uint32_t* seen, uint32_t threads, uint32_t hold) {{
      const uint32_t id = blockIdx.x;
      if (threadIdx.x < 32) {{
        linger();
        mail[id] = 1;
        __syncwarp();
        {call(form)}
        went_on[id] = 1;
      }} else {{
        const bool in_time = !hold || raised(went_on + id);
        ptx::barrier_sync_count(id, threads);
        seen[id] = in_time && mail[id];
      }}
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"], 1, "the arrival released the waiter and did not block")

    flags = np.zeros(IDS, np.uint32)
    arguments: dict[str, Argument] = {
        "mail": flags,
        "went_on": flags,
        "seen": poison(IDS, np.uint32),
        "threads": np.uint32(64),
    }
    for hold in (0, 1):
        yield Trial(source, {**arguments, "hold": np.uint32(hold)}, check, prelude=WAITING, grid=IDS, block=64)


@oracle("bar.warp.sync")
def warp_barrier(form: Form) -> Iterator[Trial]:
    """The lanes meet from two branches, and those outside the mask stay away until the others are through."""
    source = f"""
    KERNEL(const uint32_t* masks, const uint32_t* late, volatile uint32_t* mail, volatile uint32_t* through,
           uint32_t* seen) {{
      const uint32_t id = blockIdx.x, membermask = masks[id];
      uint32_t* mine = seen + id * 32 + threadIdx.x;
      if (!(membermask >> threadIdx.x & 1)) {{
        *mine = raised(through + id);
      }} else if (threadIdx.x == late[id]) {{
        linger();
        *mine = mail[id] = 1;
        {call(form)}
      }} else {{
        {call(form)}
        *mine = mail[id];
        through[id] = 1;
      }}
    }}"""
    masks = np.array([0xFFFFFFFF, 0xFFFFFFFF, 0xFFFF, 0xAAAAAAAA, 0x80000001], np.uint32)
    flags = np.zeros(len(masks), np.uint32)
    buffers = {"masks": masks, "late": np.array([0, 31, 7, 9, 31], np.uint32), "mail": flags, "through": flags}

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"], 1, "the late write was seen")

    arguments = {**buffers, "seen": poison((len(masks), 32), np.uint32)}
    yield Trial(source, arguments, check, prelude=WAITING, grid=len(masks))


@oracle("barrier.cluster.*")
def cluster_barrier(form: Form) -> Iterator[Trial]:
    """In cluster `i`, block `i` is late. It waits only after the others are through, so arriving must not block."""
    arrives = ".arrive" in form.ptx
    source = f"""
    KERNEL(volatile uint32_t* mail, volatile uint32_t* through, uint32_t* seen) {{
      const uint32_t id = blockIdx.x / 4;
      const bool late = blockIdx.x % 4 == id;
      if (late) {{
        linger();
        mail[id] = 1;
        {"__threadfence();" if "relaxed" in form.ptx else ""}
      }}
      __syncwarp();
      {call(form) if arrives else "ptx::barrier_cluster_arrive();"}
      const bool in_time = !late || raised(through + id);
      __syncwarp();
      {"ptx::barrier_cluster_wait();" if arrives else call(form)}
      seen[blockIdx.x * blockDim.x + threadIdx.x] = in_time && mail[id];
      through[id] = 1;
    }}"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"], 1, "the late write was seen")

    buffers = {"mail": np.zeros(4, np.uint32), "through": np.zeros(4, np.uint32), "seen": poison((16, 64), np.uint32)}
    yield Trial(source, buffers, check, prelude=WAITING, grid=16, block=64, cluster=4)
