"""For each rule about the optimiser: the wrong code that a compiler makes of a statement, and not of its mended one."""

import re

import pytest

from compilers import CLANG, clang, kernel, nvrtc
from ptxrt.errors import CompileError
from ptxrt.nvrtc import compile_source

LOOP = "\n#pragma unroll 1\nfor (unsigned i = 0; i < p[9]; ++i)"


def code(body):
    """The kernel's PTX on one line."""
    return " ".join(re.sub(r"//.*", "", nvrtc(kernel(body), "sm_90").ptx).split())


def hoisted(ptx):
    return ptx.index("ld.acquire") < ptx.index("$L__BB0_1:")


CASES = {
    "an atomic is dropped": (
        "missing-volatile",
        "unsigned old; STATEMENT",
        'asm("atom.global.add.u32 %0, [%1], 1;" : "=r"(old) : "l"(p));',
        lambda ptx: "atom" not in ptx,
    ),
    "a spin loads once": (
        "missing-volatile",
        "unsigned flag; do { STATEMENT __threadfence(); } while (!flag); p[1] = 1;",
        'asm("ld.acquire.gpu.u32 %0, [%1];" : "=r"(flag) : "l"(p));',
        hoisted,
    ),
    "a shuffle loses the lanes that only give": (
        "missing-volatile",
        "unsigned x; if (threadIdx.x) { STATEMENT } else { p[1] = 0; STATEMENT p[0] = x; }",
        'asm("shfl.sync.idx.b32 %0, %1, 1, 31, -1;" : "=r"(x) : "r"(threadIdx.x));',
        lambda ptx: ptx.count("shfl") == 1,
    ),
    "data is not read again after an acquire": (
        "missing-memory-clobber",
        "unsigned flag, old = p[1]; STATEMENT p[2] = old + flag * p[1];",
        'asm("ld.acquire.gpu.u32 %0, [%1];" : "=r"(flag) : "l"(p));',
        lambda ptx: ptx.count("ld.global") == 1,
    ),
    "a result takes the register of an input": (
        "missing-early-clobber",
        f"unsigned a = *p, r; {LOOP} {{ STATEMENT a = r; }} *p = a;",
        'asm("mul.lo.u32 %0, %1, 3; xor.b32 %0, %0, %1;" : "=r"(r) : "r"(a));',
        lambda ptx: bool(re.search(r"xor.b32 (%r\d+), \1, \1;", ptx)),
    ),
    "two operands with one value share a register": (
        "missing-early-clobber",
        "unsigned a = *p, b = a; STATEMENT *p = a;",
        'asm("add.u32 %0, %0, 1; xor.b32 %0, %0, %1;" : "+r"(a) : "r"(b));',
        lambda ptx: bool(re.search(r"xor.b32 (%r\d+), \1, \1;", ptx)),
    ),
    "a copy of an input changes with it": (
        "writes-input",
        "unsigned a = *p, copy = a; STATEMENT p[1] = copy;",
        'asm volatile("not.b32 %0, %0;" :: "r"(a));',
        lambda ptx: re.search(r"not.b32 (%r\d+)", ptx)[1] == re.search(r"\+4\], (%r\d+)", ptx)[1],
    ),
    "the old value is lost": (
        "guarded-output",
        "unsigned x = 12345; STATEMENT *p = x;",
        'asm("{ .reg .pred q; setp.ne.u32 q, %1, 0; @q popc.b32 %0, %1; }" : "=r"(x) : "r"(*p));',
        lambda ptx: "12345" not in ptx,
    ),
}


@pytest.mark.parametrize(("rule", "body", "statement", "is_wrong"), CASES.values(), ids=CASES)
def test_the_compiler_goes_wrong_until_it_is_mended(tree, rule, body, statement, is_wrong):
    (mended,) = [each["fix"] for each in tree.scan(statement) if each["rule"] == rule]
    assert is_wrong(code(body.replace("STATEMENT", statement)))
    assert not is_wrong(code(body.replace("STATEMENT", mended)))


@pytest.mark.slow
@pytest.mark.system(CLANG)
def test_clang_moves_a_load_past_a_volatile_barrier(tree):
    statement = 'asm volatile("bar.arrive 1, 64;");'
    (finding,) = tree.scan(statement)
    before, after = (
        clang(kernel(f"unsigned seen = p[0]; {each} if (n) p[1] = seen;", parameters="unsigned* p, int n"), "sm_90").ptx
        for each in (statement, finding["fix"])
    )
    assert before.index("bar.arrive") < before.index("ld.global")
    assert after.index("ld.global") < after.index("bar.arrive")


@pytest.mark.slow
@pytest.mark.system(CLANG)
def test_clang_takes_two_readings_of_the_clock_for_one(tree):
    statement = 'asm("mov.u32 %0, %%clock;" : "=r"(t));'
    (finding,) = tree.scan(statement)
    bodies = (f"unsigned t; {each} p[0] = t; {each} p[1] = t;" for each in (statement, finding["fix"]))
    assert [clang(kernel(body), "sm_90").ptx.count("%clock") for body in bodies] == [1, 2]


def test_the_statement_that_sets_a_carry_is_dropped(tree):
    body = 'unsigned low = p[0]; asm("add.cc.u32 %0, %0, 1;" : "+r"(low)); asm("addc.u32 %0, %0, 0;" : "+r"(p[1]));'
    assert [each["severity"] for each in tree.scan(body) if each["rule"] == "carry-across-statements"] == ["warning"]
    assert "addc" in code(body) and "add.cc" not in code(body)
    assert "add.cc" in code(body.replace("asm", "asm volatile"))


def test_a_register_of_the_statement_captures_an_operand(tree):
    body = 'asm("{ .reg .b32 %%r<9>; mov.u32 %%r8, 5; add.u32 %0, %%r8, 1; }" : "=r"(*p));'
    assert [each["rule"] for each in tree.scan(body)] == ["captured-operand"]
    assert re.search(r"\.reg \.b32 %r<9>; mov.u32 %r8, 5; add.u32 %r[1-8],", code(body))


def test_an_unscoped_name_does_not_assemble_twice(tree):
    statement = 'asm volatile(".reg .b32 t; not.b32 t, %0; neg.s32 %0, t;" : "+r"(*p));'
    (finding,) = tree.scan(statement)
    with pytest.raises(CompileError, match="Duplicate definition"):
        compile_source(kernel(2 * statement), "sm_90", "cubin", [])
    assert compile_source(kernel(2 * finding["fix"]), "sm_90", "cubin", []).cubin
