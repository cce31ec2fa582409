"""`asm`: a form as plain inline asm."""

import re
from dataclasses import replace

import numpy as np
import pytest

import ptxlib
from compilers import every_compiler
from frontend_support import python, through_ptxas
from ptxlib import asm
from ptxrt.frontends.inline_asm import inline_asm
from support import ROOT


@pytest.mark.slow
def test_what_it_gives():
    load = asm("ld.global.v2.b32", "guarded")
    assert load == asm("ld.global.v2.b32 guarded") == asm("ld_global_v2_b32_guarded")
    assert load.text.endswith("$3, 0; @_guard ld.global.v2.b32 {$0, $1}, [$2]; }")
    assert load.constraints == "=r,=r,l,r,0,1,~{memory}"
    assert (load.results, load.arguments) == (("value[0]", "value[1]"), ("addr", "guard", "value[0]", "value[1]"))
    assert load.argument_types == ("uint64", "uint32", "uint32", "uint32")
    assert (load.pure, load.convergent, asm("bar.sync").convergent) == (False, False, True)
    with pytest.raises(AttributeError):
        load.text = ""
    assert asm("lop3.b32", lut=np.uint8(0x96)).text == "lop3.b32 $0, $1, $2, $3, 150;"
    types = {"tanh.approx.bf16": "bfloat16", "mul.wide.s32": "int64", "add.f16x2": "uint32", "setp.lt.f32": "uint32"}
    assert {name: asm(name).result_types[0] for name in types} == types
    assert not ptxlib.library.find("ld_global_cg_s8") and "ld.global.cg.s8 " in asm("ld.global.cg.s8").text


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("asm('lop3.b33')", "did you mean lop3_b32"),
        ("asm('lop3.b32')", "takes its immediates by name (lut=<imm 0..255>), and got none"),
        ("asm('lop3.b32', lut=256)", "needs an integer in 0..255, not 256"),
        ("asm('mov.b32', a=1)", "takes no immediate, and got a"),
        ("asm('mov.b32').cuda(x='y')", "has no operand `x` in a register; it has d, a"),
        ("asm('ld.global.v2.b32').cuda(value=['x'])", "`value` needs 2 expressions, not 1"),
        ("asm('redux.sync.add.u32').check_elementwise(u, u)", "a whole warp must execute it together"),
        ("asm('ld.global.b32').check_elementwise(u)", "it has effects (`read`)"),
        ("asm('ld_global_nc_b32_invariant').check_elementwise(u)", "it works on an address"),
        ("asm('sreg_laneid').check_elementwise()", "it reads a special register"),
        ("asm('add.cc.u32').check_elementwise(u, u)", "it has 2 results"),
        ("asm('mul.hi.u32').check_elementwise(u)", "takes 2 arrays (a, b), and got 1"),
        ("asm('mul.hi.u32').check_elementwise(u, f)", "`b` needs an array of int32 or uint32, not float32"),
        ("asm('tanh.approx.f32').check_elementwise(u)", "`a` needs an array of float32, not uint32"),
    ],
)
def test_what_it_refuses(call, message):
    with pytest.raises((TypeError, LookupError), match=re.escape(message)):
        eval(call, {"asm": asm, "u": np.zeros(1, np.uint32), "f": np.zeros(1, np.float32)})


def test_a_known_fault_is_a_warning_at_the_callers_line():
    with pytest.warns(RuntimeWarning, match="has a known fault") as caught:
        asm("cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size", size=4)
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.slow
def test_every_library_has_it_and_it_imports_no_front_end(starter):
    code = """import sys, mylib
from ptxrt.frontends.registry import PACKAGES
print(mylib.asm("szext.wrap.u32").text, {"numpy", *(each.module for each in PACKAGES)} & set(sys.modules))"""
    assert python("-c", code, path=[starter.root / "generated/python"]) == "szext.wrap.u32 $0, $1, $2; set()\n"


KERNEL = f"""extern "C" __global__ void k(unsigned* p) {{
  unsigned lane, value[2] = {{7, 8}}, sum, carry;
  {asm("sreg_laneid").cuda(d="lane")}
  {asm("ld.global.v2.b32 guarded").cuda(addr="p + 64", guard="lane & 1")}
  {asm("add.cc.u32").cuda(d="sum", a="value[0]", b="value[1]")}
  {asm("st.global.v2.b32").cuda(addr="p + 2 * lane", value=["sum", "carry"])}
}}"""


@every_compiler
def test_the_cuda_statement_keeps_registers_ties_and_clobbers(compiler):
    assert 'asm volatile("st.global.v2.b32 [%0], {%1, %2};"' in KERNEL
    assert '"+r"(value[1]) : "l"(p + 64), "r"(lane & 1) : "memory");' in KERNEL and '"=&r"(sum), "=&r"(carry)' in KERNEL
    assert ", %laneid;" in through_ptxas(compiler(KERNEL, "sm_80").ptx, "sm_80")


def test_the_cuda_statement_escapes_a_string_in_the_ptx():
    form = ptxlib.library.form("bar.sync")
    statement = inline_asm(replace(form, text=f'.pragma "nounroll";\n{form.text}'), {}).cuda()
    assert statement.startswith(r'asm volatile("{ .pragma \"nounroll\"; bar.sync %0; }" :')


@pytest.mark.gpu
def test_the_cuda_statements_run():
    cupy = pytest.importorskip("cupy")
    words = cupy.asarray(np.uint32([0] * 64 + [0xFFFFFFFF, 3]))
    cupy.RawKernel(KERNEL, "k")((1,), (32,), (words,))
    assert words[:64].tolist() == [15, 0, 2, 1] * 16


def test_the_docs_show_what_it_gives():
    [shown] = re.findall(r"```python\n(>>>.*?)```", (ROOT / "docs/other-front-ends.md").read_text(), re.DOTALL)
    lines = shown.splitlines()
    assert [repr(eval(line.removeprefix(">>> "))) for line in lines[::2]] == lines[1::2]
