"""Stored files, links and names that `catalog gen` must survive."""

import shutil

import pytest

from ptxrt.nvrtc import compile_source

YAML = "catalog/example.yaml"
LEDGER = "abi_ledger/example.jsonl"
TOOLKIT = "probes/evidence/toolkit.jsonl"
DRAFT = '"status":"draft"'


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (LEDGER, '"format":2', '"format":"2"'),
        (LEDGER, '"format":2', '"format":0'),
        (LEDGER, '"value":"', '"value":"\\ud800'),
        (LEDGER, DRAFT, '"status":"released","since":"\\ud800"'),
        (LEDGER, DRAFT, DRAFT + ',"amendments":[{"reason":"r","was":{"operands":5},"now":{}}]'),
        (TOOLKIT, "sm_80:7.0 ", ""),
        (TOOLKIT, "sm_80:7.0", "sm_80:99.0"),
        (TOOLKIT, '","ptx"', './../x","ptx"'),
    ],
)
def test_damage_is_a_finding(project, file, old, new):
    project.replace(file, old, new)
    assert [finding["rule"] for finding in project.findings("gen")] == ["damaged-file"]


def test_a_broken_link_is_not_an_empty_ledger(project):
    (project.root / LEDGER).unlink()
    (project.root / LEDGER).symlink_to("nowhere")
    assert [finding["rule"] for finding in project.findings("gen")] == ["unreadable"]


def test_a_loop_of_links_is_an_error(project):
    shutil.rmtree(project.root / "generated")
    (project.root / "generated").symlink_to("generated")
    assert "symbolic links" in project.run("gen", expect=1).stderr
    assert "symbolic links" in project.run("init", "generated", expect=1).stderr


def test_a_link_cannot_lead_scratch_files_out_of_the_project(project, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    shutil.rmtree(project.root / ".catalog")
    (project.root / ".catalog").symlink_to(outside)
    project.replace(YAML, "A first family", "A family")
    assert [finding["rule"] for finding in project.findings("gen")] == ["unsafe-path"]
    assert not list(outside.iterdir())


def test_an_overfull_header_is_refused_before_any_probe(project, tmp_path):
    project.family("big", "- {ptx: op.<n>, doc: D., effects: read, variants: [{n: 1..4000}]}")
    (finding,) = project.findings("gen", "--ptxas", tmp_path / "absent")
    assert finding["rule"] == "limit" and "header of `big`" in finding["message"]


@pytest.mark.slow
def test_a_renamed_project_leaves_no_file_behind(project):
    project.replace("ptx-catalog.toml", "mylib", "get")
    project.run("gen", expect=0)
    assert not [path for path in project.files() if "mylib" in path]


@pytest.mark.slow
def test_a_project_named_like_a_c_function_is_told_so(project):
    project.replace("ptx-catalog.toml", "mylib", "exp")
    assert [(each["file"], each["rule"]) for each in project.findings("gen")] == [("ptx-catalog.toml", "bad-config")]


@pytest.mark.slow
def test_a_reject_that_ptxas_takes_with_some_immediates(project):
    keys = "doc: D., operands: {n: imm <n>}, effects: state, converges: cta, variants: [{n: '0|1'}]"
    project.family("bar", f"- {{ptx: bar.sync $n, {keys}, rejects: [{{where: {{n: '0|99'}}, because: B.}}]}}")
    (finding,) = project.findings("gen")
    assert finding["rule"] == "reject-accepted" and "some values" in finding["message"]


@pytest.mark.parametrize("axis", ["operands", "same", "pick"])
def test_an_axis_may_be_named_like_a_part_of_its_selector(project, axis):
    project.replace(YAML, "    effects", "    selector: pick\n    effects")
    project.replace(YAML, "mode", axis)
    project.run("gen", expect=0)
    call = "*p = mylib::pick<mylib::tag::wrap, mylib::u32>(*p, 3);"
    source = f"#include <mylib/select/pick.cuh>\n__global__ void k(unsigned* p) {{ {call} }}"
    compiled = compile_source(source, "sm_80", "ptx", options=[f"-I{project.root}/generated/include"])
    assert "szext.wrap.u32" in compiled.ptx
