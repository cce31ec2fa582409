"""The adapter for numba-cuda."""

from typing import Any

import numpy

from ptxrt.frontends.bindings import needing

with needing("numba"):
    import numba.cuda.extending  # noqa: F401


def _row_stack(arrays: Any) -> Any:
    return numpy.vstack(arrays)


# numba-cuda 0.30 names this function when it first compiles, and NumPy 2.5 has dropped it.
vars(numpy).setdefault("row_stack", _row_stack)
