"""Drafts, releases, deprecation, retirement and amendment, through the commands."""

import json

import pytest

from ptxrt.nvrtc import compile_source

YAML = "catalog/example.yaml"
HEADER = "generated/include/mylib/example.cuh"


def row(workspace, name="szext_wrap_u32"):
    rows = map(json.loads, workspace.read("abi_ledger/example.jsonl").splitlines())
    return next((each for each in rows if each.get("name") == name), None)


def compile_call(workspace, name):
    source = f"#include <mylib/example.cuh>\n__global__ void k(unsigned* p) {{ *p = mylib::{name}(*p, 3); }}"
    return compile_source(source, "sm_80", options=[f"-I{workspace.root}/generated/include"])


def test_drafts_come_and_go_freely(project):
    assert row(project)["status"] == "draft"
    project.replace(YAML, "[clamp, wrap]", "clamp")
    project.run("gen", expect=0)
    assert row(project) is None


def test_a_release_stamps_drafts_alone(released):
    assert (row(released)["status"], row(released)["since"]) == ("released", "1.0.0")
    released.run("abi", "release", "1.1", expect=0)
    assert row(released)["since"] == "1.0.0"
    assert released.read("abi_ledger/releases.txt") == "1.0.0\n1.1\n"
    assert released.findings("abi", "release", "1.1.0")[0]["rule"] == "old-version"
    released.run("abi", "release", "v2", expect=2)
    released.run("gen", "--check", expect=0)


def test_a_release_needs_a_tree_without_drift(project):
    project.replace(YAML, "[clamp, wrap]", "clamp")
    assert {finding["rule"] for finding in project.findings("abi", "release", "1.0")} == {"drift"}


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("[clamp, wrap]", "clamp", "form-removed"),
        ("effects: pure", "effects: pure\n    suffix: other", "form-renamed"),
        ("family: example", "family: moved", "header-changed"),
        ("effects: pure", "effects: state", "effects-changed"),
        ("effects: pure", "effects: state\n    converges: warp", "convergence-changed"),
        pytest.param("bits: u32", "bits: b32", "signature-changed", marks=pytest.mark.slow),
        pytest.param("$a, $bits", "$bits, $a", "ptx-changed", marks=pytest.mark.slow),
    ],
)
def test_gen_refuses_a_break_and_writes_nothing(released, old, new, rule):
    released.replace(YAML, old, new)
    before = released.files()
    finding = next(each for each in released.findings("gen") if each["rule"] == rule)
    assert (finding["file"], finding["line"]) == (YAML, 8)
    assert finding["old"] != finding["new"] and "catalog abi" in finding["fix"]
    assert released.files() == before


@pytest.mark.slow
def test_gen_accepts_a_wider_immediate(project):
    entry = "- {ptx: 'shl.b32 $d, $a, $n', doc: D., operands: {d: out b32, a: b32, n: imm 0..3}, effects: pure}"
    project.family("shift", entry)
    project.run("gen", expect=0)
    project.run("abi", "release", "1", expect=0)
    project.commit()
    project.replace("catalog/shift.yaml", "0..3", "0..31")
    project.run("gen", expect=0)
    project.run("abi", "check", "--base", "HEAD", expect=0)
    assert project.run("abi", "diff", "HEAD", expect=0).stdout == "Widened (1):\n  shl_b32\n"


def test_a_deprecated_form_works_and_warns(released):
    released.run("abi", "deprecate", "szext_wrap_*", "--use", "szext_clamp_u32", expect=0)
    compiled = compile_call(released, "szext_wrap_u32")
    assert "szext.wrap.u32" in compiled.ptx
    assert "deprecated" in compiled.log and "use mylib::szext_clamp_u32" in compiled.log
    assert compile_call(released, "szext_clamp_u32").log == ""
    assert released.git("status", "--short", "probes") == ""
    released.run("gen", "--check", expect=0)


@pytest.mark.parametrize(
    ("arguments", "rule"),
    [
        (["deprecate", "szext_warp_u32"], "unknown-form"),
        (["deprecate", "szext_wrap_u32", "--use", "nothing"], "unknown-form"),
        (["deprecate", "szext_*", "--use", "szext_wrap_u32"], "unknown-form"),
        (["retire", "szext_wrap_u32"], "wrong-status"),
        (["amend", "szext_wrap_u32", "--reason", "None."], "nothing-to-amend"),
    ],
)
def test_a_refused_step_changes_nothing(released, arguments, rule):
    assert [finding["rule"] for finding in released.findings("abi", *arguments)] == [rule]
    assert released.git("status", "--short") == ""


def test_a_retired_name_never_returns_with_another_meaning(released):
    released.run("abi", "deprecate", "szext_wrap_*", expect=0)
    released.run("abi", "release", "1.1.0", expect=0)
    released.commit()
    released.run("abi", "retire", "szext_wrap_*", expect=0)
    assert "szext_wrap" not in released.read(HEADER)
    released.replace(YAML, "[clamp, wrap]", "clamp")
    released.run("gen", expect=0)
    assert row(released)["status"] == "retired"
    released.run("abi", "check", "--base", "HEAD", expect=0)
    released.family(
        "other", "- {ptx: szext.wrap.u32, body: 'brev.b32 $d, $d;', doc: D., operands: {d: inout b32}, effects: pure}"
    )
    assert {finding["rule"] for finding in released.findings("gen")} == {"retired-name"}


def test_an_amendment_is_recorded_for_the_named_forms_alone(released):
    released.replace(YAML, "effects: pure", "effects: state")
    assert len(released.findings("abi", "amend", "szext_wrap_*", "--reason", "Some.")) == 2
    released.run("abi", "amend", "szext_*", "--reason", "It was wrong.", expect=0)
    assert row(released)["amendments"] == [
        {"reason": "It was wrong.", "was": {"effects": "pure"}, "now": {"effects": "state"}}
    ]
    assert "asm volatile" in released.read(HEADER)
    released.run("gen", "--check", expect=0)
    released.run("abi", "check", "--base", "HEAD", expect=0)
    assert "  szext_wrap_u32: It was wrong.\n" in released.run("abi", "diff", "HEAD", expect=0).stdout
