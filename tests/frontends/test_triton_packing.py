"""Packed forms on tensors of their elements, and the common uses of inline asm against their raw twins."""

import re

import pytest
import triton
import triton.language as tl

import triton_uses
import with_triton
from frontend_support import module_from
from ptxlib.typed import triton as ptx

pytestmark = pytest.mark.filterwarnings("ignore:TRITON_DEFAULT_FP_FUSION")

PRELUDE = """import triton
import triton.language as tl
from {layer} import triton as ptx

@triton.jit
def kernel(p):
    x = tl.load(p + tl.arange(0, {size}))
    h, b = x.to(tl.float16), x.to(tl.bfloat16)
    y = {call}
    tl.static_assert(y.dtype == tl.{dtype} and y.numel == {length})
    tl.store(p.to(tl.pointer_type(tl.{dtype})) + tl.arange(0, y.numel), y)
"""


@pytest.fixture
def compiled(tmp_path):
    def compile_(call, dtype="float32", layer="ptxlib.typed", size=1024, shrinks=1):
        source = PRELUDE.format(call=call, dtype=dtype, layer=layer, size=size, length=size // shrinks)
        return with_triton.assembled(module_from(tmp_path / "kernel.py", source).kernel, {"p": "*fp32"}, "sm_100a")

    return compile_


@pytest.mark.slow
@pytest.mark.parametrize("kernel", triton_uses.USES, ids=lambda kernel: kernel.__name__)
def test_a_common_use_costs_no_more_than_raw_asm(kernel):
    target, *pointers = triton_uses.USES[kernel]
    signature = dict(zip(kernel.arg_names, (*pointers, "constexpr"), strict=True))
    ours, raw = (with_triton.opcodes(kernel, signature, target, {"RAW": raw}) for raw in (False, True))
    # The raw barrier trusts Triton's layout. Ours checks it, which newer releases make up for elsewhere.
    allowed = 5 if kernel is triton_uses.signal_pads and triton.__version__.startswith("3.6.") else 0
    assert 10 < len(ours) <= len(raw) + allowed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "dtype", "shrinks", "instructions"),
    [
        ("ptx.fma_rn_f16x2(h, 0.5, h)", "float16", 1, 4),
        ("ptx.max_bf16x2(a=b, b=0)", "bfloat16", 1, 4),
        ("ptx.add_rn_f32x2(x, x)", "float32", 1, 4),
        ("ptx.cvt_rn_bf16x2_f32(x)", "bfloat16", 1, 4),
        ("ptx.cvt_rn_satfinite_e5m2x2_f16x2(h)", "float8e5", 1, 4),
        ("ptx.cvt_rn_satfinite_e2m3x2_f32(x)", "uint8", 1, 4),
        ("ptx.cvt_rn_f16x2_e2m3x2(x.to(tl.uint8))", "float16", 1, 4),
        ("ptx.cvt_rn_satfinite_e2m1x2_f32(x)", "uint8", 2, 4),
        ("ptx.cvt_rn_satfinite_e2m1x2_f32(x, -x)", "uint8", 1, 8),
    ],
)
@pytest.mark.parametrize("layer", ["ptxlib", "ptxlib.typed"])
def test_a_thread_with_eight_elements_packs_them(compiled, layer, call, dtype, shrinks, instructions):
    spelling = re.match(r"ptx\.(\w+)", call)[1].replace("_", ".")
    assert compiled(call, dtype, layer, shrinks=shrinks).count(f"{spelling} ") == instructions


def test_a_thread_with_one_element_leaves_a_lane_unused(compiled):
    assert compiled("ptx.tanh_approx_f16x2(h)", "float16", size=32).count("tanh.approx.f16x2") == 1
    assert compiled("ptx.cvt_rn_satfinite_e2m1x2_f32(x, x)", "uint8", size=32).count("e2m1x2") == 1


@pytest.mark.parametrize("size", [1, 2])
def test_a_tensor_may_be_shorter_than_a_pack(compiled, size):
    assert compiled("ptx.tanh_approx_f16x2(h)", "float16", size=size).count("tanh.approx.f16x2") == 1
    assert "e4m3x2.f32" in compiled("ptx.cvt_rn_satfinite_e4m3x2_f32(x)", "float8e4nv", size=size)


@pytest.mark.parametrize(
    ("call", "size", "message"),
    [
        ("ptx.add_f16x2(h, b)", 32, "operand `b: f16x2` needs a tensor of float16, or a number .*not a tensor of bf16"),
        ("ptx.add_f16x2(h, x.to(tl.uint32))", 32, "another operand is given by its elements, so all are"),
        ("ptx.add_f16x2(h, 1e9)", 32, "or a number that one can hold, not 1000000000.0"),
        ("ptx.add_f16x2(b, b)", 32, "needs a tuple of 2 float16"),
        ("ptx.neg_f16x2(tl.load(p).to(tl.float16))", 32, "takes its elements in a tensor or a tuple"),
        ("ptx.cvt_rn_satfinite_e2m1x2_f32(x)", 1, "packs 2 neighbours along the last axis, whose length is 1"),
        ("ptx.cvt_rn_f16x2_f32(h)", 32, "takes 2 arguments, or one block of float32 for all, not a block of fp16"),
        ("ptx.add_f32(x)", 32, r"takes 2 arguments \(a, b\), and got 1"),
    ],
)
def test_wrong_elements_are_refused(compiled, call, size, message):
    with pytest.raises(triton.CompilationError, match=message):
        compiled(call, size=size)


def test_the_raw_layer_takes_no_integer_for_a_lane(compiled):
    with pytest.raises(triton.CompilationError, match=r"an integer stands for bits, so write 15360\.0 for that value"):
        compiled("ptx.mul_f16x2(h, 0x3C00)", "float16", "ptxlib")


def test_fp4_has_the_first_of_two_neighbours_in_its_low_half(compiled):
    """Hopper has no FP4, so this reads the PTX. A thread loads its two neighbours at once."""
    text = compiled("ptx.cvt_rn_satfinite_e2m1x2_f32(x)", "uint8", size=256, shrinks=2)
    first, second = re.search(r"ld\.global\.v2\.b32 { (\S+), (\S+) }", text).groups()
    assert re.search(r"e2m1x2\.f32 \w+, (\S+), (\S+);", text).groups() == (second, first)


@triton.jit
def conversions(source, halves, bytes_, back, SIZE: tl.constexpr):
    i = tl.arange(0, SIZE)
    x = tl.load(source + i)
    h = ptx.cvt_rn_f16x2_f32(x)
    tl.store(halves + i, ptx.fma_rn_f16x2(h, 2, -h))
    packed = ptx.cvt_rn_satfinite_e4m3x2_f32(x)
    tl.store(bytes_ + i, packed)
    tl.store(back + i, ptx.cvt_rn_f16x2_e4m3x2(packed))


@triton.jit
def bytes_in_words(source, result):
    i = tl.arange(0, 2048)
    x = tl.load(source + i)
    tl.store(result + i, ptx.mov_b32_pack4(x, 1, x ^ 255, 2))


@pytest.mark.gpu
@pytest.mark.parametrize("size", [1, 2, 32, 256, 2048])
def test_each_element_keeps_its_place(size):
    torch = pytest.importorskip("torch")
    x = torch.randn(size, device="cuda") * 20
    halves, packed, back = (
        torch.zeros(size, device="cuda").to(t) for t in (torch.half, torch.float8_e4m3fn, torch.half)
    )
    conversions[(1,)](x, halves, packed, back, size)
    assert torch.equal(halves, x.half())
    assert torch.equal(packed.half(), x.to(torch.float8_e4m3fn).half())
    assert torch.equal(back, packed.half())


@pytest.mark.gpu
def test_bytes_keep_their_places_in_a_word():
    torch = pytest.importorskip("torch")
    x = torch.randint(0, 256, (2048,), dtype=torch.uint8, device="cuda")
    result = torch.zeros(2048, dtype=torch.int32, device="cuda")
    bytes_in_words[(1,)](x, result)
    assert torch.equal(result, x.int() | 1 << 8 | (x.int() ^ 255) << 16 | 2 << 24)


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["approximate", "half_pairs", "to_fp8", "from_fp8", "dependent_launch"])
def test_a_common_use_gives_what_raw_asm_does(name):
    torch = pytest.importorskip("torch")
    kernel = getattr(triton_uses, name)
    types = {"*fp32": torch.float, "*fp16": torch.half, "*fp8e4nv": torch.float8_e4m3fn}
    source, result = (types[each] for each in triton_uses.USES[kernel][1:])
    x = torch.randn(1024, device="cuda").to(source)
    ours, raw = (torch.full((1024,), fill, device="cuda").to(result) for fill in (7.0, 9.0))
    kernel[(1,)](x, ours, False, launch_pdl=True)
    kernel[(1,)](x, raw, True, launch_pdl=True)
    assert torch.equal(ours.float(), raw.float())


@pytest.mark.gpu
def test_no_rank_passes_the_barrier_before_all_have_come():
    torch = pytest.importorskip("torch")
    flags = torch.zeros((8, 8), dtype=torch.int32, device="cuda")
    pads = torch.tensor([row.data_ptr() for row in flags], device="cuda")
    for _ in range(20):
        arrivals = torch.zeros(16, dtype=torch.int32, device="cuda")
        triton_uses.signal_pads[(8,)](pads, arrivals, False)
        assert arrivals.tolist() == [1] * 8 + [8] * 8 and not flags.any()
