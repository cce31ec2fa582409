"""What Numba refuses, and what reaches its IR."""

import re

import numpy as np
import pytest
from numba import cuda
from numba.cuda import types
from numba.cuda.core.errors import TypingError
from numba.cuda.cudadrv import nvvm
from numba.cuda.extending import overload

import with_numba
from frontend_support import module_from, python
from ptxlib import numba as ptx
from ptxrt.frontends.numba import site
from support import ROOT

ARGUMENTS = (types.float32[::1], types.int32, types.float16[::1])
PRELUDE = """import numpy as np
from numba import cuda
from ptxlib import numba as ptx

LUT, HALF, TABLE = 0x96, 0.5, np.arange(4)

def kernel(a, n, h):
    s, x = cuda.shared.array((4, 4), np.float32), a[0]
    {}
"""
MMA = "ptx.mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32"
NOT_GLOBAL = "ld_global_b32: operand `addr: const global align 4` needs a global address, not a "


@pytest.fixture
def kernel(tmp_path):
    return lambda body: module_from(tmp_path / "kernel.py", PRELUDE.format(body.replace("\n", "\n    "))).kernel


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("ptx.mul_wide_u32(x, 1)", "mul_wide_u32: operand `a: u32` needs an integer, not float32"),
        ("ptx.mov_b32(x * 2.0)", "mov_b32: operand `a: b32` needs an integer, or a 32-bit float, not float64"),
        ("ptx.mov_b32(h[0])", "needs an integer, or a 32-bit float, not float16"),
        ("ptx.add_bf16(h[0], 0)", "needs a bfloat16, or its bits in an integer, not float16"),
        ("ptx.copysign_f32(x, x * 2.0)", "operand `magnitude: f32` needs a float32, not float64"),
        ("ptx.copysign_f32(x, 1)", "needs a float32, not 1"),
        ("v = 0\nfor k in range(n):\n    v = ptx.mul_wide_u32(k, k)\nptx.mov_b64(v)", "Numba made of an integer"),
        ("ptx.selp_b32(1, 2, x)", "needs a bool or an integer, not float32"),
        ("ptx.lop3_b32(n, n, n, n)", "operand `lut: imm 0..255` needs a compile-time integer in 0..255, not a run-"),
        ("ptx.lop3_b32(n, n, n, 256)", "needs an integer in 0..255, not 256"),
        ("k = 0\nwhile k < n:\n    ptx.lop3_b32(n, n, n, k)\n    k += 1", "needs a compile-time integer"),
        ("ptx.lop3_b32(n, n, n)", "lop3_b32 takes 4 arguments (a, b, c, lut), and got 3"),
        (f"{MMA}((n, n, n), (n, n), (x, x, x, x))", "operand `a: f16x2 x 4` needs a tuple of 4, not a tuple of 3"),
        (f"{MMA}((n, n, n, n), (n, n), (x, x, n, x))", "needs a float32 at index 2, not a run-time int32"),
        ("ptx.st_global_b128(a, n)", "needs a tuple of 2 64-bit halves, low first"),
        ("ptx.ld_shared_b32(ptx.addr(a, n))", "`addr: const shared align 4` needs a shared address, not a global"),
        ("ptx.ld_shared_b32(a[n:])", "needs a shared address, not a global array"),
        ("ptx.ld_global_b32(ptx.addr(s, n, n) + 4)", f"{NOT_GLOBAL}shared address"),
        ("ptx.ld_global_b32(ptx.addr(s[n].view(np.int32)[1:], n))", f"{NOT_GLOBAL}shared address"),
        ("r = s[0]\nfor k in range(n):\n    r = r[1:]\nptx.ld_global_b32(r)", f"{NOT_GLOBAL}shared array"),
        ("r = s[0]\nfor k in range(n):\n    ptx.ld_global_b32(r)\n    r = r.view(np.float32)", f"{NOT_GLOBAL}shared"),
        ("ptx.ld_global_b32(cuda.local.array(2, np.int32))", f"{NOT_GLOBAL}local array"),
        ("ptx.ld_global_b32(addr=TABLE)", f"{NOT_GLOBAL}constant array"),
        ("ptx.ld_global_b32(n)", f"{NOT_GLOBAL}run-time int32"),
        ("ptx.ld_b32(ptx.cluster_addr(n))", "needs a generic address, not a cluster address"),
        ("ptx.ld_shared_b32(ptx.mapa_shared_cluster_u32(s, 0))", "needs a shared address, not a cluster address"),
        ("ptx.shared_addr(a)", "shared_addr needs an integer or a shared address, not a global address"),
        ("ptx.addr(a, n, n)", "addr needs at most 1 integer indices"),
        ("ptx.addr(a, x)", "addr needs at most 1 integer indices"),
        ("ptx.bitcast(x, np.uint16)", "bitcast needs equal sizes, and float32 has 32 bits where uint16 has 16"),
        ("ptx.zeros(n, np.float32)", "zeros needs a compile-time count"),
        ("ptx.fence_registers(a)", "fence_registers needs an integer, a float or a tuple of them"),
        ("ptx.tcgen05_fence_before_thread_sync()", "is not available on sm_90a: it needs sm_100a"),
    ],
)
def test_a_wrong_call_names_the_form_the_operand_and_the_need(kernel, body, message):
    with pytest.raises(TypingError, match=re.escape(message)) as caught:
        with_numba.assembled(kernel(body), ARGUMENTS)
    assert "kernel.py" in str(caught.value)


@pytest.mark.parametrize("module", ["ptxlib.numba", "ptxlib.typed.numba"])
@pytest.mark.parametrize(("name", "rest"), [("form", "('mov.b32')(n)"), ("layout", f"('{MMA[4:]}', 'd').row(n, 0)")])
@pytest.mark.parametrize("owner", ["ptx.", ""])
def test_a_look_up_inside_a_kernel_says_to_move_it_out(tmp_path, module, name, rest, owner):
    imports = f"import {module} as ptx\nfrom {module} import {name}\n"
    source = f"{imports}def kernel(a, n, h):\n    a[0] = {owner}{name}{rest}\n"
    with pytest.raises(TypingError, match=f"`{name}` runs in Python.* Call it outside the kernel") as caught:
        with_numba.ptx_of(module_from(tmp_path / "kernel.py", source).kernel, ARGUMENTS)
    assert 'kernel.py", line 4' in str(caught.value)


def test_the_target_is_the_one_asked_for(kernel):
    fence = kernel("ptx.wgmma_fence_sync_aligned()")
    assert "wgmma.fence" in with_numba.assembled(fence, ARGUMENTS, "sm_90a")
    with pytest.raises(TypingError, match="wgmma_fence_sync_aligned is not available on sm_90: it needs sm_90a"):
        with_numba.assembled(fence, ARGUMENTS, "sm_90")


def test_the_ptx_version_is_that_of_the_compiler(kernel, monkeypatch):
    load = kernel("ptx.ld_global_b128(a)")
    assert ".version {}.{}\n".format(*site.ptx_version("compute_90a")) in with_numba.assembled(load, ARGUMENTS)
    monkeypatch.setattr(site, "ptx_version", lambda architecture: (8, 0))
    with pytest.raises(TypingError, match=r"needs PTX 8\.3 on sm_90a, and this compiler emits PTX 8\.0"):
        with_numba.assembled(load, ARGUMENTS)


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("mov_b32(n)", ("", "=r,r", "nounwind readnone")),
        ("ld_global_nc_b32_invariant(a)", ("", "=r,l", "nounwind readnone")),
        ("sreg_clock()", ("sideeffect", "=r", "nounwind")),
        ("ld_global_b32(a)", ("sideeffect", "=r,l,~{memory}", "nounwind")),
        ("ld_global_b32_guarded(n, a, n)", ("sideeffect", "=r,l,r,0,~{memory}", "nounwind")),
        ("fence_proxy_async()", ("sideeffect", "~{memory}", "nounwind")),
        ("add_cc_u32(n, n)", ("", "=&r,=&r,r,r", "nounwind readnone")),
        ("redux_sync_add_u32(n, -1)", ("sideeffect", "=r,r,r", "convergent nounwind")),
        ("wgmma_wait_group_sync_aligned(0)", ("sideeffect", "~{memory}", "convergent nounwind")),
        ("fence_registers(x)", ("sideeffect", "=f,0,~{memory}", "nounwind")),
    ],
)
def test_the_ir_says_what_the_form_says(kernel, monkeypatch, call, expected):
    modules, compile_ir = [], nvvm.compile_ir
    monkeypatch.setattr(nvvm, "compile_ir", lambda ir, **options: modules.append(ir) or compile_ir(ir, **options))
    with_numba.assembled(kernel(f"ptx.{call}"), ARGUMENTS)
    [found] = re.findall(r' asm (sideeffect)? ?"[^"]*", "([^"]*)"\s*\(.*\) ([a-z ]+)$', modules[-1][0], re.MULTILINE)
    assert (*found[:2], " ".join(sorted(found[2].split()))) == expected


def test_constants_and_bits_pass_unconverted(kernel):
    body = f"""bits = ptx.lop3_b32(x, ptx.bitcast((h[0], h[1]), np.uint32), ptx.copysign_f32(HALF, -2.0), LUT)
a[1] = {MMA}((bits, 1, n + 1, x), (n, n), (0.0, 0.0, HALF, x))[0]
a[2] = ptx.ld_global_b32_guarded(x, a, n > 3)"""
    text = with_numba.assembled(kernel(body), ARGUMENTS)
    assert re.search(r"lop3\.b32 .*, 150;", text)
    assert "0f3F000000" in text and "cvt." not in text


def test_an_immediate_may_be_a_closure_constant_and_a_form_may_be_chosen_outside():
    def made(spelling, lut):
        form = ptx.form(spelling)

        def kernel(a, n, h):
            a[0] = form(n, n, n, lut)

        return kernel

    assert re.search(r"lop3\.b32 .*, 232;", with_numba.assembled(made("lop3.b32", 0xE8), ARGUMENTS))


def test_an_array_of_no_fixed_space_is_a_generic_address(kernel):
    text = with_numba.assembled(kernel("r = a if n else s[0]\na[1] = ptx.ld_b32(ptx.addr(r, n))"), ARGUMENTS)
    assert "cvta.shared" in text and "ld.b32" in text


def test_an_address_keeps_its_space_in_a_device_function():
    @cuda.jit(device=True)
    def both(array, address):
        return ptx.ld_shared_b32(ptx.addr(array, 1)) + ptx.ld_shared_b32(address)

    def right(a, n, h):
        shared = cuda.shared.array(4, np.float32)
        a[0] = both(shared, ptx.addr(shared, n))

    def wrong(a, n, h):
        a[0] = both(cuda.shared.array(4, np.float32), ptx.addr(a, n))

    text = with_numba.assembled(right, ARGUMENTS)
    assert text.count("ld.shared.b32") == 2 and "call" not in text.split()
    with pytest.raises(TypingError, match="needs a shared address, not a global address"):
        with_numba.assembled(wrong, ARGUMENTS)


def test_the_parameter_of_an_inlined_overload_is_not_taken_for_a_kernels():
    def first(array): ...

    @overload(first, target="cuda", inline="always")
    def _first(array):
        return lambda array: ptx.ld_shared_b32(ptx.addr(array))

    def kernel(a, n, h):
        a[0] = first(cuda.shared.array(4, np.float32))

    assert "ld.shared.b32" in with_numba.assembled(kernel, ARGUMENTS)


def test_an_address_costs_what_an_index_does(kernel):
    def instructions(body):
        return len(re.findall(r"^\t[a-z].*;", with_numba.assembled(kernel(body), ARGUMENTS), re.MULTILINE))

    ours = instructions("ptx.st_global_b32(ptx.addr(a, n), ptx.ld_global_b32(ptx.addr(a, n + 7)))")
    assert ours <= instructions("a[n] = a[n + 7]")


@pytest.mark.parametrize(
    ("lost", "body", "unchecked"),
    [
        ("compile_cuda", "ptx.wgmma_fence_sync_aligned()", "target and PTX version are not checked; install"),
        ("resolve", "ptx.ld_shared_b32(ptx.addr(a))", "the memory that an array lies in is not checked; install"),
    ],
)
def test_without_the_compilers_frames_it_warns(kernel, monkeypatch, lost, body, unchecked):
    frames = site._frames
    monkeypatch.setattr(site, "_frames", lambda function: iter(()) if function == lost else frames(function))
    with pytest.warns(RuntimeWarning, match=unchecked):
        assert "asm" in with_numba.ptx_of(kernel(body), ARGUMENTS, "sm_90")


@pytest.mark.slow
def test_under_the_simulator_other_kernels_run_and_a_form_says_why_it_can_not(monkeypatch):
    monkeypatch.setenv("NUMBA_ENABLE_CUDASIM", "1")
    code = """import numpy
from numba import cuda
from ptxlib import cache, matrix_descriptor, numba as raw
from ptxlib.typed import numba as typed

@cuda.jit
def count(a):
    for i in typed.unroll(1, 3):
        a[i] = i

count[1, 1](a := numpy.zeros(3, int))
print(a)
for function in (raw.mov_b32, typed.form("mov.b32"), typed.addr, cache.load, matrix_descriptor.swizzled):
    try:
        cuda.jit(lambda a: function(a))[1, 1](a)
    except TypeError as error:
        print(error)"""
    counted, *errors = python("-c", code).splitlines()
    refused = [re.search(r"(\w+) is not supported by Numba's simulator.*NUMBA_ENABLE_CUDASIM", e)[1] for e in errors]
    assert (counted, refused) == ("[0 1 2]", ["mov_b32", "mov_b32", "addr", "load", "swizzled"])


@pytest.mark.slow
@pytest.mark.parametrize("first", ["numba.cuda", "ptxlib.numba"])
def test_it_works_without_the_function_that_numpy_dropped(first):
    code = f"""import numpy
vars(numpy).pop("row_stack", None)
import {first}, numba.cuda, ptxlib.numba
print(numba.cuda.compile_ptx(lambda: ptxlib.numba.fence_proxy_async(), (), cc=(9, 0))[0])"""
    assert "fence.proxy.async;" in python("-c", code)


def test_the_example_compiles():
    scale = module_from(ROOT / "examples/python/numba_scale.py").scale.py_func
    text = with_numba.assembled(scale, (types.float32[::1], types.float32, types.float32[::1]), "sm_80")
    assert "ld.global.L1::evict_first.v4.b32" in text and "st.global.L1::no_allocate.v4.b32" in text


@pytest.mark.gpu
def test_the_example():
    assert python(ROOT / "examples/python/numba_scale.py") == "ok\n"
