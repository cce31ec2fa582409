"""The adapter for numba-cuda."""

from typing import Any

import numpy

try:
    from numba.cuda import extending as _  # noqa: F401
except ImportError as error:
    raise ImportError(f"this needs numba-cuda: pip install 'ptx-catalog[numba]' ({error})") from error


def _row_stack(arrays: Any) -> Any:
    return numpy.vstack(arrays)


# numba-cuda 0.30 names this function when it first compiles, and NumPy 2.5 has dropped it.
vars(numpy).setdefault("row_stack", _row_stack)
