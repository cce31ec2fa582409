"""The builders in each Python front end: their bits, their types and their errors."""

import importlib
import re

import pytest

import ptxlib
from frontend_support import module_from
from ptxlib import descriptors
from support import ROOT

WITH_ADDRESSES = ["numba", "numba_cuda_mlir", "cute", "gluon"]
F16 = 'make_tcgen05_mma_f16_descriptor(128, 256, "f32", "bf16", "bf16"{})'
SHARED = "ptx.make_tcgen05_shared_descriptor(ptx.shared_addr(1024), 128)"
WGMMA = "ptx.make_wgmma_descriptor(ptx.shared_addr(1024), 128)"
PRODUCT = "ptx.tcgen05_mma_cta_group_1_kind_f16(ptx.tmem_addr(0), {}, {}, {}, True)"

# In a kernel, late(n) is a variable to the front end, which LLVM then folds. On the host it is n, as an address is.
NUMBERS = [
    F16.format(", transpose_b=True, cta_group=2"),
    'make_tcgen05_mma_mxf8f6f4_descriptor(128, 8, "f32", "e2m1", "e5m2", "ue8m0", a_scale_id=late(3), b_scale_id=1)',
    "make_tcgen05_zero_mask_descriptor(use_span=late(256), skip_span=late(3), first_span_2=late(1), start_count_3=200)",
]
ADDRESSES = [
    "make_wgmma_descriptor(shared(0x1000420), 64, base_offset=late(5))",
    "make_tcgen05_shared_descriptor(shared(0x1040400), 0, leading_bytes=128, stride_bytes=256)",
    "make_tcgen05_shared_split_descriptor(shared(0x460), shared(0x4400))",
    "make_tcgen05_address(tmem(0x40), lane=late(96), column=8)",
]


def compiled(front_end, tmp_path, lines, layer="ptxlib.typed"):
    tools = importlib.import_module(f"with_{front_end}")
    body = "".join(f"    {line}\n" for line in lines)
    body = re.sub(r"late\((\w+)\)", r"(m ^ m | \1)", body)
    body = re.sub(r"\b(shared|tmem)\(", r"ptx.\1_addr(", body)
    module = module_from(tmp_path / "kernel.py", tools.HEAD.format(library=layer) + body + tools.TAIL)
    return tools.compiled(module, "sm_100a", "")


def stored(front_end, tmp_path, calls):
    """What each call gives, as the constant that is left of it in the PTX."""
    unwrapped = [f"{call}.bits()" if front_end == "gluon" or "_address(" in call else call for call in calls]
    lines = [f"store(m, {8 * at}, ptx.{call})" for at, call in enumerate(unwrapped)]
    text = compiled(front_end, tmp_path, lines, "ptxlib")
    constants = dict(re.findall(r"mov\.[bus]\d+\s+(%\w+), (-?\w+);", text))
    stores = re.findall(r"st\.volatile\.global\.b(\d+) .*, (\S+);", text)
    return [int(constants.get(value, value), 0) % 2 ** int(bits) for bits, value in stores]


def on_host(call):
    return eval(call, vars(descriptors) | dict.fromkeys(("late", "shared", "tmem"), int))


@pytest.mark.slow
@pytest.mark.parametrize("front_end", [*WITH_ADDRESSES, "triton"])
def test_a_kernel_makes_the_bits_that_the_host_does(front_end, tmp_path):
    expected = {call: on_host(call) for call in NUMBERS + (ADDRESSES if front_end in WITH_ADDRESSES else [])}
    # A variable that is too large stays within its field.
    mask = "make_tcgen05_zero_mask_descriptor(skip_span=1, use_span=1, start_count_0=late({}))"
    expected[mask.format(0x1FF)] = on_host(mask.format(0xFF))
    if front_end in WITH_ADDRESSES:
        moved = f"advance_descriptor(ptx.advance_descriptor({SHARED}, late(2080)), -32)"
        back = f"advance_descriptor({SHARED}, late(0xFFFFFFE0))"
        expected |= {moved: on_host("make_tcgen05_shared_descriptor(3072, 128)")}
        expected |= {back: on_host("make_tcgen05_shared_descriptor(992, 128)")}
    assert stored(front_end, tmp_path, list(expected)) == list(expected.values())


@pytest.mark.parametrize("front_end", WITH_ADDRESSES)
def test_a_form_takes_its_descriptors_through_a_loop_and_as_bits(front_end, tmp_path):
    lines = [
        f"a = {SHARED}",
        "for _ in range(ptx.sreg_ntid_x()):",
        f"    {PRODUCT.format('a', 'm' if front_end != 'gluon' else 'base', 'ptx.' + F16.format(''))}",
        "    a = ptx.advance_descriptor(a, 32)",
    ]
    assert "tcgen05.mma.cta_group::1.kind::f16" in compiled(front_end, tmp_path, lines)


REFUSED = [
    (PRODUCT.format(WGMMA, SHARED, 0), "`a_desc: b64` needs a tcgen05_shared_descriptor, not .*wgmma_descriptor"),
    (
        PRODUCT.format(SHARED, SHARED, "ptx." + F16.format(", sparse=1")),
        "needs a tcgen05_mma_f16_descriptor cta_group=1,",
    ),
    (PRODUCT.format(SHARED, "shared(0)", 0), "needs a tcgen05_shared_descriptor, not a shared address"),
    (PRODUCT.format(SHARED, "shared(0).bits()", 0), "pass its bits as a uint64"),
    ("ptx." + F16.format("").replace("128", "256"), "M is 64 or 128. It was given cta_group=1, ws=0, m=256"),
    ("ptx." + F16.format("").replace('"bf16"', '"e4m3"'), "`a_type` is f16 or bf16, not 'e4m3'"),
    ("ptx." + F16.format(", sparse=late(1)"), "`sparse` needs a compile-time integer"),
    ("ptx." + F16.format(", saturate=1"), "unexpected keyword argument 'saturate'"),
    ("ptx.make_tcgen05_address(tmem(0), lane=128)", "`lane` is from 0 to 127, not 128"),
    ("ptx.make_tcgen05_address(0, lane=32)", r"`base` needs a tmem address, not 0; tmem_addr\(x\)"),
    (f"ptx.advance_descriptor({SHARED}, 8)", "a multiple of 16 bytes, not 8"),
    (f"ptx.advance_descriptor(ptx.{F16.format('')}, 16)", "needs a wgmma_descriptor or a tcgen05_shared_descriptor"),
]


@pytest.mark.parametrize(
    ("front_end", "line", "message"),
    [("numba", *each) for each in REFUSED] + [(name, *each) for name in WITH_ADDRESSES[1:] for each in REFUSED[:2]],
)
def test_a_mistake_is_refused(front_end, line, message, tmp_path):
    with pytest.raises(Exception, match=message):
        compiled(front_end, tmp_path, [line])


@pytest.mark.parametrize("front_end", ["numba", "numba_cuda_mlir"])
def test_the_array_of_a_swizzled_tile_is_aligned(front_end, tmp_path):
    lines = [
        "tile = cuda.shared.array(4096, np.uint8)",
        "store(m, 0, ptx.make_tcgen05_shared_descriptor(ptx.addr(tile) + 1024, 64))",
    ]
    tools, package = importlib.import_module(f"with_{front_end}"), front_end
    head = f"import numpy as np\nfrom {package} import cuda\n{tools.HEAD.format(library='ptxlib')}"
    module = module_from(tmp_path / "kernel.py", head + "".join(f"    {line}\n" for line in lines))
    assert re.findall(r"\.shared \.align (\d+)", tools.compiled(module, "sm_100a", "")) == ["512"]


def test_gluon_keeps_the_memory_that_a_descriptor_describes(tmp_path):
    """If the first tile were given away once its descriptor is made, the second would take its place."""
    tile = "gl.allocate_shared_memory(gl.uint8, [8192], gl.SwizzledSharedLayout(1, 1, 1, [0]))"
    lines = [f"{name} = ptx.make_tcgen05_shared_descriptor({tile}, 128)" for name in "ab"]
    tools = importlib.import_module("with_gluon")
    body = "".join(f"    {line}\n" for line in [*lines, PRODUCT.format("a", "b", 0)])
    kernel = module_from(tmp_path / "kernel.py", tools.HEAD.format(library="ptxlib.typed") + body).kernel
    assert tools.result_of(kernel, {"base": "u64"}, "sm_100a", num_warps=1).metadata.shared >= 2 * 8192


def test_a_module_lists_documents_and_suggests_its_builders():
    module = ptxlib.typed.numba
    assert {"advance_descriptor", "make_tcgen05_address"} <= set(dir(module))
    assert "lane: from 0 to 127" in module.make_tcgen05_address.__doc__
    with pytest.raises(AttributeError, match="did you mean make_tcgen05_address"):
        _ = module.make_tcgen05_adress


def test_the_snippet_of_the_docs(tmp_path):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/descriptors.md").read_text(), re.DOTALL)
    caller = "multiply(ptx.tmem_addr(m), ptx.shared_addr(m), ptx.shared_addr(m))"
    source = (
        f"{code}\nfrom numba import cuda\nmultiply = cuda.jit(multiply, inline='always')\ndef kernel(m): {caller}\n"
    )
    module = module_from(tmp_path / "kernel.py", source)
    assert "tcgen05.mma" in importlib.import_module("with_numba").compiled(module, "sm_100a", "")
