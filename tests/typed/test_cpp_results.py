"""In the typed layer a result keeps its meaning, and is never converted to a float by its value."""

import re

import pytest

from compilers import errors, every_compiler, nvrtc, refusal, toolkit_includes, with_toolkit_headers
from typed_cpp import INT_TO_FLOAT, MMA, program, with_halves

TYPES = {
    "ld_volatile_global_b32(to<float>(p))": "float",
    "ld_volatile_global_b32(to<volatile float>(p))": "float",
    "ld_global_b32(to<const int>(p))": "int",
    "ld_global_b8(to<signed char>(p))": "signed char",
    "ld_global_b8(to<bool>(p))": "bool",
    "ld_global_b64(to<double>(p))": "double",
    "ld_global_b64(to<float*>(p))": "float*",
    "ld_global_b64(to<Mixed>(p))": "Mixed",
    "ld_global_v4_b32(to<Quad>(p))": "Quad",
    "ld_global_b128(to<Quad>(p))": "Quad",
    "ld_global_v4_b32(to<float>(p))[3]": "float",
    "ld_global_b64(to<float>(p))[1]": "float",
    "ld_shared_b32(*to<float[8][8]>(p))": "float",
    "atom_global_exch_b32(to<float>(p), f)": "float",
    "atom_global_cas_b64(to<double>(p), d, d)": "double",
    "atom_global_add_u32(to<int>(p), i)": "int",
    "atom_global_add_f32(p, f)": "float",
    "shfl_sync_bfly_b32(f, 1, 31, ~0u)": "float",
    "shfl_sync_bfly_b32(i, 1, 31, ~0u)": "int",
    "shfl_sync_bfly_b32(short(i), 1, 31, ~0u)": "short",
    "shfl_sync_up_b32_pred(f, 1, 0, ~0u).first": "float",
    "shfl_sync_up_b32_pred(f, 1, 0, ~0u).second": "bool",
    "selp_b32(f, 2.0f, i)": "float",
    "selp_b64(i, l, i)": "long long",
    "mapa_u64(to<const float>(p), 1)": "const float*",
    "mapa_shared_cluster_u32(to<float>(p), 1)": "ptxlib::cluster_addr",
    "vote_sync_ballot_b32(i, ~0u)": "unsigned",
    "popc_b32(u)": "unsigned",
    "sreg_laneid()": "unsigned",
    "redux_sync_max_s32(i, ~0u)": "int",
    "ex2_approx_f32(f)": "float",
}
TOOLKIT_TYPES = {
    "ld_global_v4_b32(to<float4>(p))": "float4",
    "ld_global_v2_b32(to<const uint2>(p))": "uint2",
    "ld_global_b32(to<__half2>(p))": "__half2",
    "ld_global_b16(to<__nv_bfloat16>(p))": "__nv_bfloat16",
    "ld_global_v4_b32(to<__half>(p))[7]": "__half",
    "shfl_sync_idx_b32(*to<__half2>(p), 0, 31, ~0u)": "__half2",
    "cvt_rn_f16_f32(1.5f)": "__half",
    "cvt_rn_bf16x2_f32(f, f)": "__nv_bfloat162",
    "tanh_approx_bf16(*to<__nv_bfloat16>(p))": "__nv_bfloat16",
    "add_f16x2(u, *to<__half2>(p))": "__half2",
    "atom_global_add_noftz_f16(to<__half>(p), __half(f))": "__half",
}
BY_BITS = """
auto r = ptx::ldmatrix_sync_aligned_m8n8_x4_shared_b16(p);
float first = r[0];
Quad all = r;
unsigned* words = to<unsigned>(p);
words[1] = r[1];
to<int>(p)[2] = r[2];
to<float>(p)[3] = ptx::prmt_b32(f, first, 0x5410);
to<float>(p)[4] = ptx::ld_global_b32(p);
to<Quad>(p)[2] = all;
words[5] = (ptx::prmt_b32(u, u, 0x0123) >> 8 & 0xff) + (r[3] == 7) + (r[2] ^ r[3]);
words[6] |= r[3];
to<float>(p)[7] = ptx::cvt_rna_tf32_f32(f);
ptx::st_global_v4_b32(p, r);
words[7] = ptx::add_u32(ptx::shfl_sync_idx_b32(u, r[0], 31, ~0u), r[1]);
if (r[0] && !r[1]) r[2] >>= 4;
ptxlib::st_global_b32(p, r[2]);
auto low = ptx::cvt_rn_satfinite_e4m3x2_f32(f, first), high = ptx::cvt_rn_satfinite_e4m3x2_f32(first, f);
words[8] = ptx::mov_b32_pack(low, high);
words[9] = (low | high << 16) + unsigned(low);
"""


def asserting(types):
    return "\n".join(f"is<{expected}>(ptx::{call});" for call, expected in types.items())


@every_compiler
def test_what_each_call_gives(compiler):
    compiled = compiler(program(asserting(TYPES)), "sm_90a")
    assert compiled.log == "" and not INT_TO_FLOAT.search(compiled.ptx)


@with_toolkit_headers
def test_the_toolkits_own_types(compiler):
    assert with_halves(compiler, asserting(TOOLKIT_TYPES)).log == ""


def test_the_test_of_a_type_can_fail():
    assert "another type" in refusal(nvrtc, program(asserting({"popc_b32(u)": "int"})), "sm_90a")


@every_compiler
def test_unknown_bits_go_to_any_type_of_their_size(compiler):
    compiled = compiler(program(BY_BITS), "sm_90a")
    assert compiled.log == "" and not INT_TO_FLOAT.search(compiled.ptx) and ".local" not in compiled.ptx


@with_toolkit_headers
def test_unknown_bits_go_to_halves_and_feed_an_mma(compiler):
    body = f"""
    auto a = ptx::ldmatrix_sync_aligned_m8n8_x4_shared_b16(p);
    auto b = ptx::ldmatrix_sync_aligned_m8n8_x2_shared_b16(p);
    __half2 pair = a[0];
    to<__half2>(p)[0] = pair;
    to<__half2>(p)[1] = a[1];
    to<__nv_bfloat162>(p)[2] = a[2];
    to<__half>(p)[8] = ptx::as<__half>(ptx::ld_global_b16(p));
    __half half = ptx::ld_global_b16(p);
    to<__half>(p)[9] = half;
    to<uint4>(p)[3] = a;
    to<float4>(p)[4] = ptx::{MMA}(a, b, to<float4>(p)[5]);"""
    compiled = with_halves(compiler, body)
    assert compiled.log == "" and "cvt.r" not in compiled.ptx


@every_compiler
@pytest.mark.parametrize(
    "line",
    [
        "f += ptx::ld_global_b32(p);",
        "f = f * ptx::prmt_b32(f, f, 0x3210);",
        "d = ptx::ld_global_b32(p);",
        "f = ptx::ld_global_b16(p);",
        "f = ptx::cvt_rn_f16x2_f32(f, f);",
        "f = ptx::cvt_rn_f16_f32(f);",
        "f = i ? ptx::ld_global_b32(p) : 0;",
        "f = i ? -1 : ptx::ld_global_b32(p);",
        "f = i ? ptx::prmt_b32(f, f, u) : u;",
        "i = ptx::cvt_rn_satfinite_e4m3x2_f32(f, f);",
    ],
)
def test_bits_never_become_a_number_by_their_value(compiler, line):
    assert "error" in refusal(compiler, program(f"{line} *to<double>(p) = f + d + i;"), "sm_90a")


@with_toolkit_headers
@pytest.mark.parametrize("line", ["__half h = ptx::ld_global_b32(p);", "__half h(ptx::ld_global_b32(p));"])
def test_nor_do_they_become_a_half(compiler, line):
    assert "error" in refusal(with_halves, compiler, f"{line} *to<__half>(p) = h;")


@with_toolkit_headers
@pytest.mark.parametrize("narrow", ["__nv_fp8_e4m3", "__half"])
def test_nor_does_a_cast_convert_packed_floats(compiler, narrow):
    body = f"*to<{narrow}>(p) = ({narrow})ptx::cvt_rn_satfinite_e4m3x2_f32(0.f, f);"
    assert "error" in refusal(compiler, program(body, "#include <cuda_fp8.h>\n"), "sm_90a", *toolkit_includes())


@with_toolkit_headers
def test_one_header_of_halves_is_enough(compiler):
    body = "*to<__half>(p) = static_cast<__half>(ptx::ld_global_b16(p));"
    compiled = compiler(program(body, "#include <cuda_fp16.h>\n"), "sm_90a", *toolkit_includes())
    assert compiled.log == "" and not INT_TO_FLOAT.search(compiled.ptx)


@every_compiler
def test_arithmetic_on_bits_is_one_error_with_the_fix(compiler):
    [error] = errors(refusal(compiler, program("*to<int>(p) = ptx::lop3_b32<0x96>(u, u, i) + 1;"), "sm_90a"))
    assert "as<T>(result)" in error


def test_narrow_bits_equal_their_signed_value():
    body = "auto r = ptx::as<decltype(ptx::ld_global_b16(p))>(short(-1)); *to<int>(p) = 10 + (r == -1) + (65535 == r);"
    assert re.search(r"[ ,]12;", nvrtc(program(body), "sm_90a").ptx)


def test_packed_integers_have_the_bitwise_operators():
    assert nvrtc(program("*to<unsigned>(p) = ptx::add_u16x2(u, u) >> 16;"), "sm_90a").log == ""
