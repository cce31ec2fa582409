"""Elements of lists, float and wide immediates, `global` results, and the idioms that are built of them."""

import re
import struct

import pytest

import ptxlib
from compilers import every_compiler, kernel, nvrtc, refusal
from entries import family_text, findings_of, forms_of


def calling(compiler, hard_cases, statement, pointee):
    source = f"#include <hard/hard_cases.cuh>\n__global__ void k({pointee}* p) {{ {statement} }}"
    return compiler(source, "sm_80", f"-I{hard_cases.root}/generated/include").ptx


def test_an_element_of_a_list_stands_for_its_own_register(tmp_path):
    keys = {"body": "'add.u32 $d[1], $a[0], $a[2];  mov.u32 $d[0], $a[1];'", "effects": "pure"}
    form = forms_of(tmp_path, "add.u32", operands="{d: out u32 x 2, a: u32 x 3}", **keys)["add_u32"]
    assert form.asm("%").lines == ("{", "add.u32 %1, %2, %4; mov.u32 %0, %3;", "}")


@pytest.mark.parametrize("body", ["mov.u32 $d, $a[2];", "mov.u32 $d[0], $a[0];"])
def test_an_element_that_the_operand_lacks_is_a_finding(tmp_path, body):
    text = family_text("mov.u32", body=f"'{body}'", operands="{d: out u32, a: u32 x 2}", effects="pure")
    assert "bad-operand" in {finding.rule for finding in findings_of(tmp_path, text)}


@every_compiler
def test_a_float_immediate_reaches_the_instruction_exactly(compiler, hard_cases):
    values = [1.0, 0.1, -0.75, -0.0, 3.4028235e38, 1.1754944e-38, 1.4e-45]
    calls = "".join(f"*p = hard::mul_f32_constant<hard::f32_imm({value!r}f)>(*p);" for value in values)
    written = re.findall(r"mul\.f32 \S+, \S+, \((\S+)\*(\S+)\);", calling(compiler, hard_cases, calls, "float"))
    assert [struct.pack("f", float(a) * float(b)) for a, b in written] == [struct.pack("f", each) for each in values]


def test_an_integer_is_no_float_immediate(hard_cases):
    assert "mul_f32_constant" in refusal(calling, nvrtc, hard_cases, "*p = hard::mul_f32_constant<1>(*p);", "float")


@every_compiler
def test_immediates_of_32_bits_and_more(compiler, hard_cases):
    masks = [0, 2**31, 2**32 - 1, 2**63, 2**64 - 1]
    calls = "".join(f"*p = hard::and_b64_constant<{mask}ull>(*p);" for mask in masks)
    written = re.findall(r"and\.b64 \S+, \S+, (\S+);", calling(compiler, hard_cases, calls, "long"))
    assert [int(each) % 2**64 for each in written] == masks
    too_wide = "*p = hard::and_b32_constant<4294967296>(*p);"
    assert "needs mask in 0..4294967295" in refusal(calling, compiler, hard_cases, too_wide, "int")


@pytest.mark.slow
def test_a_global_result_is_a_pointer_that_a_global_load_takes():
    source = ptxlib.source("cvta.to.global.u64 typed", "ld.global.b32")
    ptx = nvrtc(source + kernel("*p = ptxlib::ld_global_b32(ptxlib::cvta_to_global_u64_typed(p));"), "sm_80").ptx
    assert re.search(r"cvta\.to\.global\.u64 (%\w+),[^;]*;.*ld\.global\.b32 %\w+, \[\1\]", ptx, re.DOTALL)


@pytest.mark.parametrize("limbs", range(2, 9))
def test_a_carry_chain_is_one_statement_with_a_step_for_each_limb(limbs):
    lines = ptxlib.library.form("sub.cc.u32", f"x{limbs}").text.splitlines()
    steps = [line for line in lines if ".cc." in line]
    assert steps == [f"sub{'c' if i else ''}.cc.u32 $d[{i}], $a[{i}], $b[{i}];" for i in range(limbs)]
