import json

import pytest

from support import Workspace


def names(workspace, *arguments):
    return [form["name"] for form in json.loads(workspace.run("list", "--json", *arguments, expect=0).stdout)]


def test_json_has_the_documented_fields(hard_cases):
    (form,) = json.loads(hard_cases.run("list", "--json", "elect.sync", expect=0).stdout)
    assert form.pop("targets")[:3] == ["sm_90", "sm_90a", "sm_100"]
    assert form == {
        "name": "elect_sync",
        "ptx": "elect.sync",
        "operands": "lane: out u32, elected: out pred, membermask: b32",
        "family": "hard_cases",
        "header": "hard/hard_cases.cuh",
        "effects": "state",
        "converges": "warp",
        "evidence": "emitted",
        "status": "draft",
    }


def test_globs_match_names_and_spellings(hard_cases):
    assert names(hard_cases, "%tid.[xy]", "lop3_*") == ["lop3_b32", "sreg_tid_x", "sreg_tid_y"]


def test_filters_combine(hard_cases):
    family = ("--family", "hard_*")
    assert len(names(hard_cases, *family)) == 293
    assert names(hard_cases, *family, "--effects", "state", "e*", "t*") == ["elect_sync"]
    assert len(names(hard_cases, "--target", "sm_90a", "wgmma*")) == 64
    assert names(hard_cases, "--target", "sm_90a", "--target", "sm_100a", "wgmma*") == []
    assert names(hard_cases, "--evidence", "executed") == []
    assert names(hard_cases, "--evidence", "executed", "--evidence", "emitted") == names(hard_cases)


def test_text_has_a_line_for_each_form(small):
    lines = small.run("list", expect=0).stdout.splitlines()
    assert [line.split()[:3] for line in lines] == [
        ["ld_global_b32", "read", "emitted"],
        ["tanh_approx_f32", "pure", "emitted"],
    ]


def test_no_match_is_said_aside(small):
    result = small.run("list", "global", expect=0)
    assert not result.stdout
    assert "'*global*'" in result.stderr


@pytest.mark.parametrize(
    ("option", "value", "hint"),
    [("--family", "owm", "`own`"), ("--target", "h100", "sm_90a"), ("--effects", "x", "pure")],
)
def test_an_unknown_value_is_a_usage_error(small, option, value, hint):
    assert hint in small.run("list", option, value, expect=2).stderr


def test_outside_a_project_it_lists_the_installed_library(nowhere):
    assert "sreg_tid_x" in names(nowhere, "--family", "sreg")


def test_a_project_that_has_generated_nothing(tmp_path):
    project = Workspace.start(tmp_path / "new", "fresh")
    assert "catalog gen" in project.run("list", expect=1).stderr
    assert project.run("show", "lop3_b32", expect=0).stdout.startswith("lop3_b32")


@pytest.mark.parametrize("command", [["list"], ["show", "ld_global_b32"], ["coverage"], ["site", "-o", "site"]])
def test_a_damaged_table_is_an_error(editable, command):
    path = "generated/python/small/forms/own.jsonl"
    editable.write(path, editable.read(path)[:-20])
    assert "own.jsonl" in editable.run(*command, expect=1).stderr
