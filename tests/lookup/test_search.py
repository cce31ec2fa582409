"""`catalog search`, and the `search` key of a catalog."""

import json

import pytest

from lookup_library import HOSTILE

pytestmark = pytest.mark.slow

KEY = """
search:
  words:
    tanh: [squash, soft clipping]
  intrinsics:
    my_{squash,fetch}: "{tanh.approx.f32,ld.global}"
"""


def names(result):
    return [line.split()[0] for line in result.stdout.splitlines()]


def add_key(project, text):
    project.write("catalog/own.yaml", project.read("catalog/own.yaml") + text)


def test_a_line_for_each_instruction_up_to_the_limit(nowhere):
    result = nowhere.run("search", "warp", "sum", "--limit", 2, expect=0)
    assert names(result) == ["redux_sync_add_s32", "shfl_sync_bfly_b32"]
    assert " +6  Reduces `a` over the lanes in `membermask`, which all receive the result.\n" in result.stdout
    assert "more; --limit 0 lists all" in result.stderr


def test_json_has_the_fields_of_list_and_the_forms_on_the_target(nowhere):
    found = json.loads(nowhere.run("search", "matrix multiply", "--target", "sm_90a", "--json", expect=0).stdout)
    assert [each["instruction"] for each in found[:2]] == ["mma", "wgmma.mma_async"]
    assert not any(each["instruction"].startswith("tcgen05") for each in found)
    (listed,) = json.loads(nowhere.run("list", found[0]["name"], "--json").stdout)
    assert found[0].items() > listed.items()
    assert found[0]["forms"][0] == listed["name"]


def test_each_form_as_a_result(nowhere):
    assert names(nowhere.run("search", "__reduce_add_sync", "--forms")) == ["redux_sync_add_s32", "redux_sync_add_u32"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["fp4 mma", "--target", "sm_80"], "--target hides all that fits"),
        (["shufle"], "No form is described by `shufle`; did you mean shuffle?"),
        (["tanh.approx.f64"], "No form fits these words together: the nearest lacks `f64`."),
        (["squash"], "No form is described by `squash`.\n"),
        (["ld.global.L2::256B.b32", "--target", "sm_75"], "Try --target sm_80."),
        (["转换"], "The query has no word"),
    ],
)
def test_an_empty_result_says_why(nowhere, arguments, why):
    result = nowhere.run("search", *arguments, "--json", expect=0)
    assert json.loads(result.stdout) == []
    assert why in result.stderr


def test_a_word_that_was_left_out_is_named(small):
    result = small.run("search", "tanh", "banana", expect=0)
    assert (names(result), result.stderr) == (["tanh_approx_f32"], "The best result lacks `banana`.\n")


def test_wrong_usage(small):
    assert "'sm_9' is not a known target" in small.run("search", "load", "--target", "sm_9", expect=2).stderr
    small.run("search", expect=2)
    small.run("search", "load", "--limit", -1, expect=2)


def test_a_project_without_the_key_borrows_the_installed_words(small):
    assert not (small.root / "generated/python/small/search.jsonl").exists()
    (found,) = json.loads(small.run("search", "gelu", "--json", expect=0).stdout)
    assert (found["library"], found["name"], found["summary"]) == ("small", "tanh_approx_f32", HOSTILE)


def test_what_a_project_lacks_is_found_in_the_installed_library(small):
    assert json.loads(small.run("search", "shuffle", "--json", expect=0).stdout)[0]["library"] == "ptxlib"


def test_one_word_in_a_project_does_not_hide_the_installed_library(small):
    found = small.run("search", "atomic add float", expect=0)
    assert found.stdout.split()[0] == "atom_global_add_f32" and "[ptxlib]" in found.stdout
    assert "lacks" not in found.stderr


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("ld.shared.u32", "ld_shared_b32"),
        ('asm("lop3.b32 %0, %1, %2, %3, 0x96;" : "=r"(d) : "r"(a), "r"(b), "r"(c));', "lop3_b32"),
        ("ld.global.cg.s8", "ld_global_cg_s8"),
    ],
)
def test_ptx_gives_the_form_of_show_first(nowhere, query, name):
    result = nowhere.run("search", query, expect=0)
    assert names(result)[0] == name and "`catalog show`" in result.stderr
    assert ("made on demand" in result.stderr) == (name == "ld_global_cg_s8")


def test_show_sends_words_to_search(small):
    assert "catalog search 'warp sum'\n" in small.run("show", "warp", "sum", expect=1).stderr


def test_a_target_that_hides_the_best_match_says_so(nowhere):
    result = nowhere.run("search", "wgmma", "--target", "sm_90", expect=0)
    assert names(result) and "hides wgmma.mma_async." in result.stderr and "Try --target sm_90a." in result.stderr


@pytest.mark.parametrize(("typed", "meant"), [("h100", "sm_90 or sm_90a"), ("SM90a", "sm_90a"), ("8.0", "sm_80")])
def test_a_gpu_for_a_target_is_answered_with_its_targets(small, typed, meant):
    assert f"did you mean {meant}?" in small.run("search", "load", "--target", typed, expect=2).stderr


def test_the_key_changes_one_generated_file_and_is_searched(editable):
    before = editable.files()
    add_key(editable, KEY)
    editable.run("gen", expect=0)
    editable.run("gen", "--check", expect=0)
    changed = {str(path) for path, data in editable.files().items() if before.get(path) != data}
    assert changed == {"catalog/own.yaml", "generated/python/small/search.jsonl"}
    for query, name in {"squashing": "tanh_approx_f32", "my_fetch": "ld_global_b32"}.items():
        assert names(editable.run("search", query)) == [name]
    editable.replace("catalog/own.yaml", KEY, "")
    editable.run("gen", expect=0)
    assert not (editable.root / "generated/python/small/search.jsonl").exists()


@pytest.mark.parametrize(
    ("key", "rule", "text"),
    [
        ("{words: {tanh.aprox: [squash]}}", "unknown-form", "did you mean `approx`?"),
        ("{usual: [tanh.global]}", "unknown-form", "`tanh.global` picks no form"),
        ('{intrinsics: {"f{a,b,c}": "{ld,tanh}"}}', "bad-value", "don't pair up"),
        ("{words: {tanh: squash}}", "wrong-type", "must be a list"),
        ('{words: {tanh: ["..."]}}', "bad-value", "a letter or a digit"),
        ("{word: {}}", "unknown-key", "did you mean `words`?"),
    ],
)
def test_a_mistake_in_the_key_is_a_finding(editable, key, rule, text):
    add_key(editable, f"search: {key}\n")
    (finding,) = editable.findings("gen")
    assert (finding["rule"], finding["line"]) == (rule, editable.read("catalog/own.yaml").count("\n"))
    assert text in f"{finding['message']} {finding['fix']}"


def test_a_pattern_is_held_against_an_instruction_too(editable):
    entry = "{ptx: 'sin.approx.<t> $d, $a', doc: Sine., effects: pure, operands: {d: out f32, a: f32}, axes: {t: f32}}"
    editable.write("catalog/sin.yaml", f"format: 1\ninstruction: sin\nentries: [{entry}]\nsearch: {{usual: [sin.f64]}}")
    assert [finding["message"] for finding in editable.findings("gen")] == ["`sin.f64` picks no form of this file"]
