"""Arrays in GPU memory: views of other libraries' arrays, and the few that we allocate ourselves."""

import copy
import ctypes
import weakref
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from ptxrt import driver

LEGACY_STREAM = 1
"""The default stream, as DLPack and the driver both number it."""

_CUDA, _MANAGED = 2, 13
# DLPack's type codes as NumPy's kinds, and as the floats that NumPy lacks. Any other is just bits: `V`.
_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_NARROW_FLOATS = {
    4: np.dtype(ml_dtypes.bfloat16),
    10: np.dtype(ml_dtypes.float8_e4m3fn),
    12: np.dtype(ml_dtypes.float8_e5m2),
}


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_uint64),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def _tensor(capsule: object) -> _DLTensor:
    return _DLTensor.from_address(_capsule_pointer(capsule, b"dltensor"))


def _dense_strides(shape: tuple[int, ...], itemsize: int) -> tuple[int, ...]:
    return tuple(itemsize * int(np.prod(shape[axis + 1 :])) for axis in range(len(shape)))


@dataclass(frozen=True)
class View:
    """Memory on a GPU, which `owner` keeps alive. `strides` count bytes."""

    pointer: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype[Any]
    device: int | None
    owner: object

    @property
    def contiguous(self) -> bool:
        dense = _dense_strides(self.shape, self.dtype.itemsize)
        return 0 in self.shape or all(n == 1 or a == b for n, a, b in zip(self.shape, self.strides, dense, strict=True))


def _from_dlpack(array: Any, stream: int) -> View:
    capsule = array.__dlpack__(stream=stream)
    tensor = _tensor(capsule)
    dtype = np.dtype(f"{_KINDS.get(tensor.code, 'V')}{max(tensor.bits * tensor.lanes // 8, 1)}")
    if tensor.lanes == 1:
        dtype = _NARROW_FLOATS.get(tensor.code, dtype)
    shape = tuple(tensor.shape[axis] for axis in range(tensor.ndim))
    strides = _dense_strides(shape, dtype.itemsize)
    if tensor.strides:
        # CuPy divides a negative stride as if it were unsigned, and wrapping around undoes that.
        strides = tuple(ctypes.c_int64(tensor.strides[axis] * dtype.itemsize).value for axis in range(tensor.ndim))
    return View(tensor.data + tensor.byte_offset, shape, strides, dtype, tensor.device_id, capsule)


def _from_interface(array: Any, stream: int) -> View:
    fields = array.__cuda_array_interface__
    if fields.get("stream") not in (None, stream):
        with driver.device().current():
            driver.call("cuStreamSynchronize", fields["stream"])
    shape, dtype = tuple(fields["shape"]), np.dtype(fields["typestr"])
    strides = tuple(fields.get("strides") or _dense_strides(shape, dtype.itemsize))
    return View(fields["data"][0], shape, strides, dtype, None, array)


def device_view(array: object, stream: int = LEGACY_STREAM) -> View | None:
    """An array on a GPU, without a copy and ready for work on `stream`. For anything else, None."""
    if hasattr(array, "__dlpack_device__"):
        return _from_dlpack(array, stream) if array.__dlpack_device__()[0] in (_CUDA, _MANAGED) else None
    return _from_interface(array, stream) if hasattr(array, "__cuda_array_interface__") else None


def device_of(views: list[View]) -> driver.Device:
    """The GPU that holds these arrays, or with none the current one."""
    indices = sorted({view.device for view in views if view.device is not None})
    if len(indices) > 1:
        raise ValueError(f"these arrays lie on several GPUs: {', '.join(map(str, indices))}")
    return driver.device(indices[0] if indices else None)


def _free(device: driver.Device, pointer: int) -> None:
    with device.current():
        driver.start().cuMemFree(pointer)


class DeviceArray:
    """A contiguous array on a GPU. `torch.from_dlpack` and `cupy.from_dlpack` take it without a copy."""

    def __init__(self, shape: tuple[int, ...], dtype: np.dtype[Any], device: driver.Device) -> None:
        self.shape, self.dtype, self.device = shape, dtype, device
        self.nbytes = int(np.prod(shape)) * dtype.itemsize
        with device.current():
            self.pointer = int(driver.call("cuMemAlloc", max(self.nbytes, 1)))
        weakref.finalize(self, _free, device, self.pointer).atexit = False

    @classmethod
    def copy_of(cls, host: NDArray[Any], device: driver.Device) -> "DeviceArray":
        array, dense = cls(host.shape, host.dtype, device), np.ascontiguousarray(host)
        with device.current():
            driver.call("cuMemcpyHtoD", array.pointer, dense.ctypes.data, array.nbytes)
            # A small copy may still be under way, which matters to a stream that does not wait for the default one.
            driver.call("cuStreamSynchronize", LEGACY_STREAM)
        return array

    @property
    def view(self) -> View:
        strides = _dense_strides(self.shape, self.dtype.itemsize)
        return View(self.pointer, self.shape, strides, self.dtype, self.device.index, self)

    def reinterpreted(self, shape: tuple[int, ...], dtype: np.dtype[Any]) -> "DeviceArray":
        """The same memory, which it keeps alive, in another shape and type of the same total size."""
        assert int(np.prod(shape)) * dtype.itemsize == self.nbytes
        twin = copy.copy(self)
        vars(twin).update(shape=shape, dtype=dtype, _owner=self)
        return twin

    def numpy(self) -> NDArray[Any]:
        """A copy on the host."""
        host = np.empty(self.shape, self.dtype)
        with self.device.current():
            driver.call("cuMemcpyDtoH", host.ctypes.data, self.pointer, self.nbytes)
        return host

    def __repr__(self) -> str:
        return f"DeviceArray({np.array2string(self.numpy(), separator=', ')}, dtype={self.dtype})"

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        return {"shape": self.shape, "typestr": self.dtype.str, "data": (self.pointer, False), "version": 3}

    def __dlpack_device__(self) -> tuple[int, int]:
        return _CUDA, self.device.index

    def __dlpack__(
        self, *, stream: object = None, max_version: object = None, dl_device: object = None, copy: bool | None = None
    ) -> object:
        """The work that filled the array is over, so no stream has to wait."""
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("a DeviceArray is shared only in place; `.numpy()` copies it to the host")
        # NumPy writes the capsule and its deleter, and never reads the memory. It knows no GPU and no narrow float.
        code = next((code for code, dtype in _NARROW_FLOATS.items() if dtype == self.dtype), None)
        interface = self.__cuda_array_interface__
        if code:
            interface["typestr"] = f"<u{self.dtype.itemsize}"
        capsule = np.asarray(SimpleNamespace(__array_interface__=interface, owner=self)).__dlpack__()
        tensor = _tensor(capsule)
        tensor.code = code or tensor.code
        tensor.device_type, tensor.device_id = self.__dlpack_device__()
        return capsule
