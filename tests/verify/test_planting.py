"""`catalog verify --plant`"""

import pytest

import ptxlib
from ptxgen.project import open_project
from ptxgen.verifying import planting, session
from ptxgen.verifying.compiler import Compiler
from ptxgen.verifying.outcomes import NOT_BUILT, Outcome
from support import ROOT


@pytest.fixture(scope="module")
def siblings():
    forms = [form for form in ptxlib.library.forms() if "sm_90a" in form.floors]
    return lambda name: {
        each.sibling.name: each for each in planting.plants([ptxlib.library.form(name)], forms, 999, 0)
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("form", "sibling"),
    [
        ("cp_async_wait_group", "cp_async_bulk_wait_group"),
        ("cp_async_commit_group", "cp_async_wait_all"),
        ("cvta_to_local_u64", "cvta_to_const_u64"),
        ("fma_rn_f16", "fma_rn_oob_f16"),
        ("add_u32", "sub_u32"),
    ],
)
def test_a_sibling_is_planted_under_the_forms_own_operands(siblings, form, sibling):
    plant = siblings(form)[sibling]
    assert plant.stub.text.startswith(plant.sibling.spelling) and plant.stub.signature == plant.form.signature


@pytest.mark.slow
def test_other_operands_and_other_orderings_make_no_sibling(siblings):
    assert not {"add_u64", "add_f32", "add_u32"} & siblings("add_u32").keys()
    assert "ld_relaxed_gpu_global_b32" not in siblings("ld_acquire_gpu_global_b32")


@pytest.mark.slow
def test_a_form_that_cannot_run_on_the_gpu_is_no_sibling():
    compiler = Compiler("sm_90a", "13.5", (9, 4))
    spellings = {form.spelling for form in session.runnable(open_project(ROOT), "NVIDIA H100 80GB HBM3", compiler)}
    assert "st.global.b32" in spellings
    assert not [each for each in spellings if each.startswith(("multimem.", "trap", "brkpt"))]


@pytest.mark.slow
def test_a_stub_that_does_not_build_is_not_counted_as_caught(siblings):
    planted = list(siblings("add_u32").values())[:3]
    results = ("failed", "wrong"), ("failed", f"{NOT_BUILT}\nWhy."), ("executed", "")
    outcomes = {each.stub.name: Outcome(each.stub.name, "", *own) for each, own in zip(planted, results, strict=True)}
    missed, share = planting.report(planted, outcomes, "sm_90a")
    assert missed.startswith(f"Missed: add_u32 as {planted[2].sibling.name}")
    assert "caught 1 of 2 planted siblings (50.0%)" in share and "1 more did not build" in share
    del outcomes[planted[2].stub.name]
    share, rest = planting.report(planted, outcomes, "sm_90a")
    assert "caught 1 of 1 " in share and rest == "The run was stopped before the other 1."


@pytest.mark.gpu
@pytest.mark.slow
def test_a_weak_oracle_misses_what_a_sound_one_catches(bench):
    assert "run `catalog verify` first" in bench.run("verify", "--plant", 9, expect=0).stdout
    bench.oracles("""
        @oracle("szext.wrap.s32")
        def weak(form):
            yield seven(form)
    """)
    bench.run("verify", expect=0)
    before = bench.files()
    said = bench.run("verify", "--plant", 9, expect=0).stdout
    assert "Missed: szext_wrap_s32 as szext_wrap_u32" in said and "Missed: szext_wrap_u32" not in said
    assert bench.files() == before
