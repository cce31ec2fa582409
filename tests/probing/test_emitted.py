"""Plants each classic fault in a real stub, and sees the `emitted` check catch it."""

import re
from unittest import mock

import pytest

import ptxlib
from ptxgen.evidence.probed import read_evidence
from ptxgen.probing import emitted
from ptxgen.project import open_project
from ptxgen.reading.catalog import read_catalog
from ptxrt.nvrtc import compile_source
from ptxrt.toolkit import find

WGMMA = "wgmma_mma_async_sync_aligned_m64n24k16_f32_f16_f16"
LOOP = "mbarrier_try_wait_parity_shared_cta_b64_loop"


@pytest.fixture(scope="module")
def failure(hard_cases):
    project = open_project(hard_cases.root)
    families, evidence = read_catalog(project), read_evidence(project)
    forms = {form.name: form for family in families for form in evidence.placed(family).forms}

    def failure(name, old, new):
        form = forms[name]
        *core, (header, text) = emitted.headers_for([form]).items()
        text, count = re.subn(old, new, text)
        assert count
        with mock.patch.object(emitted, "headers_for", lambda _: {**dict(core), header: text}):
            ((_, failures),) = emitted.emit(find("ptxas"), {form: form.floors})
        return failures.get(form)

    return failure


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("redux_sync_min_u32", r'"redux.sync.min', '"redux.sync.max', "it emits"),
        ("lop3_b32", "%1, %2", "%2, %1", "`a` does not hold"),
        ("lop3_b32", r'"n"\(lut\)', '"n"(lut & 127)', "immediate"),
        (WGMMA, "%9, %10", "%10, %9", "`d` does not hold"),
        (WGMMA, r'"\+f"\(d.at\[3\]\)', '"=f"(d.at[3])', "`d` does not hold"),
        ("ld_global_b128", r"\{%0, %1\}", "{%1, %0}", "own place"),
        ("ld_global_v2_b32", r', "=r"\(d\[1\]\)\s*: ', ': "r"(d[1]), ', "own place"),
        ("elect_sync", r"elected != 0", "lane != 0", "own place"),
        ("tanh_approx_f32", r'%1;"', '%1; neg.f32 %0, %0;"', "more than its own text"),
        ("tanh_approx_f32", r"asm\(.*", "d = a.bits;", "0 times"),
        (LOOP, r'"[{}](\\n)?"', '""', "uplicate"),
    ],
)
def test_a_planted_fault_is_caught(failure, name, old, new, words):
    assert failure(name, old, r"\g<0>") is None
    assert words in failure(name, old, new)


def test_an_empty_log_leaves_pythons_shared_bytes_alone():
    assert compile_source("__global__ void k() {}", "sm_80").log == ""
    assert [bytes([code])[0] for code in range(256)] == list(range(256))


def test_sass_tells_one_instruction_from_an_emulation(hard_cases):
    library = open_project(hard_cases.root).library
    assert library.form("tanh.approx.f32").sass.splitlines()[:2] == ["sm_80: MUFU.TANH", "sm_90a: MUFU.TANH"]
    assert library.form("ld.global.v4.b32").sass.splitlines()[0] == "sm_80: LDG.E.128"
    assert ptxlib.library.form("ldmatrix.sync.aligned.m8n16.x1.shared.s8.s4").sass.startswith("sm_90a: UNNAMED\n")
    assert "CALL" in ptxlib.library.form("div.rn.f32").sass
    assert ptxlib.library.form(WGMMA).sass.endswith(" HGMMA.64x24x16.F32")


def test_every_matrix_product_shows_its_machine_instruction():
    products = [form for form in ptxlib.library.forms() if re.match(r"wgmma\.mma|tcgen05\.mma", form.ptx) and form.sass]
    assert len(products) > 2000 and [form.name for form in products if "MMA" not in form.sass] == []
