"""Fences, and the order of two grids."""

from collections.abc import Iterator

import numpy as np

from ptxgen.verifying import Buffers, Trial, call, expect, oracle, poison
from ptxrt.library import Form

from .waiting import WAITING


@oracle(family=["fence", "fence_ext"])
def fence(form: Form) -> Iterator[Trial]:
    source = f"""
    KERNEL(uint32_t* tensor_map) {{
      tensor_map[threadIdx.x] = 1;
      {call(form)}
      tensor_map[threadIdx.x] += 1;
    }}"""
    why = "a fence forbids reorderings that need not happen without it"
    yield Trial(source, {"tensor_map": np.zeros(32, np.uint32)}, unobservable=why)


@oracle(family="griddepcontrol")
def dependent_launch(form: Form) -> Iterator[Trial]:
    """The second grid must start while the first runs, and its wait must outlast the first one's late write."""
    source = """
    KERNEL(uint32_t* launches, volatile uint32_t* started, volatile uint32_t* mail, uint32_t* seen) {
      if (atomicAdd(launches, 1) == 0) {
        __threadfence();
        ptx::griddepcontrol_launch_dependents();
        seen[0] = raised(started, 2000000);
        linger();
        *mail = 1;
      } else {
        *started = 1;
        ptx::griddepcontrol_wait();
        seen[1] = *mail;
      }
    }"""

    def check(before: Buffers, after: Buffers) -> None:
        expect(after["seen"][:1], 1, "the second grid started early")
        expect(after["seen"][1:], 1, "the second grid saw the late write")

    buffers = {name: np.zeros(1, np.uint32) for name in ("launches", "started", "mail")}
    yield Trial(source, {**buffers, "seen": poison(2, np.uint32)}, check, prelude=WAITING, block=1, dependent=True)
