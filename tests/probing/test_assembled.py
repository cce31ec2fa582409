"""The batched probes against the plain way to ask: one ptxas process for one form."""

import pytest

from entries import forms_of
from ptxgen.evidence.probed import read_evidence
from ptxgen.project import open_project
from ptxgen.reading.catalog import read_catalog
from ptxrt.isa.targets import parse_floors
from ptxrt.probing import ptxas as assembler
from ptxrt.probing.assembled import assemble
from ptxrt.probing.kernels import Probe, module
from ptxrt.probing.ptxas import Toolkit
from ptxrt.toolkit import find

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def toolkit(starter):
    return read_evidence(open_project(starter.root)).toolkit


def only(toolkit, *targets):
    known = " ".join(item for item in toolkit.known.split() if item.split(":")[0] in targets)
    return Toolkit(toolkit.version, toolkit.ptx_versions, known)


def makes_cubin(form, target, version):
    text = module([Probe(form)], target, version, parse_only=False, apart=True).text
    return not assembler.run(find("ptxas"), text, target).errors


def test_targets_are_sets(hard_cases):
    library = open_project(hard_cases.root).library
    assert dict(library.form("wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16").floors) == {"sm_90a": (8, 0)}
    floors = library.form("tcgen05.ld.sync.aligned.16x64b.x1.b32").floors
    assert {"sm_100a", "sm_100f", "sm_110a"} <= floors.keys() and not {"sm_100", "sm_120a"} & floors.keys()
    assert len(library.form("lop3.b32").floors) == 26


def test_each_floor_is_accepted_and_the_version_below_refused(hard_cases, toolkit):
    project = open_project(hard_cases.root)
    evidence, own = read_evidence(project), parse_floors(toolkit.known)
    for form in {form.entry: form for family in read_catalog(project) for form in family.forms}.values():
        floors = parse_floors(evidence.floors(form))
        for target in ("sm_75", "sm_86", "sm_90", "sm_90a", "sm_103f", "sm_120a"):
            assert makes_cubin(form, target, floors.get(target, toolkit.ptx_versions[-1])) == (target in floors)
            if floors.get(target, own[target]) > own[target]:
                below = toolkit.ptx_versions[toolkit.ptx_versions.index(floors[target]) - 1]
                assert not makes_cubin(form, target, below)


def test_floors_differ_by_target(tmp_path, toolkit):
    (form,) = forms_of(tmp_path, "cvt.rn.satfinite.e4m3x2.f32 $d, $a, $a", operands="{d: out b16, a: f32}").values()
    verdict = assemble(find("ptxas"), only(toolkit, "sm_80", "sm_89", "sm_90"), [form])[form.ptx_hash]
    assert verdict.floors == {"sm_89": (8, 1), "sm_90": (7, 8)}


def test_neither_a_syntax_error_nor_a_refusal_without_a_line_spoils_a_batch(tmp_path, toolkit):
    ptx = "tcgen05.relinquish_alloc_permit.cta_group::<n>.sync.aligned"
    good = forms_of(
        tmp_path,
        ptx,
        variants="[{n: [1, 2]}]",
        converges="warp",
        body=f"'{ptx}; mov.b32 $d, 0;'",
        operands="{d: out b32}",
    )
    bad = forms_of(tmp_path, "add.u32 , ( ,") | forms_of(tmp_path, "nothing")
    verdicts = assemble(find("ptxas"), only(toolkit, "sm_100a"), [*bad.values(), *good.values()])
    assert [list(verdict.floors) for verdict in verdicts.values()] == [[], [], ["sm_100a"], ["sm_100a"]]


def test_a_remark_without_a_line_is_kept_for_its_own_form(tmp_path, toolkit):
    forms = forms_of(tmp_path, "setmaxnreg.inc.sync.aligned.u32 $n", operands="{n: imm 232}", converges="warpgroup")
    forms |= forms_of(tmp_path, "brev.b32 $d, $d", operands="{d: inout b32}")
    remarked, quiet = assemble(find("ptxas"), only(toolkit, "sm_90a"), list(forms.values())).values()
    assert "C7508" in " ".join(remarked.warnings) and not quiet.warnings


@pytest.mark.parametrize(
    ("keys", "rule", "words"),
    [
        ("ptx: 'brev.b33 $d, $d', operands: {d: inout b32}", "not-assembled", "Unknown modifier '.b33'"),
        (
            "ptx: 'bfi.b32 $d, $d, $d, $n, 1', operands: {d: inout b32, n: imm 0..256}",
            "immediate-refused",
            "ptxas for",
        ),
        (
            "ptx: 'not.<t> $d, $d', operands: {d: inout <t>}, variants: [{t: b32}], "
            "rejects: [{where: {t: b64}, because: X.}]",
            "reject-accepted",
            "accepts `not.b64`",
        ),
    ],
)
def test_what_ptxas_disagrees_with_is_a_finding_at_its_line(project, keys, rule, words):
    project.family("wrong", f"- {{{keys}, doc: D., effects: pure}}")
    before = project.files()
    for _ in range(2):
        (finding,) = project.findings("gen")
        assert (finding["file"], finding["line"], finding["rule"]) == ("catalog/wrong.yaml", 5, rule)
        assert words in finding["message"] + finding["detail"]
    assert project.files() == before
