import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from lookup_library import HOSTILE
from ptxgen.commands import main
from ptxgen.lookup import details
from ptxgen.lookup.show import look_up
from ptxlib import library

WAIT = "mbarrier.try_wait.parity.shared::cta.b64"
WGMMA = "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16"


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("ld_global_b32", "ld_global_b32"),
        ("tanh_approx_f32 lop3_b32", "tanh_approx_f32 lop3_b32"),
        ("x = ptxlib::lop3_b32<0x96>(a, b, c);", "lop3_b32"),
        ("x = ptx.lop3_b32(a, b, c, 0x96)", "lop3_b32"),
        ("ld.global.f32", "ld_global_b32"),
        ("ld.f32.weak.v4.global {%0,%1,%2,%3}, [%4];", "ld_global_v4_b32"),
        ("ld.global.s8", "ld_global_s8"),
        ("ld.global.nc.f32", "ld_global_nc_b32"),
        ("@p ld.global.f32 %0, [%1];", "ld_global_b32_guarded"),
        ("mbarrier.init.shared.b64", "mbarrier_init_shared_cta_b64"),
        ("cp.async.cg.shared::cta.global [%0], [%1], 16;", "cp_async_cg_shared_global"),
        ("cp.async.cg.shared.global [%0], [%1], 16, %2;", "cp_async_cg_shared_global_src_size"),
        ("cp.async.cg.shared.global [%0], [%1], 16, p;", "cp_async_cg_shared_global_ignore_src"),
        ("atom.global.add.u32", "atom_global_add_u32"),
        ("atom.add.gpu.relaxed.global.u32", "atom_relaxed_gpu_global_add_u32"),
        ("bar.sync 0;", "bar_sync"),
        ("bar.sync %0, %1;", "bar_sync_count"),
        ("cvt.f32.f16", "cvt_f32_f16"),
        ("elect.sync _|p, 0xffffffff;", "elect_sync_sink"),
        ("%tid.x", "sreg_tid_x"),
        ("%%laneid", "sreg_laneid"),
        ("tid.x", "sreg_tid_x"),
        ('asm("mov.u32 %0, %%tid.x;" : "=r"(x));', "sreg_tid_x"),
        ("mov.u32 %r1, %r2;", "mov_b32"),
        ("add.u32 %0, %%laneid, 1;", "add_u32"),
        (f"{WAIT} p, [%0], %1;", "mbarrier_try_wait_parity_shared_cta_b64"),
        (
            f"{{ .reg .pred p; W: {WAIT} p, [%0], %1; @p bra D; bra W; D: }}",
            "mbarrier_try_wait_parity_shared_cta_b64_loop",
        ),
        (
            f"setp.ne.b32 p, %9, 0; {WGMMA} {{%0,%1,%2,%3}}, {{%4,%5,%6,%7}}, %8, p, 1, 1, 0;",
            "wgmma_mma_async_sync_aligned_m64n8k16_f32_f16_f16_areg",
        ),
        ("add.cc.u32 a, b, c; addc.u32 d, e, f; popc.b32 g, d;", "add_cc_u32 addc_u32 popc_b32"),
    ],
)
def test_a_query_finds_its_forms(query, names):
    assert [match.form.name for match in look_up([library], query)] == names.split()


@pytest.mark.slow
def test_the_spelling_of_each_entry_finds_its_form():
    for form in {(form.doc, form.signature.count(",")): form for form in library.forms()}.values():
        (match,) = look_up([library], form.ptx)
        assert match.form.ptx == form.ptx or "\n" in form.text  # An idiom is not the plainest use of its spelling.
        assert form in (match.form, *match.others)


def test_the_page_has_every_fact(small):
    page = small.run("show", "ld.global.f32", "%0,", "[%1]", expect=0).stdout
    for expected in (
        "ld_global_b32\nld.global.f32 is spelled ld.global.b32 here.\n\nLoads.\n",
        "#include <small/typed/ld.cuh>",
        "auto d = small::typed::ld_global_b32(a);",
        "Raw stub   small::ld_global_b32, in <small/own.cuh>",
        "from small.typed import numba as ptx  # or: triton, gluon, cute, numba_cuda_mlir\n",
        "d = ptx.ld_global_b32(a)",
        "global pointer, aligned to 4 bytes",
        "Effects    read.",
        "Targets    sm_75 and later",
        "From CUDA  12.0 for sm_75",
        "12.8 for sm_100,",
        "Evidence   emitted.",
        "LDG.E (1 instruction)",
        "section 1.1: ld\n           https://manual.invalid/ptx/#loads",
    ):
        assert expected in page
    assert "\x1b" not in page


def test_json_keeps_the_authors_text(small):
    (form,) = json.loads(small.run("show", "--json", "tanh_approx_f32", expect=0).stdout)
    assert form["doc"] == HOSTILE
    assert "# or: triton, gluon, cute" in form["python"]
    assert (form["lowest_cuda"]["sm_80"], form["lowest_cuda"]["sm_103a"], form["gpus"]) == ("12.0", "12.9", [])
    assert "MUFU.TANH" in form["sass"]["sm_90a"]


def test_the_lowest_cuda_depends_on_the_target(nowhere):
    (form,) = json.loads(nowhere.run("show", "--json", "cvt.rn.satfinite.e4m3x2.f32", expect=0).stdout)
    assert (form["lowest_cuda"]["sm_89"], form["lowest_cuda"]["sm_90"]) == ("12.1", "12.0")
    assert "sm_80" not in form["lowest_cuda"]


def test_pasted_immediates_reach_the_calls_only_in_range(nowhere):
    page = nowhere.run("show", "lop3.b32 %0, %1, %2, %3, 0x96;", expect=0).stdout
    assert "lop3_b32<0x96>(a, b, c);" in page
    assert "lop3_b32(a, b, c, 0x96)" in page
    assert "must be in 0..255" in nowhere.run("show", "lop3.b32 %0, %1, %2, %3, 256;", expect=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pasted", "cpp", "python", "difference"),
    [
        ('asm("lop3.b32 %0,%1,%2,%3,%4;" : "=r"(x) : "r"(u), "r"(v), "r"(w), "n"(0xEA))', "<0xEA>(a,", "c, 0xEA)", ""),
        ("lop3.b32 %0, %1, %2, %3, %4;", "/*lut: placeholder*/", "# placeholder: lut=0", "`lut` is a placeholder"),
        ("@!q st.global.u32 [%0], %1;", "value, !guard)", "value, guard == 0)", ""),
        ("ld.shared.u32 %0, [%1+48];", "shared_addr(addr) + 48)", "(addr_with_offset)", "48 bytes"),
        ("ld.global.u32 %0, [%1+-4];", "(const char*)addr + (-4)", "(addr_with_offset)", "-4 bytes"),
        ("shfl.sync.bfly.b32 %0, %1, 1, 31, -1;", "(a, 1, 31, 0xffffffffu)", "(a, 1, 31, -1)", ""),
        ("st.global.v2.f32 [%0], {%1, 0f3F800000};", "{value[0], 0x3f800000}", "(value[0], 1.0,)", ""),
        ('asm("ld.global.u8 %0, [%1];" : "=r"(x) : "l"(p));', "(addr)", "(addr)", "has 32 bits, and the call's 8"),
        ("addc.u32 %0, %1, %2;", "carry_in)", "carry_in)", "carry flag"),
        ("ld.global.v4.u32 {%0, ...}, [%4];", "(addr)", "(addr)", "not compared"),
        ("{ L: nanosleep.u32 %0; @p bra L; }", "nanosleep_u32(", "nanosleep_u32(", "branches"),
    ],
)
def test_a_call_does_what_was_pasted_or_the_answer_says_what_differs(nowhere, pasted, cpp, python, difference):
    (form,) = json.loads(nowhere.run("show", "--json", pasted, expect=0).stdout)
    assert cpp in form["typed_cpp"] and cpp in form["cpp"] and python in form["typed_python"]
    assert [difference in each for each in form["differences"]] == ([True] if difference else [])
    assert difference in " ".join(nowhere.run("show", pasted).stdout.split())


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        ('asm("atom" SEM ".global.add.u32 %0, [%1], %2;")', "SEM"),
        ('"atom" SEM ".global.add.u32 %0, [%1], %2;"', "SEM"),
        ("add.f32 %0, %1;", "takes 3 operands"),
        ('asm("add.u64 %0, %0, %1;" : "+l"(a) : "r"(b));', "64 bits"),
        ("mbarrier.arrive.acquire.cta.shared.b64 _, [%0];", "no `.acquire`"),
        ("mbarrier.arrive.release.shared.b64", "order and a scope together"),
        ("atom.cta.gpu.add.u32", "no form"),
        ("set.lo.s8x4", "for unsigned integers"),
        ("st.bulk.shared", "no form"),
    ],
)
def test_what_ptxas_refuses_or_a_macro_hides_gets_no_form(nowhere, pasted, why):
    result = nowhere.run("show", pasted, expect=1)
    assert why in result.stderr and not result.stdout


@pytest.mark.slow
def test_an_order_that_changes_the_machine_code_is_kept(nowhere):
    pasted = "cp.reduce.async.bulk.relaxed.sys.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;"
    (form,) = json.loads(nowhere.run("show", "--json", pasted, expect=0).stdout)
    assert form["name"] == "cp_reduce_async_bulk_relaxed_sys_global_shared_cta_bulk_group_add_u32"


def test_every_instruction_of_a_sequence_is_shown(nowhere):
    pasted = "setp.lt.f32 p, %1, %2; selp.u32 r, 1, 0, p; vote.sync.ballot.b32 %0, p, -1;"
    forms = json.loads(nowhere.run("show", "--json", pasted, expect=0).stdout)
    assert [form["name"] for form in forms] == ["setp_lt_f32", "selp_b32", "vote_sync_ballot_b32"]
    assert all("one of 3 instructions" in form["differences"][-1] for form in forms)


def test_a_whole_statement_comes_with_its_rewrite(nowhere):
    (form,) = json.loads(nowhere.run("show", "--json", 'asm("ex2.approx.f32 %0, 0.5;" : "=f"(y));', expect=0).stdout)
    assert form["rewrite"] == "y = ptxlib::bits(ptxlib::typed::ex2_approx_f32(0.5f));"


def test_the_form_of_the_very_spelling_is_named_beside_the_shipped_one(nowhere):
    page = nowhere.run("show", "ld.global.v4.f32", expect=0).stdout
    assert page.startswith("ld_global_v4_b32\n") and "ld_global_v4_f32 does the same, and keeps your spelling" in page


def test_other_forms_of_the_spelling_are_named(nowhere):
    assert "bar_sync_count" in nowhere.run("show", "bar_sync", expect=0).stdout.partition("See also")[2]


def test_a_guard_that_no_form_has_is_pointed_out(small):
    assert "no guarded form" in small.run("show", "@p mapa.u64 %0, %1, %2;", expect=0).stdout


def test_a_project_comes_first_and_the_installed_library_second(small):
    found = json.loads(small.run("show", "--json", "tanh.approx.f32 a, b; lop3.b32", expect=0).stdout)
    assert [form["header"].partition("/")[0] for form in found] == ["small", "ptxlib"]


def test_a_form_of_the_installed_library_cites_that_librarys_manual(small):
    (form,) = json.loads(small.run("show", "--json", "lop3_b32", expect=0).stdout)
    assert form["manual"].endswith("-lop3")


def test_a_deprecated_form_says_so(editable):
    editable.replace("generated/python/small/forms/own.jsonl", '"status":"draft"', '"status":"deprecated","use":"new"')
    assert "Deprecated: use new." in editable.run("show", "ld_global_b32", expect=0).stdout
    assert "(deprecated)" in editable.run("list", expect=0).stdout


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("ld.glob.f32", "Nearest:\n  ld_global_b32 "),
        ("ld_global_b33", "Nearest:\n  ld_global_b32 "),
        ("mbarier.init", "Nearest:\n  mbarrier_init_b64 "),
        ("cvt.rn.f32.f16", "Nearest:\n  cvt_f32_f16 "),
        ("bra.uni", "bra is left out. Control flow"),
        ("mbarrier", "catalog list --family mbarrier"),
        ("zzz", "no form of ptxlib is zzz"),
    ],
)
def test_a_miss_is_explained(nowhere, query, expected):
    result = nowhere.run("show", query, expect=1)
    assert expected in result.stderr
    assert not result.stdout


def test_a_reject_gives_its_reason_in_any_order(hard_cases):
    message = hard_cases.run("show", "ld.global.cs.gpu.relaxed.b32 %0, [%1];", expect=1).stderr
    assert "ptxas refuses" in message
    assert "The legacy cache operators do not combine with the memory model." in message


def test_one_miss_among_several_instructions_fails_and_shows_the_rest(nowhere):
    result = nowhere.run("show", "popc.b32 a, b; zzz.b32 c;", expect=1)
    assert result.stdout.startswith("popc_b32\n")
    assert "zzz.b32" in result.stderr


@pytest.mark.parametrize("query", ["", " ; ", '""', "x" * 30_000])
def test_no_instruction_is_a_usage_error(nowhere, query):
    assert "QUERY" in nowhere.run("show", query, expect=2).stderr


def test_standard_input():
    result = CliRunner().invoke(main, ["show", "-"], input=b'asm("popc.b32 %0, %1;" /* \xff */);\n')
    assert result.stdout.startswith("popc_b32\n")


def test_sass_is_put_in_words():
    assert details.sass_rows("sm_80: A B*2 CALL.REL\nsm_90a: A\nsm_100a: A\nsm_120a:") == [
        ("sm_80", "A B*2 CALL.REL", "4 instructions, with a subroutine"),
        ("sm_90a, sm_100a", "A", "1 instruction"),
        ("sm_120a", "", "no instruction of its own"),
    ]


def test_show_parses_few_families():
    fresh = type(library)(library.package)
    look_up([fresh], 'asm("ld.global.nc.v4.f32 {%0,%1,%2,%3}, [%4];")')
    assert 0 < len(fresh._families) < len(fresh.family_names) / 10


def test_look_up_loads_nothing_heavy(tmp_path):
    code = """if True:
        import sys
        from ptxgen.commands import main
        for line in ("show ld.global.f32", "list --family sreg", "coverage"):
            main(line.split(), standalone_mode=False)
        assert not {"yaml", "jinja2", "jsonschema", "rich", "numpy", "cuda"} & set(sys.modules)
    """
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_an_operand_in_two_places_must_be_the_same_in_both(project):
    entry = """
      - ptx: shf.l.wrap.b32 $d, $a, $a, $count
        doc: Rotates.
        operands: {d: out b32, a: b32, count: u32}
        effects: pure"""
    project.family("rotate", entry)
    project.run("gen", expect=0)
    assert "mylib::typed::shf_l_wrap_b32(" in project.run("show", "shf.l.wrap.b32 d, x, x, n;", expect=0).output
    assert "mylib::" not in project.run("show", "shf.l.wrap.b32 d, x, y, n;").output


@pytest.mark.slow
def test_a_count_that_a_constant_mask_shortens_says_so(nowhere):
    redux, division = nowhere.run("show", "redux_sync_add_s32", "div_rn_f32", expect=0).stdout.split("-" * 40)
    assert "A constant membermask, such as all ones, can make it shorter." in " ".join(redux.split())
    assert "The count is for" not in division
