"""Starts the CUDA driver, makes checked calls to it, and describes its devices.

Nothing here remembers a failure. The start goes through ctypes, so that cuda-python first sees a driver that works.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from ptxrt.errors import ToolError
from ptxrt.isa.targets import Version

_LIBRARY = "libcuda.so.1"
_NO_DEVICE, _INVALID_DEVICE = 100, 101


class DriverError(RuntimeError):
    """A call to a running driver failed. `status` is the error's name, such as `CUDA_ERROR_ILLEGAL_ADDRESS`."""

    def __init__(self, message: str, status: str = "") -> None:
        super().__init__(message)
        self.status = status


def _explain(driver: ctypes.CDLL, status: int) -> str:
    name, text = ctypes.c_char_p(), ctypes.c_char_p()
    driver.cuGetErrorName(status, ctypes.byref(name))
    driver.cuGetErrorString(status, ctypes.byref(text))
    reason = f"{name.value.decode()}: {text.value.decode()}" if name.value and text.value else f"error {status}"
    if status not in (_NO_DEVICE, _INVALID_DEVICE):
        return f"the NVIDIA driver did not start ({reason})"
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    message = f"no GPU was found ({reason})"
    return message if visible is None else f"{message}; CUDA_VISIBLE_DEVICES is {visible!r}"


@cache
def start() -> Any:
    """The module `cuda.bindings.driver`, started. Raises ToolError, which is not remembered, without a GPU."""
    try:
        driver = ctypes.CDLL(_LIBRARY)
    except OSError as error:
        raise ToolError(f"no NVIDIA driver was found ({error}); running needs a GPU, compiling does not") from None
    if status := driver.cuInit(0):
        raise ToolError(_explain(driver, status))
    from cuda.bindings import driver as bindings

    return bindings


def call(function: str, *arguments: Any) -> Any:
    """`call("cuMemAlloc", 64)`: the function's result, a tuple of several, or None. Raises DriverError."""
    bindings = start()
    status, *results = getattr(bindings, function)(*arguments)
    if status:
        text = (bindings.cuGetErrorString(status)[1] or b"unknown error").decode()
        raise DriverError(f"{function} failed with {status.name}: {text}", status.name)
    return tuple(results) if len(results) > 1 else next(iter(results), None)


def version() -> Version:
    """The newest CUDA release that the driver knows, such as (13, 0)."""
    number = call("cuDriverGetVersion")
    return number // 1000, number % 1000 // 10


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    capability: Version

    @property
    def target(self) -> str:
        """The target with all of the device's features: `sm_90a` for an H100, `sm_80` for an A100."""
        major, minor = self.capability
        return f"sm_{major}{minor}a" if major >= 9 else f"sm_{major}{minor}"

    @contextmanager
    def current(self) -> Iterator[None]:
        """Makes the device's primary context, which the CUDA runtime and the frameworks share, the current one."""
        call("cuCtxPushCurrent", _primary_context(self.index))
        try:
            yield
        finally:
            start().cuCtxPopCurrent()


@cache
def _primary_context(index: int) -> Any:
    return call("cuDevicePrimaryCtxRetain", call("cuDeviceGet", index))


@cache
def _device(index: int) -> Device:
    if not 0 <= index < (count := call("cuDeviceGetCount")):
        raise ToolError(f"there is no GPU {index}: the driver sees {count}")
    handle, attributes = call("cuDeviceGet", index), start().CUdevice_attribute
    major = call("cuDeviceGetAttribute", attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, handle)
    minor = call("cuDeviceGetAttribute", attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, handle)
    return Device(index, call("cuDeviceGetName", 256, handle).partition(b"\0")[0].decode(), (major, minor))


def device(index: int | None = None) -> Device:
    """The GPU with this index. By default it is that of the thread's current context, or else the first."""
    if index is None:
        index = int(call("cuCtxGetDevice")) if int(call("cuCtxGetCurrent")) else 0
    return _device(index)


def devices() -> list[Device]:
    return [_device(index) for index in range(call("cuDeviceGetCount"))]
