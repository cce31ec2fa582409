"""No argument is quietly converted to another value."""

import re

import pytest

from compilers import INCLUDE, every_compiler, kernel, nvcc, nvrtc, refusal
from ptxrt.nvrtc import compile_source

TYPES = """
using namespace ptxlib;
struct alignas(4) Pair { unsigned short a, b; };
enum Color { red };
__device__ void take_shared(shared_addr) {}
template <class Parameter> __device__ void take(Parameter) {}
"""
VALUES = """float f = 0, fs[4] = {}; double d = 0; const int* ci = nullptr;
shared_addr s(0u); cluster_addr c(0u); tmem_addr t(0u);"""
ACCEPTED = [
    *(("b32", value) for value in ("1", "1u", "short(-1)", "true", "f", "Pair{}", "red")),
    *(("b64", value) for value in ("-1", "1L", "1ULL", "d", "p")),
    ("b128", "vec<float, 4>{}"),
    ("u32", "1"),
    ("f64", "f"),
    ("packed32", "Pair{}"),
    ("pred", "1"),
    ("const_global<4>", "ci"),
    ("shared<4>", "p"),
    ("shared<4>", "s + 16"),
    *(("cluster<4>", value) for value in ("p", "s", "c")),
    ("tmem<1>", "t + 1"),
    *(("list<arg::b32, 4>", value) for value in ("fs", "vec<int, 4>{}", "{1, 2u, f, Pair{}}", "regs<4>(p)")),
    ("list<arg::s32, 1>", "{1}"),
    ("inout<arg::f32, 2>", "regs<2>(fs + 2)"),
    ("inout<arg::b32>", "f"),
]
REFUSED = [
    ("b32", "1L", "wider"),
    ("b16", "1", "wider"),
    ("b32", "d", "size"),
    ("b64", "f", "size"),
    ("u32", "f", "takes an integer"),
    ("f32", "d", "takes a float"),
    ("f32", "1", "takes a float"),
    ("packed32", "short(1)", "size"),
    ("pred", "f", "predicate"),
    ("global<4>", "ci", "const"),
    ("global<4>", "1ULL", "pointer"),
    ("generic<4>", "s", "pointer"),
    ("generic<4>", "c", "pointer"),
    ("shared<4>", "ci", "const"),
    ("shared<4>", "1u", "kind of address"),
    ("shared<4>", "c", "kind of address"),
    ("shared<4>", "t", "kind of address"),
    ("tmem<1>", "p", "kind of address"),
    ("list<arg::b32, 2>", "fs", "length"),
    ("list<arg::b32, 2>", "{1, 2, 3}", "length"),
    ("list<arg::u32, 4>", "fs", "takes an integer"),
    ("inout<arg::f32, 2>", "fs", "length"),
    ("inout<arg::f32, 2>", "vec<float, 2>{}", "temporary"),
    ("inout<arg::f32>", "*p", "own size and kind"),
    ("inout<arg::b32>", "*ci", "const"),
]


def passing(*pairs):
    calls = "".join(f"take<arg::{parameter}>({value});" for parameter, value in pairs)
    unused = "(void)f; (void)fs; (void)d; (void)ci; (void)s; (void)c; (void)t; (void)p;"
    return f"#include <ptxlib/core.cuh>\n{TYPES}" + kernel(f"{VALUES} {unused} {calls}")


@every_compiler
def test_what_is_accepted(compiler):
    assert "error" not in compiler(passing(*ACCEPTED), "sm_90").log


@pytest.mark.parametrize(("parameter", "value", "words"), REFUSED)
def test_what_is_refused(parameter, value, words):
    assert re.search(f'failed with "ptxlib: [^"]*{words}', refusal(nvrtc, passing((parameter, value)), "sm_90"))


@pytest.mark.parametrize("value", ["c", "0u"])
def test_nothing_converts_back_to_a_shared_address(value):
    assert "no suitable" in refusal(nvrtc, passing().replace("(void)p;", f"take_shared({value});"), "sm_90")


@every_compiler
def test_a_negative_integer_has_one_value_whatever_its_type(compiler):
    body = "".join(f"ptxlib::st_global_b64(p, {value});" for value in ("-2", "-2L", "-2LL", "short(-2)"))
    ptx = compiler(kernel(body, "st_global"), "sm_80").ptx
    assert set(re.findall(r"mov\.[ub]64\s+%rd\d+, (-?\d+);", ptx)) == {"-2"}


@every_compiler
def test_floats_travel_by_their_bits(compiler):
    body = "ptxlib::st_global_b32(p, x); p[1] = ptxlib::as<float>(ptxlib::ld_global_b32(p + 2));"
    ptx = compiler(kernel(body, "st_global", "ld_global", parameters="float* p, float x"), "sm_80").ptx
    assert "st.global.b32" in ptx and not re.search(r"\bcvt\.", ptx)


@pytest.mark.slow
@pytest.mark.system("g++")
def test_the_toolkits_halves_pass_by_their_bits():
    body = "p[0] = ptxlib::as<__half2>(ptxlib::add_f16x2(p[1], p[2]));"
    compiled = nvcc("#include <cuda_fp16.h>\n" + kernel(body, "half", parameters="__half2* p"), "sm_80")
    assert compiled.log == "" and "add.f16x2" in compiled.ptx


def test_part_of_an_array_is_a_register_list_without_a_copy(hard_cases):
    source = """#include <ptxlib/wgmma.cuh>\n#include <hard/hard_cases.cuh>
    __global__ void k(float* p, unsigned long a, int n) {
      float sums[64] = {};
      ptxlib::fence_registers(sums);
      for (int i = 0; i < n; ++i) {
        ptxlib::wgmma_fence_sync_aligned();
        hard::wgmma_mma_async_sync_aligned_m64n64k16_f32_f16_f16<1, 1, 0, 0>(ptxlib::regs<32>(sums + 32), a, a, i);
        ptxlib::wgmma_commit_group_sync_aligned();
      }
      ptxlib::wgmma_wait_group_sync_aligned<0>();
      ptxlib::fence_registers(sums);
      for (int i = 0; i < 64; ++i) p[i] = sums[i];
    }"""
    compiled = compile_source(source, "sm_90a", options=[INCLUDE, f"-I{hard_cases.root}/generated/include"])
    assert compiled.log == "" and ".local" not in compiled.ptx


def test_two_libraries_take_each_others_addresses_and_lists(hard_cases):
    body = """ptxlib::st_global_v4_b32(p, hard::ld_global_v4_b32(p));
    hard::mbarrier_try_wait_parity_shared_cta_b64_loop(ptxlib::shared_addr(*p) + 8, 0);"""
    source = "#include <hard/hard_cases.cuh>\n" + kernel(body, "st_global")
    assert nvrtc(source, "sm_90", f"-I{hard_cases.root}/generated/include").log == ""
