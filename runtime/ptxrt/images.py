"""Chooses the compiled image that suits a GPU, loads it, and starts its kernels."""

import ctypes
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from ptxrt import driver
from ptxrt.errors import ToolError
from ptxrt.isa.targets import Version, dotted, target_order

Dim3 = tuple[int, int, int]

_PREFERENCE = {"": 0, "f": 1, "a": 2}
_EMBEDDED = (87, 88)


def runs_on(target: str, capability: Version, *, ptx: bool = False) -> bool:
    """Machine code runs on later GPUs of its own generation, and PTX on later ones of any. `a` and `f` narrow that."""
    number, variant = target_order(target)
    own = 10 * capability[0] + capability[1]
    if variant == "a" or (number in _EMBEDDED and not ptx):
        return number == own
    return number <= own and (number // 10 == capability[0] or (ptx and not variant))


def best_target(targets: Iterable[str], capability: Version, *, ptx: bool = False) -> str | None:
    """The newest and most specific of the targets that run on such a GPU."""
    fitting = [target for target in targets if runs_on(target, capability, ptx=ptx)]
    return max(fitting, key=lambda each: (target_order(each)[0], _PREFERENCE[target_order(each)[1]]), default=None)


@cache
def _module(image: bytes, device: driver.Device) -> Any:
    try:
        return driver.call("cuModuleLoadData", image + b"\0")
    except driver.DriverError as error:
        if error.status != "CUDA_ERROR_UNSUPPORTED_PTX_VERSION":
            raise
        problem = f"the driver, for CUDA {dotted(driver.version())}, is older than the toolkit that wrote this PTX"
        raise ToolError(f"{problem}; build with --emit cubin, or update the driver") from None


def load(image: bytes, symbol: str, device: driver.Device) -> Any:
    """The driver's handle of a kernel in a cubin or in PTX. An image is loaded once for each device."""
    with device.current():
        return driver.call("cuModuleGetFunction", _module(image, device), symbol.encode())


def start(function: Any, arguments: Sequence[bytes], grid: Dim3, block: Dim3, shared: int, stream: int) -> None:
    """Queues a kernel in the current context. Each argument is given as its bytes."""
    limit = driver.start().CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    if shared and shared > driver.call("cuFuncGetAttribute", limit, function):
        driver.call("cuFuncSetAttribute", function, limit, shared)
    buffers = [ctypes.create_string_buffer(argument) for argument in arguments]
    pointers = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
    driver.call("cuLaunchKernel", function, *grid, *block, shared, stream, ctypes.addressof(pointers), 0)
