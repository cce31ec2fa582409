"""The kernel that calls one stub for each element, and the layout of its parameters."""

import math
import struct
from collections.abc import Sequence

from ptxrt import headers
from ptxrt.arrays import View
from ptxrt.elementwise.values import MAX_RANK, dtype, lanes
from ptxrt.emit.call import cpp_statement
from ptxrt.emit.shapes import cpp_constant
from ptxrt.isa.form import Form
from ptxrt.isa.operands import Immediate, Operand, Register
from ptxrt.library import Library

NAME = "each_element"

# Axes are listed from the last to the first, strides count bytes, and a broadcast axis has stride 0.
_PRELUDE = f"""
struct Extent {{ long long count, rank, size[{MAX_RANK}]; }};
struct Input {{ const char* data; long long lane_stride, stride[{MAX_RANK}]; }};

template <class Lane, int Lanes, class T>
__device__ T load_element(const Extent& extent, const Input& input, long long i) {{
  const char* at = input.data;
  for (int axis = 0; axis < extent.rank; i /= extent.size[axis++]) at += i % extent.size[axis] * input.stride[axis];
  Lane lanes[Lanes];
  for (int k = 0; k < Lanes; ++k) lanes[k] = *reinterpret_cast<const Lane*>(at + k * input.lane_stride);
  T value;
  memcpy(&value, lanes, sizeof value);
  return value;
}}
"""


def _types(operand: Operand, namespace: str) -> tuple[str, str]:
    """The C++ types of one lane and of the whole operand."""
    assert isinstance(operand.kind, Register)
    name = dtype(operand).name
    lane = {"bool": "bool", "float32": "float", "float64": "double"}.get(name, f"{namespace}::{name}_t")
    if operand.count:
        return lane, f"{namespace}::vec<{lane}, {operand.count}>"
    return lane, f"{namespace}::b128" if operand.kind.bits == 128 else lane


def source(library: Library, form: Form, immediates: Sequence[float]) -> str:
    """Its parameters are an `Extent`, an `Input` for each operand that is read, and a pointer for each result."""
    inputs, outputs, loads, stores = [], [], [], []
    constants = iter(immediates)
    expressions = {}
    for i, operand in enumerate(form.operands):
        if isinstance(operand.kind, Immediate):
            expressions[operand.name] = cpp_constant(operand.kind, next(constants), library.name)
            continue
        expressions[operand.name] = f"v{i}"
        lane, whole = _types(operand, library.name)
        if operand.direction != "out":
            inputs.append(f"const Input in{i}")
            loads.append(f"auto v{i} = load_element<{lane}, {math.prod(lanes(operand))}, {whole}>(extent, in{i}, i);")
        if operand.direction != "in":
            outputs.append(f"{whole}* out{i}")
            stores.append(f"out{i}[i] = v{i};")
    body = "\n    ".join([*loads, cpp_statement(form, library.name, expressions), *stores])
    return f"""{headers.source(library, [form])}{_PRELUDE}
extern "C" __global__ void {NAME}({", ".join(["const Extent extent", *inputs, *outputs])}) {{
  for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < extent.count; i += gridDim.x * blockDim.x) {{
    {body}
  }}
}}
"""


def _padded(axes: Sequence[int]) -> list[int]:
    return [*reversed(axes), *[0] * (MAX_RANK - len(axes))]


def pack_extent(shape: tuple[int, ...]) -> bytes:
    return struct.pack(f"<{2 + MAX_RANK}q", math.prod(shape), len(shape), *_padded(shape))


def pack_input(operand: Operand, view: View) -> bytes:
    strides = [stride * (size != 1) for size, stride in zip(view.shape, view.strides, strict=True)]
    lane_stride = strides.pop() if lanes(operand) else 0
    return struct.pack(f"<Q{1 + MAX_RANK}q", view.pointer, lane_stride, *_padded(strides))
