"""ptxlib.cache: what each call emits, what it refuses, and what it does on a GPU."""

import re

import numpy as np
import pytest
from numba import cuda
from numba.cuda import types
from numba.cuda.core.errors import TypingError

from cache_cases import LOADS, SIZES, STORES, accesses, spelling
from ptxlib import cache
from ptxlib import numba as ptx
from support import ROOT
from with_numba import assembled

FLOATS = types.float32[::1]


def kernel(*lines):
    scope = {"cache": cache, "cuda": cuda, "np": np, "ptx": ptx}
    exec("def kernel(to, a):\n" + "".join(f"    {line}\n" for line in lines), scope)
    return scope["kernel"]


def options(case):
    return "".join(f", cache.{each}" for each in case[:3] if each) + ", policy" * case[3]


def copies(count, step=1):
    """Copies `count` elements at a time with the kinds of load and of store. `step` skips some."""
    pairs = [(load, STORES[at % len(STORES)]) for at, load in enumerate(LOADS)][::step]
    lines = ["policy = cache.l2_policy(cache.evict_last, 0.5)"]
    for at, (load, store) in enumerate(pairs):
        value = f"cache.load_aligned(a, {at * count}, {count}{options(load)})"
        lines.append(f"cache.store_aligned(to, {at * count}, {value}{options(store)})")
    return kernel(*lines), pairs


def from_the_page():
    scope = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/cache.md").read_text(), re.DOTALL)[1], scope)
    return scope["scale"]


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_combinations_emit_their_own_instruction(size):
    function, pairs = copies(size, step=1 if size == 16 else 7)
    text = assembled(function, (types.uint8[::1],) * 2)
    expected = [each for load, store in pairs for each in (spelling("ld", load, size), spelling("st", store, size))]
    assert sorted(accesses(text)) == sorted(expected)
    assert ".local" not in text


@pytest.mark.parametrize(("dtype", "width"), [("boolean", 8), ("int8", 8), ("float16", 16), ("float64", 64)])
def test_an_element_moves_by_its_bits(dtype, width):
    function = kernel("cache.store(to, (1, 2), cache.load(a, (3, 4), cache.evict_first), cache.release)")
    text = assembled(function, (getattr(types, dtype)[:, :],) * 2, "sm_80")
    assert accesses(text) == [f"ld.global.L1::evict_first.b{width}", f"st.release.sys.global.b{width}"]
    assert not re.search(r"\.local|cvt\.\S*f\d\d", text)


def test_policies_pass_between_the_layer_and_the_forms():
    function = kernel(
        "x = ptx.ld_global_L2_cache_hint_b32(a, cache.l2_policy(cache.evict_first))",
        "cache.store(to, 0, x, cache.l2_policy(ptx.createpolicy_range_global_L2_evict_last_b64(a, 64, 128)))",
    )
    text = assembled(function, (FLOATS, FLOATS), "sm_80")
    made = re.findall(r"createpolicy\.(\S+) (%\w+)", text)
    assert [name for name, _ in made] == ["fractional.L2::evict_first.b64", "range.global.L2::evict_last.b64"]
    assert re.findall(r"cache_hint.*, (%\w+);", text) == [register for _, register in made]


@pytest.mark.parametrize(
    ("line", "kind", "message"),
    [
        ("cache.load(a, 0)", types.complex64[::1], "aligned to less than its size"),
        ("cache.load_aligned(a, 0, 4)", types.float32[:], "C-contiguous"),
        ("cache.load_aligned(a, 0, 3)", FLOATS, "1, 2, 4, 8 or 16 bytes"),
        ("cache.load_aligned(a, 0, len(a))", FLOATS, "compile-time count"),
        ("cache.load(a, 0)", types.float32[:, ::1], "each of the 2 dimensions"),
        ("cache.load(a, 0, np.uint64(1))", FLOATS, "an option is"),
        ("cache.load(a, 0, cache.evict_first, cache.evict_last)", FLOATS, "at most one hint"),
        ("cache.load(a, 0, cache.gpu)", FLOATS, "a scope needs an ordering"),
        ("cache.load(a, 0, cache.release)", FLOATS, "not release"),
        ("cache.load(a, 0, cache.acquire, cache.cluster)", FLOATS, "needs sm_90"),
        ("cache.load(cuda.shared.array(4, np.float32), 0)", FLOATS, "this is a shared array"),
        ("cache.store(a, 0, 1.0)", FLOATS.copy(readonly=True), "read-only"),
        ("cache.store(a, 0, (1.0, 2.0))", FLOATS, "can't hold"),
        ("cache.store_aligned(a, 0, 1.0)", FLOATS, "needs a tuple"),
        ("cache.l2_policy(cache.no_allocate)", FLOATS, "an L2 priority is"),
    ],
)
def test_refusals(line, kind, message):
    with pytest.raises(TypingError, match=message):
        assembled(kernel(line), (kind, kind), "sm_80")


def test_the_page_compiles():
    emitted = accesses(assembled(from_the_page().py_func, (FLOATS,) * 3, "sm_80"))
    assert {"ld.global.L1::evict_first.v4.b32", "st.global.L1::no_allocate.v4.b32"} < set(emitted)


@pytest.mark.gpu
def test_the_page_is_right_at_an_uneven_size():
    values, factors = np.random.default_rng(0).random((2, 4099), np.float32)
    out = cuda.to_device(np.zeros_like(values))
    from_the_page()[256, 32](out, cuda.to_device(values), cuda.to_device(factors))
    assert (out.copy_to_host() == values * factors[np.arange(4099) // 4 * 4 % 1024]).all()


@pytest.mark.gpu
@pytest.mark.filterwarnings("ignore:.*Grid size")
@pytest.mark.parametrize(("dtype", "count"), [("i1", 1), ("f2", 1), ("u1", 4), ("c8", 1), ("f4", 4), ("f8", 2)])
def test_combinations_move_their_values(dtype, count):
    function, pairs = copies(count, step=3)
    size = len(pairs) * count * np.dtype(dtype).itemsize
    given = np.random.default_rng(0).integers(1, 256, size + 32, np.uint8).view(dtype)
    to = cuda.to_device(np.zeros_like(given))
    cuda.jit(function)[1, 1](to, cuda.to_device(given))
    assert to.copy_to_host().tobytes() == given.tobytes()[:size] + bytes(32)
