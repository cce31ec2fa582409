"""`unroll`, and the constants that a kernel computes. Each program must give in a kernel what it gives in Python."""

import re
from collections import namedtuple

import numpy as np
import pytest
from numba import cuda
from numba.cuda import types
from numba.cuda.core.errors import TypingError

from frontend_support import module_from
from ptxlib import numba as ptx
from ptxlib.numba import unroll
from ptxlib.typed import numba as typed
from ptxrt.frontends.numba import passes
from ptxrt.frontends.numba.intrinsics import helper
from ptxrt.frontends.numba.known import UNKNOWN, item_of
from with_numba import assembled, ptx_of, stored_constants

OUT = (types.int64[::1],)
STAGES, SMALL, WIDE, LUTS, TABLE = 4, np.int8(100), np.uint32(3), (0x96, np.uint8(0xE8)), np.array([[5, 6], [7, 8]])
TILE = namedtuple("Tile", "rows columns")(2, 3)


@helper(lambda context, builder, signature, values: values[0], in_python=int, constants=("value",))
def known(site, value):
    """Compiles only for a compile-time integer."""
    assert isinstance(value, types.IntegerLiteral), value
    return types.int64


def digits(total, start, count=2):
    for i in unroll(start, start + count):
        total = 10 * total + known(i)
    return total


def tile_size(tile, scale=None):
    if scale is None:
        return known(tile.rows * tile.columns)
    return known(tile.rows * scale)


def bounds(x):
    for i in unroll(3):
        x = 10 * x + known(i)
    for i in ptx.unroll(STAGES + 3, 1, -2):
        x = 10 * x + known(i)
    for _ in typed.unroll(2, 2):
        x = -1
    return x + known(i)


def nested(x):
    for i in unroll(3):
        for k in range(2):
            for j in unroll(i, 3):
                x = 3 * x + known(4 * i + j) + k
    return x


def leaving(x):
    total = 0
    for i in unroll(6):
        if i in (0, 3):
            continue
        if i + 2 == x:
            continue
        for j in unroll(3):
            if j * i > x:
                total += 1000 * known(j)
                break
            total += known(j * i)
        else:
            total += 100
        if i > x:
            return total + 10000 * known(i)
    return total


def tuples(x):
    items, at = (), 0
    for i in unroll(6):
        items += (x * i,)
    for i in unroll(len(items) // 2):
        low, high = items[2 * i : 2 * i + 2]
        x = 7 * x + low - high + items[-1 - i] + known(at)
        at += i + 1
    mixed = (x, 2.5, True)
    for i in unroll(3):
        if i != 1 and i < len(mixed):
            x += mixed[i] << 1
    return x


def joins(x):
    same, differs = 1, 1
    for i in unroll(3):
        if x > i:
            same, differs = 2 * same, differs + 1
        else:
            same += same
        x += known(same) * differs
    for _ in range(x % 3):
        same += 1
    return x + same


def arithmetic(x):
    quotient, rest = divmod(-7, STAGES)
    x += known(quotient) + known(rest) + known(max(STAGES, 9) << 3 | 1) + known(~STAGES) + known(abs(1 - STAGES) ** 2)
    x += known(len(TABLE) * TABLE.size)
    for i in unroll(WIDE - 1):
        x = 3 * x + known(LUTS[i]) + known(TABLE[i, 1 - i]) + known(np.int32(i) + WIDE) + known(TILE.columns - i)
    return x


def calls(x):
    for i in unroll(2):
        x = digits(x, 3 * i + 1) + digits(0, start=WIDE, count=i + 1)
    return x + tile_size(TILE) + tile_size(TILE, 5)


PROGRAMS = [bounds, nested, leaving, tuples, joins, arithmetic, calls]
INPUTS = (0, 3, 7)


def as_kernel(program, monkeypatch, inline="never"):
    """Its inputs come from floats, which LLVM folds, and this library does not."""
    for each in (digits, tile_size):
        monkeypatch.setitem(globals(), each.__name__, cuda.jit(device=True, inline=inline)(each))
    function = cuda.jit(device=True, forceinline=True)(program)

    def kernel(out):
        for i in unroll(len(INPUTS)):
            ptx.st_global_b64(ptx.addr(out, i), function(int(float(INPUTS[i]))))

    return kernel


@pytest.mark.slow
@pytest.mark.parametrize(("program", "inline"), [*((each, "never") for each in PROGRAMS), (calls, "always")])
def test_a_program_gives_what_python_gives(program, inline, monkeypatch):
    expected = list(map(program, INPUTS))
    assert stored_constants(ptx_of(as_kernel(program, monkeypatch, inline), OUT)) == expected


@pytest.mark.gpu
@pytest.mark.filterwarnings("ignore:.*(Grid size|Host array)")
@pytest.mark.parametrize("program", [nested, leaving, tuples, joins])
def test_a_program_gives_it_for_inputs_from_memory(program):
    function = cuda.jit(device=True)(program)

    @cuda.jit
    def kernel(values):
        values[cuda.threadIdx.x] = function(values[cuda.threadIdx.x])

    kernel[1, 12](values := np.arange(12))
    assert values.tolist() == list(map(program, range(12)))


@pytest.mark.parametrize("layer", [ptx, typed])
def test_indices_and_numpy_integers_are_immediates(layer):
    choices = (layer.and_b32, layer.or_b32)

    @cuda.jit(device=True)
    def mix(x, lut, form):
        return form(x, x, layer.sreg_laneid(), lut + 0)

    def kernel(out):
        x = out[0]
        for i in layer.unroll(2):
            x = layer.lop3_b32(choices[i](x, out[1]), x, x, lut=2 * i + 1)
            x = mix(mix(x, LUTS[i], layer.lop3_b32), SMALL + SMALL, layer.lop3_b32)
        layer.cp_async_wait_group(STAGES - 1)
        layer.cp_async_wait_group(np.int16(2))
        layer.cluster_dims(WIDE - 1)
        out[0], out[1] = x, len(layer.zeros(WIDE, np.int32)) + cuda.shared.array((WIDE, STAGES // 2), np.int32).size

    text = assembled(kernel, OUT)
    assert re.findall(r"lop3\.b32 .*, (\d+);", text) == ["1", "150", "200", "3", "232", "200"]
    assert re.findall(r"\b(and|or)\.b32 %", text) == ["and", "or"]
    assert re.findall(r"wait_group (\d)", text) == ["3", "2"] and ".reqnctapercluster 2, 1, 1" in text


def test_a_computed_constant_keeps_its_type_and_wraps_as_in_numba():
    def kernel(out):
        ptx.st_global_b64(out, (STAGES << 62) + 1)
        ptx.st_global_b64(out, np.uint8(STAGES + 255))
        ptx.st_global_b64(out, ptx.bitcast(np.int32(-STAGES), np.uint16, 2)[1])
        total = -STAGES
        for _ in range(out[1]):
            total = ptx.ld_global_b64_guarded(total, out, out[2])
        out[0] = total >> 1

    text = ptx_of(kernel, OUT)
    assert stored_constants(text)[:3] == [1, 3, 0xFFFF] and "shr.s64" in text


def test_device_functions_that_are_recursive_or_have_a_signature_take_constants(monkeypatch):
    monkeypatch.setattr(
        "numba.cuda.dispatcher.get_current_device", lambda: type("", (), {"compute_capability": (9, 0)})
    )

    @cuda.jit(device=True)
    def deeper(out, depth):
        if out[depth] == 0:
            return depth
        return deeper(out, depth + 1) + ptx.sreg_laneid()

    fixed = cuda.jit("int64(int64)", device=True)(lambda x: x + ptx.sreg_tid_x())

    def kernel(out):
        out[0] = deeper(out, STAGES - 1) + fixed(STAGES + 1)

    assert "%tid.x" in assembled(kernel, OUT) and len(deeper.overloads) == 1


def test_a_body_so_long_that_its_jumps_take_two_instructions(tmp_path):
    body = "".join(f"        ptx.st_global_b64(out, 100 * i + {line})\n" for line in range(40))
    source = f"from ptxlib import numba as ptx\ndef kernel(out):\n    for i in ptx.unroll(2):\n{body}"
    text = ptx_of(module_from(tmp_path / "kernel.py", source).kernel, OUT)
    assert stored_constants(text) == [*range(40), *range(100, 140)]


@pytest.mark.full
def test_more_branches_in_a_row_than_python_has_frames():
    def kernel(out):
        at = out[1] if out[2] else 0
        for i in unroll(520):
            if out[3] > i:
                ptx.nanosleep_u32(i)
        out[at] = 1

    assert ptx_of(kernel, OUT).count("nanosleep") == 520


def test_an_array_that_the_gpu_can_write_to_is_no_constant():
    class Managed(np.ndarray):
        __cuda_array_interface__ = None

    assert (item_of(TABLE, (1, 0)), item_of(TABLE.view(Managed), (1, 0))) == (7, UNKNOWN)


def test_a_kernel_for_the_debugger_is_unrolled_too():
    def kernel(out):
        for i in unroll(2):
            ptx.cp_async_wait_group(i)

    assert re.findall(r"wait_group (\d)", ptx_of(kernel, OUT, debug=True, opt=False)) == ["0", "1"]


def test_a_kernel_with_no_form_is_left_to_numba(monkeypatch):
    def kernel(out):
        out[0] = STAGES - 1

    monkeypatch.delattr(passes, "rewritten")
    assert "st.global" in ptx_of(kernel, OUT)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("for i in ptx.unroll(a[0]): a[i] = 0", "unroll needs compile-time integers, not a run-time int64; loop over"),
        ("for k in range(2):\n  for i in ptx.unroll(k): a[i] = 0", "unroll needs compile-time integers"),
        ("for i in ptx.unroll(1.5): a[0] = 0", "unroll needs compile-time integers"),
        ("for i in ptx.unroll(0, 4, 0): a[i] = 0", "unroll needs a step other than 0"),
        ("for i in ptx.unroll(): a[i] = 0", "missing a required argument: 'start'"),
        ("for k, i in enumerate(ptx.unroll(2)): a[i] = k", "unroll must stand alone in a `for` statement"),
        ("for i in ptx.unroll(10**9): a[i] = 0", "unroll makes at most 4096 turns in one function"),
        ("for i in ptx.unroll(2): a[i] = cuda.shared.array(4, 'int32')[0]", "a shared array can't be declared in an"),
        ("for i in ptx.unroll(3): a[i] = (a[0], a[1])[i]", "tuple index out of range"),
        ("for i in ptx.unroll(3):\n  if a[i]: break\nptx.cp_async_wait_group(i)", "needs a compile-time integer"),
    ],
)
def test_what_can_not_be_unrolled_is_refused(tmp_path, body, message):
    source = "from numba import cuda\nfrom ptxlib import numba as ptx\ndef kernel(a):\n " + body.replace("\n", "\n ")
    with pytest.raises(TypingError, match=re.escape(message)) as caught:
        ptx_of(module_from(tmp_path / "kernel.py", source).kernel, OUT)
    assert "kernel.py" in str(caught.value)
