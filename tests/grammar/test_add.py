"""`catalog add`"""

import json
from pathlib import Path

import pytest

from compilers import nvrtc
from grammar_files import LIST


def shipped(project):
    return {each["name"]: each["header"] for each in json.loads(project.run("list", "--json", expect=0).stdout)}


@pytest.mark.slow
def test_a_new_project_takes_forms_from_the_installed_grammar(project):
    project.run("add", "ld.global.cg.s8", "red.relaxed.cta.add.{u32,u64} guarded", expect=0)
    project.run("gen", "--check", expect=0)
    assert shipped(project).items() >= {
        ("ld_global_cg_s8", "mylib/ld.cuh"),
        ("red_relaxed_cta_add_u32_guarded", "mylib/red.cuh"),
        ("red_relaxed_cta_add_u64_guarded", "mylib/red.cuh"),
    }
    assert "ld_global_cg_s8" in project.read("abi_ledger/ld.jsonl")
    source = "#include <mylib/ld.cuh>\n__global__ void k(int* p) { *p = mylib::ld_global_cg_s8(p); }"
    assert "ld.global.cg.s8" in nvrtc(source, "sm_80", f"-I{project.root}/generated/include").ptx


@pytest.mark.slow
def test_adding_twice_changes_nothing(project):
    project.run("add", "ld.global.cg.s8", expect=0)
    before = project.files()
    assert "ships already" in project.run("add", "ld_global_cg_s8", "ld.cg.global.s8", expect=0).output
    assert project.files() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('forms: ["', "forms:\n      - ").replace('"]', "  # both signs").encode(),
    ],
    ids=["plain", "no last line end", "Windows", "UTF-16", "a block list"],
)
def test_a_form_joins_its_nearest_kin_and_the_list_keeps_the_rest_of_its_text(grammar, saved):
    (grammar.root / LIST).write_bytes(before := saved("# Chosen by José.\n" + grammar.read(LIST)))
    grammar.run("gen", expect=0)
    grammar.run("add", "redux.sync.or.b32", expect=0)
    assert shipped(grammar)["redux_sync_or_b32"] == "mylib/sums.cuh"
    after = iter((grammar.root / LIST).read_bytes())
    assert all(byte in after for byte in before)


@pytest.mark.slow
def test_a_family_may_be_chosen(grammar):
    grammar.run("add", "redux.sync.or.b32", "--family", "logic", expect=0)
    assert shipped(grammar)["redux_sync_or_b32"] == "mylib/logic.cuh"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ld.global.cg.s8", "ld.acquire.global.b32"], "need a scope"),
        (["ld.global.cg.s8", "--family", "example"], "writes out its own entries"),
        (["ld.global.cg.s8", "--family", "../out"], "lower-case letters"),
        (["ld.global.cg.s8", "--family", "core"], "core"),
    ],
)
def test_a_failure_says_why_and_changes_nothing(project, arguments, words):
    before = project.files()
    assert words in project.run("add", *arguments, expect=1).output
    assert project.files() == before


@pytest.mark.slow
def test_an_added_form_is_held_by_the_ledger_once_released(project):
    project.run("add", "ld.global.cg.s8", "ld.global.cg.s16", expect=0)
    project.run("abi", "release", "1.0", expect=0)
    project.replace("catalog/shipped/added.yaml", "ld.global.cg.s8", "ld.global.cs.s8")
    assert "form-removed" in {each["rule"] for each in project.findings("gen")}


@pytest.mark.slow
def test_a_form_that_was_taken_off_its_list_by_hand_is_added_again(grammar):
    grammar.run("gen", expect=0)
    grammar.replace(LIST, "{u32,s32}", "u32")
    assert "Added" in grammar.run("add", "redux.sync.add.s32", expect=0).output
    assert "redux_sync_add_s32" in shipped(grammar)


@pytest.mark.slow
def test_an_empty_family_takes_a_form(grammar):
    grammar.write(LIST, grammar.read(LIST) + "  mine: {doc: Mine., forms: []}\n")
    grammar.run("add", "redux.sync.or.b32", "--family", "mine", expect=0)
    assert shipped(grammar)["redux_sync_or_b32"] == "mylib/mine.cuh"


@pytest.mark.slow
def test_a_file_that_cannot_be_written_undoes_the_others(project, monkeypatch):
    before, replace = project.files(), Path.replace

    def failing(source, destination):
        if "reference" in Path(destination).parts:
            raise PermissionError("read-only")
        return replace(source, destination)

    monkeypatch.setattr(Path, "replace", failing)
    project.run("add", "ld.global.cg.s8", expect=1)
    assert project.files() == before


def test_a_linked_list_is_left_alone(grammar, tmp_path):
    (grammar.root / LIST).rename(tmp_path / "elsewhere.yaml")
    (grammar.root / LIST).symlink_to(tmp_path / "elsewhere.yaml")
    assert "is a link" in grammar.run("add", "redux.sync.or.b32", "--family", "sums", expect=1).output
    assert (grammar.root / LIST).is_symlink()


@pytest.mark.slow
def test_show_finds_the_plain_form_where_a_project_ships_only_its_guarded_twin(project):
    project.run("add", "red.relaxed.cta.add.u64 guarded", expect=0)
    (shown,) = json.loads(project.run("show", "--json", "red.relaxed.cta.add.u64 [%0], %1;", expect=0).stdout)
    assert shown["name"] == "red_relaxed_cta_add_u64"
