"""What the typed layer takes, and the one error that it gives for each mistake."""

import re

import pytest

from compilers import INCLUDE, errors, every_compiler, nvcc, nvrtc, refusal, side_environment, with_toolkit_headers
from ptxrt.nvrtc import compile_source
from typed_cpp import BF16_MMA, INT_TO_FLOAT, MMA, program, with_halves

WGMMA = "wgmma_mma_async_sync_aligned_m64n16k16_f32_f16_f16"
LISTS = "[[maybe_unused]] unsigned a[4] = {}, b[2] = {}; [[maybe_unused]] float c[4] = {}, sums[8] = {};"
MISTAKES = [
    (f"{MMA}(b, b, c)", "a", "wrong length"),
    (f"{MMA}(a, b, sums)", "c", "wrong length"),
    (f"{MMA}(a, {{1u, 2u, 3u}}, c)", "b", "wrong length"),
    (f"{MMA}(c, b, c)", "a", "another kind of number"),
    (f"{MMA}(a, b, a)", "c", "another kind of number"),
    (f"{MMA}(a, b, to<float>(p))", "c", "regs<N>(p)"),
    (f"{WGMMA}<1, 1, 0, 0>(c, l, l, true)", "d", "wrong length"),
    ("ld_shared_b32(u)", "addr", "shared_addr(x)"),
    ("ld_global_b32(l)", "addr", "takes a pointer"),
    ("st_global_b32(to<const float>(p), f)", "addr", "can't be const"),
    ("st_global_b32(to<float>(p), 1)", "value", "the pointer holds another kind"),
    ("st_global_b32(to<int>(p), f)", "value", "the pointer holds another kind"),
    ("st_global_b32(to<float>(p), u)", "value", "the pointer holds another kind"),
    ("st_global_b32(to<unsigned>(p), f)", "value", "the pointer holds another kind"),
    ("st_global_v4_b32(to<float>(p), {1, 2, 3, 4})", "value", "the pointer holds another kind"),
    ("st_global_v2_b32(to<int>(p), {i, f})", "value", "the pointer holds another kind"),
    ("st_global_v4_b32(to<int>(p), c)", "value", "the pointer holds another kind"),
    ("ld_global_b32_guarded(u, to<float>(p), true)", "value", "the pointer holds another kind"),
    ("red_global_add_u32(to<float>(p), 1)", "addr", "the pointer holds another kind"),
    ("atom_global_add_f32(to<int>(p), f)", "addr", "the pointer holds another kind"),
    ("st_global_b16(p, i)", "value", "wider"),
    ("st_global_b32(p, d)", "value", "size"),
    ("st_global_b32(p, l)", "value", "wider"),
    ("add_f16x2(f, u)", "a", "another kind of number"),
    ("add_f16x2(u, 1)", "b", "another kind of number"),
    ("ex2_approx_f32(i)", "a", "another kind of number"),
    ("ex2_approx_f32(d)", "a", "another kind of number"),
    ("redux_sync_add_u32(f, ~0u)", "a", "another kind of number"),
    ("redux_sync_add_u32(l, ~0u)", "a", "wider"),
    ("selp_b32(f, 0, true)", "b", "stands beside"),
    ("ld_global_b32_guarded(1.0f, p, true)", "value", "takes a variable"),
]
HALF_MISTAKES = [
    ("fma_rn_f16(*to<__half>(p), *to<__nv_bfloat16>(p), *to<__half>(p))", "b"),
    ("fma_rn_f16(*to<__half>(p), short(2), *to<__half>(p))", "b"),
    (f"{BF16_MMA}(*to<__half2[4]>(p), b, c)", "a"),
    (f"{BF16_MMA}(a, {{*to<__half2>(p), u}}, c)", "b"),
    ("add_f16x2(u, ptx::cvt_rn_bf16x2_f32(f, f))", "b"),
    ("st_global_v2_b32(to<__half2>(p), {u, ptx::cvt_rn_bf16x2_f32(f, f)})", "value"),
    ("st_global_v2_b32(to<__half>(p), {f, f})", "value"),
    ("red_global_add_noftz_f16(to<__nv_bfloat16>(p), *to<__half>(p))", "addr"),
]


def names(log, call, operand):
    return re.match(r"\w+", call)[0] in log and f"operand::{operand}," in log.replace(">", ",")


@pytest.mark.slow
@every_compiler
@pytest.mark.parametrize(("call", "operand", "words"), MISTAKES)
def test_one_mistake_is_one_error(compiler, call, operand, words):
    log = refusal(compiler, program(f"{LISTS} ptx::{call};"), "sm_90a")
    [error] = errors(log)
    assert words in error and names(log, call, operand)


@pytest.mark.parametrize(("call", "operand"), HALF_MISTAKES)
def test_one_kind_of_half_is_not_another(call, operand):
    log = refusal(with_halves, nvrtc, f"{LISTS} ptx::{call};")
    [error] = errors(log)
    assert "kind of number" in error and names(log, call, operand)


def test_a_wrong_length_comes_with_both_lengths():
    log = refusal(nvrtc, program(f"{LISTS} ptx::{MMA}(a, b, sums);"), "sm_90a")
    assert "NeededLength=4, GivenLength=8" in log


@every_compiler
def test_a_missing_form_is_one_error_too(compiler):
    [error] = errors(refusal(compiler, program("ptx::elect_sync(~0u);"), "sm_80"))
    assert "elect_sync needs sm_90" in error


@every_compiler
def test_has_guards_a_typed_call(compiler):
    body = "if constexpr (ptx::has::elect_sync) *to<int>(p) = ptx::elect_sync(~0u).first;"
    assert compiler(program(body), "sm_80").log == ""


@every_compiler
def test_a_constant_that_fits_is_a_narrow_integer(compiler):
    body = """__shared__ float tile[64]; constexpr unsigned long stages = 3;
    ptx::mbarrier_arrive_expect_tx_shared_cta_b64(p, sizeof(tile));
    ptx::st_global_b16(to<short>(p), -1);
    ptx::st_global_b8(to<unsigned char>(p), i + 1);
    ptx::mbarrier_init_shared_cta_b64(p, stages * sizeof tile);
    ptx::cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster(tile, p, 16, p, 0b11);"""
    compiled = compiler(program(body), "sm_90a")
    assert compiled.log == "" and "768" in compiled.ptx and "wider" not in compiled.ptx


@pytest.mark.parametrize("count", ["1ull << 32", "l + 1"])
def test_any_other_wide_integer_does_not_build(count):
    log = refusal(
        compile_source, program(f"ptx::mbarrier_init_shared_cta_b64(p, {count});"), "sm_90a", "cubin", [INCLUDE]
    )
    assert "wider_than_its_operand" in log and "mbarrier_init_shared_cta_b64" in log


@with_toolkit_headers
def test_the_types_that_kernels_hold_are_lists(compiler):
    body = f"""
    float4 c = ptx::{MMA}(to<int4>(p)[0], to<uint2>(p)[2], to<float4>(p)[2]);
    c = ptx::{MMA}(*to<__half2[4]>(p), *to<__half[4]>(p), c);
    Quad q = ptx::{MMA}({{u, u, *to<__half2>(p), u}}, {{u, 0}}, c);
    ptx::st_global_v4_b32(to<float4>(p), q);
    ptx::st_global_v4_b32(to<float>(p), {{f, f, c.x, 1.0f}});
    ptx::ld_global_v4_b32_guarded(c, to<float4>(p), i);
    ptx::st_global_v2_b64(p, c);
    ptx::st_global_b128(p, c);"""
    compiled = with_halves(compiler, body)
    assert compiled.log == "" and ".local" not in compiled.ptx and not INT_TO_FLOAT.search(compiled.ptx)


@pytest.mark.slow
@pytest.mark.system("g++")
def test_the_arrays_and_tensors_of_cutlass():
    body = f"""
    auto a = *to<cutlass::Array<cutlass::half_t, 8>>(p);
    auto b = *to<cutlass::Array<cutlass::half_t, 4>>(p);
    cutlass::Array<float, 4> c = ptx::{MMA}(a, b, *to<cutlass::Array<float, 4>>(p));
    a = ptx::ldmatrix_sync_aligned_m8n8_x4_shared_b16(p);
    auto halves = cute::make_tensor<cutlass::half_t>(cute::Shape<cute::_4, cute::_2>());
    cute::fill(halves, cutlass::half_t(f));
    *to<cutlass::Array<float, 4>>(p) = ptx::{MMA}(a, halves(cute::_, 1), c);
    is<cutlass::half_t>(ptx::ld_global_b16(to<cutlass::half_t>(p)));

    auto sums = cute::make_tensor<float>(cute::Shape<cute::_2, cute::_8>());
    cute::clear(sums);
    ptx::wgmma_fence_sync_aligned();
    ptx::{WGMMA}<1, 1, 0, 0>(sums(1, cute::_), l, l, true);
    ptx::wgmma_commit_group_sync_aligned();
    ptx::wgmma_wait_group_sync_aligned<0>();
    ptx::fence_registers(sums(1, cute::_));
    for (int n = 0; n < 8; ++n) to<float>(p)[8 + n] = sums(1, n);"""
    head = "#include <cute/tensor.hpp>\n#include <cutlass/array.h>\n"
    options = f"-I{side_environment('cutlass')}/cutlass_library/source/include", "--expt-relaxed-constexpr"
    compiled = nvcc(program(body, head), "sm_90a", *options)
    results = re.search(r"wgmma\.mma_async\S+ \{(.*?)\}", compiled.ptx)[1].split(", ")
    assert ".local" not in compiled.ptx and len(set(results)) == 8
    fences = re.findall(r"begin inline asm\s*// end inline asm", compiled.ptx)
    assert len(fences) == 8

    wrong = f"ptx::{BF16_MMA}(*to<cutlass::Array<cutlass::half_t, 8>>(p), {{u, u}}, Quad{{}});"
    [error] = errors(refusal(nvcc, program(wrong, head), "sm_90a", *options))
    assert "another kind of number" in error
