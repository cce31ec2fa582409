"""Each rule finds its fault, its mended statement has none, and what is right raises no alarm."""

import pytest

from asm_cases import RUNNABLE

GUARDED_LOAD = '"{ .reg .pred p; setp.ne.b32 p, %2, 0; @p ld.global.u32 %0, [%1]; }"'
FAULTS = {
    "unknown-instruction error": [
        'asm volatile("ld.gloabl.u32 %0, [%1];" : "=r"(x) : "l"(p) : "memory");',
        'asm("lpo3.b32 %0, %1, %1, %1, 1;" : "=r"(x) : "r"(a));',
        '#define NEVER_CALLED(x) \\\n asm volatile("bar.snyc 0;" ::: "memory");',
        'asm("mov.u32 %0, %%lane_id;" : "=r"(x));',
    ],
    "wrong-constraint error": [
        'asm("add.u64 %0, %1, %2;" : "=l"(x) : "l"(a), "r"(b));',
        'asm("add.f32 %0, %1, %2;" : "=f"(x) : "d"(a), "f"(b));',
        'asm("lop3.b32 %0, %1, %1, %1, %2;" : "=r"(x) : "r"(a), "r"(lut));',
        'asm volatile("st.global.u32 [%0+%1], 1;" :: "l"(p), "r"(n) : "memory");',
        'asm("add.u32 %0, %0, 1;" : "=r"(x));',
    ],
    "bad-syntax error": ['asm("add.u32 %0, %1, 1" : "=r"(x) : "r"(a));'],
    "missing-volatile error": ['asm("atom.global.add.u32 %0, [%1], 1;" : "=r"(x) : "l"(p));'],
    "missing-volatile warning": [
        'asm("ld.global.u32 %0, [%1];" : "=r"(x) : "l"(p));',
        'asm("mov.u64 %0, %%clock64;" : "=l"(x));',
        'asm("activemask.b32 %0;" : "=r"(x));',
    ],
    "missing-volatile note": [
        'asm("ld.global.u32 %0, [%1];" : "=r"(x) : "l"(p) : "memory");',
        'asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(x) : "r"(a));',
    ],
    "missing-memory-clobber warning": [
        'asm volatile("bar.sync 0;");',
        'asm("membar.gl;");',
        'asm volatile("cp.async.wait_group %0;" :: "n"(N));',
        'asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(x) : "l"(p));',
        'asm volatile("mbarrier.arrive.shared.b64 _, [%0];" :: "r"(s));',
    ],
    "missing-memory-clobber note": [
        'asm volatile("st.global.u32 [%0], %1;" :: "l"(p), "r"(a));',
        'asm volatile("atom.relaxed.gpu.add.u32 %0, [%1], 1;" : "=r"(x) : "l"(p));',
    ],
    "missing-early-clobber warning": [
        'asm("mul.lo.u32 %0, %2, %3; mul.hi.u32 %1, %2, %3;" : "=r"(x), "=r"(y) : "r"(a), "r"(b));',
        'asm volatile("{ .reg .pred p; L: ld.volatile.shared.u32 %0, [%1]; setp.eq.u32 p, %0, 0; @p bra L; }"'
        ' : "=r"(x) : "r"(s) : "memory");',
    ],
    "missing-early-clobber note": [
        'asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %1, %3;" : "+r"(x), "+r"(y) : "r"(a), "r"(b));',
        'asm("shl.b32 %0, %2, 16; and.b32 %1, %2, 0xffff0000;" : "=f"(x), "=f"(y) : "r"(a));',
    ],
    "writes-input error": [
        'asm("add.u32 %1, %1, 1; mov.u32 %0, %1;" : "=r"(x) : "r"(a));',
        'asm volatile("ld.global.u32 %1, [%0];" :: "l"(p), "r"(x) : "memory");',
    ],
    "guarded-output warning": [
        f'asm volatile({GUARDED_LOAD} : "=r"(x) : "l"(p), "r"(ok) : "memory");',
        'asm("{ .reg .pred p; setp.eq.u32 p, %1, 0; @p bra L; mov.u32 %0, 1; L: }" : "=r"(x) : "r"(a));',
    ],
    "unscoped-name warning": [
        'asm(".reg .b32 t; not.b32 t, %1; neg.s32 %0, t;" : "=r"(x) : "r"(a));',
        'asm volatile("here: nanosleep.u32 5;");',
    ],
}
WITHOUT_A_MEND = {
    "unknown-instruction error": [
        'asm volatile("mbarrier.arrive.acquire.cta.shared.b64 _, [%0];" :: "r"(s) : "memory");',
        'asm("set.lo.s8x4 %0, %1, %1;" : "=r"(x) : "r"(a));',
        '#define LOAD(T) asm volatile("ld.gloabl." #T " %0, [%1];" : "=r"(x) : "l"(p) : "memory");',
    ],
    "wrong-constraint error": [
        'asm("add.f32 %0, %1;" : "=f"(x) : "f"(a));',
        'asm("add.f32 %0, %1, 1;" : "=f"(x) : "f"(a));',
        'asm("neg.f32 %0, %1;" : "=d"(x) : "f"(a));',
        'asm volatile("st.global.u32 [%0], 1;" :: "r"(p) : "memory");',
        'asm("add.f32 %0, %1, %2;" : "=f"(x) : "f"(a));',
        'asm volatile("{ @%5 bra L; add.s32 %0, %0, 1; L: }" : "+r"(x));',
        'asm volatile("ld.global.v4.u32 {%0, %1}, [%2];" : "=r"(x), "=r"(y) : "l"(p) : "memory");',
        'asm("lop3.b32 %0, %1, %1, %1, 256;" : "=r"(x) : "r"(a));',
        'asm volatile("vote.sync.ballot.b32 %0, %1, -1;" : "=r"(x) : "r"(a));',
    ],
    "wrong-constraint warning": ['asm volatile("mbarrier.inval.b64 [%0];" :: "r"(s) : "memory");'],
    "guarded-output note": [
        'asm("{ .reg .pred p, q; setp.ne.u32 p|q, %1, 0; @p mov.u32 %0, 1; @q mov.u32 %0, 0; }" : "=r"(x) : "r"(a));'
    ],
    "bad-syntax error": ['asm("add.u32 %0, %1, 1\\n" "add.u32 %0, %0, 1;" : "=r"(x) : "r"(a));'],
    "carry-across-statements warning": [
        'asm("add.cc.u32 %0, %0, 1;" : "+r"(x)); asm volatile("addc.u32 %0, %0, 0;" : "+r"(y));',
    ],
    "carry-across-statements note": [
        'asm volatile("sub.cc.u32 %0, %0, 1;" : "+r"(x)); asm volatile("subc.u32 %0, %0, 0;" : "+r"(y));',
    ],
    "captured-operand warning": [
        'asm("{ .reg .b32 %%r<3>; not.b32 %%r1, %1; neg.s32 %0, %%r1; }" : "=r"(x) : "r"(a));'
    ],
    "known-miscompile warning": [
        'asm volatile("red.shared::cluster.add.noftz.f16x2 [%0], %1;" :: "r"(s), "r"(a) : "memory");',
    ],
    "unavailable-on-target note": ['asm volatile("shfl.bfly.b32 %0, %1, 1, 31;" : "=r"(x) : "r"(a));'],
    "unknown-rule warning": ['asm volatile("trap;");  // ptx-catalog: ignore[volatile]'],
}
RIGHT = [
    'asm("ld.global.nc.v2.f32 {%0, %1}, [%2];" : "=f"(x), "=f"(y) : "l"(p));',
    'asm("ld.const.u32 %0, [%1];" : "=r"(x) : "l"(p));',
    'asm("st.global.u32 [%0], %1;" :: "l"(p), "r"(a) : "memory");',
    'asm volatile("ld.shared.u32 %0, [%1];" : "=r"(x) : "l"(offset) : "memory");',
    'asm volatile("prefetch.global.L2 [%0];" :: "l"(p));',
    'asm volatile("cp.async.commit_group;");',
    'asm("prmt .b32 %0, %1, %2, 0x10;" : "=r"(x) : "r"(a) "r"(b));',
    f'asm volatile({GUARDED_LOAD} : "=r"(x) : "l"(p), "r"(ok), "0"(x) : "memory");',
    'asm("{ .reg .pred p; setp.eq.u32 p, %1, 0; @p mov.u32 %0, %1; @!p mov.u32 %0, %2; }" : "=r"(x) : "r"(a), "r"(b));',
    'asm("{ @%%p bra A; mov.u32 %0, 1; bra B; A: add.u32 %0, %1, 2; B: }" : "=r"(x) : "r"(a));',
    'asm("mov.u32 %0, %1; add.u32 %0, %0, %1;" : "=r"(x) : "r"(a));',
    'asm("cvt.u64.u32 %0, %1; mad.wide.u32 %0, %1, %1, %0;" : "=l"(x) : "r"(a));',
    'asm("{ .reg .pred %top;"); asm(".reg .b32 t; setp.eq.u32 %top, %0, 0;" :: "r"(a)); asm("}");',
    'asm volatile("L%=: nanosleep.u32 5;");',
    'asm("{ .reg .v2 .b32 v; mov.b64 v, %1; add.u32 %0, v.x, v.y; }" : "=r"(x) : "l"(a));',
    'asm("st.cs.global.f32 [%0+0], %1;" :: POINTER(p), "f"(x));',
    'asm volatile("atom" ORDER ".global.add.u32 %0, [%1], 1;" : "=r"(x) : "l"(p) : "memory");',
    '#if 0\nasm("no.such.b32;");\n#endif',
    '// asm("no.such.b32;");\nconst char* text = "asm(\\"no.such.b32;\\");";',
    'asm volatile("bar.sync 0;");  // ptx-catalog: ignore',
    '// ptx-catalog: ignore[unscoped-name, missing-memory-clobber]\n// It needs none.\nasm volatile("bar.sync 0;");',
]
FOREIGN = [
    'asm volatile("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1));',
    'asm volatile("mfence" ::: "memory");',
    'asm("add %1, %0;" : "+r"(a) : "r"(b));',
    'asm("movl %1, %%eax; addl %%eax, %0;" : "+r"(a) : "r"(b));',
    'asm volatile("dmb ish" ::: "memory");',
    'asm("vadd.f32 q0, q1, q2;");',
    'asm("vmax.f32 %0, %1, %2" : "=w"(a) : "w"(b), "w"(c));',
    'asm volatile("fence.i;" ::: "memory");',
    'asm volatile("fence rw, rw" ::: "memory");',
    'asm("ld.d %0, %1, 0" : "=r"(a) : "r"(b));',
    'asm("add.s %0, %1, %2;" : "=f"(a) : "f"(b), "f"(c));',
    'asm volatile("s_waitcnt lgkmcnt(0);" ::: "memory");',
    'asm("v_add_f32 %0, %1, %2" : "=v"(a) : "v"(b), "v"(c));',
    'asm volatile("" : "+r"(a) :: "memory");',
    'int f() __asm__("another_name");',
]


def verdicts(findings):
    return [f"{each['rule']} {each['severity']}" for each in findings]


def cases(table):
    return [(verdict, statement) for verdict, statements in table.items() for statement in statements]


@pytest.mark.parametrize(("verdict", "statement"), cases(FAULTS))
def test_a_fault_is_found_and_its_mended_statement_has_none(tree, verdict, statement):
    findings = tree.scan(statement)
    (found,) = [each for each in findings if verdicts([each]) == [verdict]]
    assert all(each["severity"] == "note" for each in findings if each is not found)
    assert found["fix"].startswith("asm")
    assert tree.scan(found["fix"]) == []


@pytest.mark.parametrize(("verdict", "statement"), cases(WITHOUT_A_MEND))
def test_a_fault_that_only_its_author_can_mend(tree, verdict, statement):
    assert verdicts(tree.scan(statement)) == [verdict]


@pytest.mark.parametrize("statement", RIGHT)
def test_no_false_alarm(tree, statement):
    assert tree.scan(statement) == []


@pytest.mark.slow
def test_what_runs_in_the_other_tests_has_no_error_or_warning(tree):
    assert {each["severity"] for each in tree.scan("\n".join(RUNNABLE))} <= {"note"}


@pytest.mark.parametrize("statement", FOREIGN)
def test_the_asm_of_other_processors_is_passed_over(tree, statement):
    tree.write("k.cpp", statement)
    assert tree.run("scan", "--fix", "k.cpp", expect=0).stderr == "No inline PTX in 1 file.\n"
    assert tree.read("k.cpp") == statement


def test_an_input_of_another_width_is_mended_with_a_cast(tree):
    (finding,) = tree.scan('asm("shl.b64 %0, %0, %1;" : "+l"(b) : "l"(n));')
    assert finding["fix"] == 'asm("shl.b64 %0, %0, %1;" : "+l"(b) : "r"(static_cast<int>(n)));'


def test_a_branch_on_a_missing_operand_is_not_sent_to_show(tree):
    (finding,) = tree.scan('asm volatile("{ @%5 bra L; add.s32 %0, %0, 1; L: }" : "+r"(x));')
    assert finding["fix"] == "correct the number, or add the operand"


def test_a_mended_input_moves_to_the_outputs_with_its_number(tree):
    (finding,) = tree.scan('asm volatile("ld.global.u32 %1, [%0];" :: "l"(p), "r"(x) : "memory");')
    assert finding["fix"] == 'asm volatile("ld.global.u32 %0, [%1];" : "+r"(x) : "l"(p) : "memory");'


def test_each_branch_of_an_if_inside_a_statement_is_checked(tree):
    text = 'asm(\n#if A\n"abs.s32 %0, %0;"\n#elif B\n"abs.s33 %0, %0;"\n#else\n"neg.s32 %0, %0;"\n#endif\n: "+r"(x));'
    assert [each["message"].split("`")[1] for each in tree.scan(text)] == ["abs.s33"]


FENCE = 'asm volatile("fence.proxy.async;" ::: "memory");'


@pytest.mark.parametrize(
    ("text", "arch", "expected"),
    [
        (FENCE, "sm_90", []),
        (FENCE, "sm_90a,80", ["error"]),
        (f"#ifdef __CUDA_ARCH__\n{FENCE}\n#endif", "8.0", ["error"]),
        (f"#if __CUDA_ARCH__ < 900\n#else\n{FENCE}\n#endif", "sm_80", ["note"]),
        (f"#if __CUDA_ARCH__ >= 900\n#define NEW 1\n#endif\n#if NEW\n{FENCE}\n#endif", "sm_80", ["note"]),
        ('asm volatile("wgmma.fence.sync.aligned;" ::: "memory");', "sm_90", ["error"]),
        ('asm("mov.u32 %0, %%clusterid.x;" : "=r"(x));', "sm_80", ["error"]),
        (
            'asm volatile("ld.acquire.cluster.global.v2.s16 {%0,%1}, [%2];" : "=h"(x), "=h"(y) : "l"(p) : "memory");',
            "sm_89",
            ["error"],
        ),
    ],
)
def test_targets(tree, text, arch, expected):
    assert verdicts(tree.scan(text, "--arch", arch)) == [f"unavailable-on-target {each}" for each in expected]


def test_an_unknown_target_is_a_usage_error(tree):
    assert "`sm_9` is none of sm_75," in tree.run("scan", "--arch", "sm_9", ".", expect=2).stderr


def test_exit_codes_and_formats(tree):
    tree.write("k.cu", '\n  asm volatile("st.global.u32 [%0], 1;" :: "l"(p));')
    assert "k.cu:2:3: note: " in tree.run("scan", ".", expect=0).stderr
    assert "note" not in tree.run("scan", "--no-notes", ".", expect=0).stderr
    assert tree.run("scan", "--format", "github", ".", expect=0).stdout.startswith("::notice file=k.cu,line=2,col=3,")
    tree.write("k.cu", 'asm volatile("bar.sync 0;");\n#define M asm("trap;")')
    printed = tree.run("scan", ".", expect=1).stderr
    assert "k.cu:1:1: warning: " in printed and 'fix: asm volatile("bar.sync 0;" : : : "memory");' in printed
    assert "2 asm statements in 1 file. 1 can be rewritten" in printed and "1  it stands in a macro" in printed
