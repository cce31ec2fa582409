"""An entry that would miscompile a caller doesn't get past `catalog gen`."""

import json

import pytest

from entries import family_text, read_text
from ptxgen.auditing import rules
from ptxgen.auditing.audit import audit
from ptxgen.findings import FindingsError
from ptxgen.ledger.rows import Ledger
from ptxgen.project import Project
from ptxgen.reading.catalog import Catalog
from support import ROOT

ADD = "{d: out u32, a: u32, b: u32}"
LOAD = "{d: out u32, p: const global}"


def entry(ptx, operands, effects="pure", **keys):
    return family_text(ptx, operands=operands, effects=effects, **keys)


def body(text, operands, effects="pure", ptx="mine"):
    return entry(ptx, operands, effects, body=f"'{text}'")


def found(catalog):
    try:
        return audit(catalog.project, catalog.grammar, catalog.read(), Ledger())
    except FindingsError as error:
        return error.findings


def audited(folder, text):
    read_text(folder, text)
    return [(each.rule, each.severity) for each in found(Catalog(Project(folder, "mylib")))]


WGMMA = "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 $d, $a, $b, {}, 1, 1, 0, 0"
PRODUCT = "{d: out f32 x 4, a: b64, b: b64}"
DERIVED = ".reg .u64 t; add.u64 t, $p, 4; {} [t], 1;"

WRONG = [
    ("wrong-constraint", entry(WGMMA.format(1), PRODUCT, "read_write", converges="warpgroup")),
    ("wrong-space", entry("cvta.to.shared.u64 $d, $p", "{d: out global, p: generic}")),
    ("wrong-space", entry("cvta.shared.u64 $d, $p", "{d: out generic, p: global}")),
    ("wrong-space", body(DERIVED.format("st.shared.b32"), "{p: global}", "write")),
    ("writes-const", body(DERIVED.format("st.global.b32"), "{p: const global}", "write")),
    ("wrong-alignment", entry("cp.async.ca.shared.global [$d], [$s], 16", "{d: shared align 4, s: global}", "write")),
    ("wrong-kind", entry("red.global.add.noftz.bf16x2 [$p], $a", "{p: global, a: f16x2}", "read_write")),
    ("missing-memory-clobber", entry("ld.volatile.global.b32 $d, [$p]", LOAD, "invariant", suffix="invariant")),
    ("carry-across-statements", body("@$p add.cc.u32 $d, $d, 1; addc.u32 $d, $d, 0;", "{d: inout u32, p: pred}")),
    ("wrong-constraint", entry("mad.lo.u32 $d, $a, $b, $d", ADD)),
    ("wrong-constraint", entry("and.pred $p, $p, $q", "{p: out pred, q: pred}")),
    ("wrong-constraint", body("@$p mov.b32 $d, 1; setp.eq.u32 $p, $d, 0;", "{d: inout u32, p: out pred}")),
    ("wrong-constraint", body("add.u32 $d, $a, 1;", "{d: out u32, e: out u32, a: u32}").replace("1;", "$e;")),
    ("wrong-constraint", body("mov.b32 $d[0], $d[1];", "{d: out b32 x 2}")),
    ("guarded-output", body("@$p mov.b32 $d, $a;", "{d: out u32, a: u32, p: pred}")),
    ("writes-input", body("add.u32 $a, $a, 1; add.u32 $d, $a, $b;", ADD)),
    ("writes-input", entry("ld.global.u32 $d, [$p]", "{d: u32, p: const global}", "read")),
    ("writes-input", body("frob $b; add.u32 $a, $a, 1; mov.b32 $d, $a;", ADD)),
    ("wrong-space", entry("ld.shared.u32 $d, [$p]", LOAD, "read")),
    ("wrong-space", entry("ld.u32 $d, [$p]", "{d: out u32, p: const shared}", "read")),
    ("wrong-space", entry("st.shared.u32 [$p], $a", "{p: cluster, a: u32}", "write")),
    ("wrong-space", entry("mapa.shared::cluster.u32 $d, $p, $r", "{d: out shared, p: shared, r: u32}")),
    ("writes-const", entry("st.global.u32 [$p], $a", "{p: const global, a: u32}", "write")),
    ("wrong-alignment", entry("ld.global.v4.b32 $d, [$p]", "{d: out b32 x 4, p: const global align 4}", "read")),
    ("wrong-kind", entry("add.bf16 $d, $a, $b", "{d: out f16, a: f16, b: f16}")),
    ("wrong-kind", entry("cvt.rn.f32.s32 $d, $a", "{d: out u32, a: s32}")),
    ("missing-memory-clobber", entry("st.global.u32 [$p], $a", "{p: global, a: u32}", "state")),
    ("missing-memory-clobber", entry("ld.global.u32 $d, [$p]", LOAD, "state")),
    ("missing-memory-clobber", entry("ld.acquire.gpu.global.u32 $d, [$p]", LOAD, "invariant", suffix="invariant")),
    ("missing-memory-clobber", entry("fence.sc.gpu", None, "state")),
    ("missing-volatile", entry("mov.u32 $d, %clock", "{d: out u32}")),
    ("missing-volatile", body("mov.u32 $d, %clock;", "{d: out u32}", ptx="%clock")),
    ("missing-volatile", entry("activemask.b32 $d", "{d: out u32}")),
    ("collective", entry("wgmma.fence.sync.aligned", None, "read_write", converges="warp")),
    ("carry-across-statements", entry("addc.u32 $d, $a, $b", ADD)),
    ("wrong-spelling", body("sub.u32 $d, $a, $b;", ADD, ptx="add.u32")),
    ("wrong-spelling", body("mov.u32 $d, %tid.y;", "{d: out u32}", ptx="%tid.x")),
]


@pytest.mark.parametrize(("rule", "text"), WRONG, ids=[f"{rule}-{at}" for at, (rule, _) in enumerate(WRONG)])
def test_a_wrong_entry(tmp_path, rule, text):
    assert set(audited(tmp_path, text)) - {("unknown-instruction", "note")} == {(rule, "error")}


@pytest.mark.parametrize(
    "text",
    [
        entry("mad.lo.u32 $d, $a, $b, $d", "{d: inout u32, a: u32, b: u32}"),
        entry("add.u32 $d, $a, $b", ADD, "state", guarded="true"),
        entry(WGMMA.format(0), PRODUCT, "read_write", converges="warpgroup"),
        entry("cvta.to.global.u64 $d, $p", "{d: out global, p: generic}"),
        body(DERIVED.format("st.global.b32"), "{p: global align 2}", "write"),
        body(".reg .u64 t; cvta.to.shared.u64 t, $p; st.shared.b32 [t], 1;", "{p: generic}", "write"),
        body("@$p add.cc.u32 $d, $d, 1; @$p addc.u32 $d, $d, 0;", "{d: inout u32, p: pred}"),
        entry("add.f16x2 $d, $a, $b", ADD),
        entry("ld.global.u32 $d, [$p+4]", "{d: out f32, p: u64}", "read"),
        entry("ld.global.nc.u32 $d, [$p]", LOAD, "state"),
        entry("ld.global.u32 $d, [$p]", LOAD, "invariant", suffix="invariant"),
        entry("st.shared::cluster.u32 [$p], $a", "{p: shared align 16, a: u32}", "write"),
        entry("prefetch.global.L2 [$p]", "{p: const global}", "state"),
        body("@$p mov.b32 $d, $a; @!$p mov.b32 $d, 0;", "{d: out u32, a: u32, p: pred}"),
        body("add.cc.u32 $d, $a, $b; addc.u32 $d, $d, 0;", ADD, ptx="addc.u32"),
        body("ld.u32.global $d, [$p];", LOAD, "read", ptx="ld.global.u32"),
    ],
)
def test_a_right_entry(tmp_path, text):
    assert audited(tmp_path, text) == []


def test_an_entry_of_a_projects_own_grammar_is_held_against_the_installed_one(tmp_path):
    text = entry("ld.shared.u32 $d, [$p]", LOAD, "read", suffix="mine").replace("family:", "instruction:")
    (tmp_path / "catalog").mkdir()
    (tmp_path / "catalog/mine.yaml").write_text(text.replace("doc: A family.\n", ""))
    assert audited(tmp_path, "format: 1\nships:\n  mine: {doc: D., forms: [ld.shared.u32 mine]}\n") == [
        ("wrong-space", "error")
    ]


@pytest.mark.slow
def test_no_shipped_form_is_faulted():
    assert [each.message for each in found(Catalog(Project(ROOT, "ptxlib"))) if each.severity != "note"] == []


STORE = "- {ptx: 'st.global.u32 [$p], $a', doc: D., operands: {p: global, a: u32}, effects: state}"


def said(project, *arguments):
    findings = json.loads(project.run(*arguments, "--format", "json", expect=0).stdout)
    return [(each["rule"], each["severity"]) for each in findings]


@pytest.mark.slow
@pytest.mark.parametrize("command", [["gen"], ["check"], ["check", "--no-probe"]])
def test_a_new_form_is_refused(project, command):
    project.family("stores", STORE)
    before = project.files()
    [finding] = project.findings(*command)
    assert (finding["file"], finding["line"], finding["fix"]) == ("catalog/stores.yaml", 5, "write `effects: write`")
    assert project.files() == before


@pytest.mark.slow
def test_a_form_that_the_ledger_has_gets_a_warning_until_it_changes(project, monkeypatch):
    project.family("stores", STORE)
    with monkeypatch.context() as patch:
        patch.setattr(rules, "troubles", lambda *_: ())
        project.run("gen", expect=0)
    (project.root / ".catalog/plan.json").unlink()
    for command in (["gen"], ["gen"], ["gen", "--check"], ["check"]):
        assert said(project, *command) == [("missing-memory-clobber", "warning")]
    project.replace("catalog/stores.yaml", "a: u32", "a: b32")
    assert [finding["severity"] for finding in project.findings("gen")] == ["error"]


def test_what_the_grammar_lacks_is_taken_on_the_entrys_word(project):
    project.family("leaving", "- {ptx: ret.uni, doc: D., effects: state}")
    assert said(project, "check", "--no-probe") == [("unknown-instruction", "note")]


def conversion(to, source, over):
    return (
        f"- {{ptx: 'cvt.<to>.<from> $d, $a', doc: D., operands: {{d: out <to>, a: <from>}}, effects: pure, "
        f"variants: [{{to: {to}, from: {source}}}], selector: {{name: convert, over: [{over}]}}}}"
    )


@pytest.mark.slow
def test_two_families_that_give_a_selector_its_axes_in_opposite_orders(project):
    project.family("wide", conversion("u64", "s32", "to, from"))
    project.family("narrow", conversion("u16", "s32", "to, from"))
    project.run("gen", expect=0)
    project.family("narrow", conversion("u16", "s32", "from, to"))
    [finding] = project.findings("gen")
    assert (finding["file"], finding["rule"]) == ("catalog/narrow.yaml", "bad-selector")
    assert "`convert<from, to>`" in finding["message"]
