"""Unchanged work is skipped, and nothing else follows from the cache."""

import shutil

import pytest

from grammar_files import DEFINITIONS, INSTRUCTION, LIST, with_grammar
from ptxgen import pipeline
from ptxgen.probing.prove import NoProver
from ptxgen.project import open_project
from support import Workspace, shared_folder

CACHE = ".catalog/plan.json"


@pytest.fixture(scope="session")
def generated(starter, tmp_path_factory):
    with shared_folder(tmp_path_factory, "cached") as (folder, new):
        if new:
            with_grammar(Workspace(shutil.copytree(starter.root, folder))).run("gen", expect=0)
    return folder


@pytest.fixture
def warm(generated, tmp_path):
    return Workspace(shutil.copytree(generated, tmp_path / "warm"))


def rendered(project):
    """The headers of families that a plan renders anew, and finds changed."""
    files = pipeline.plan(open_project(project.root), NoProver).files
    return {name for name in ("sums", "example") if f"generated/include/mylib/{name}.cuh" in files}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "old", "new", "families"),
    [
        (LIST, "doc: Sums.", "doc: Totals.", ["sums"]),
        # Every family is audited against the project's grammar, which draws on the shared definitions.
        (DEFINITIONS, "All lanes get", "Every lane gets", ["example", "sums"]),
    ],
)
def test_only_the_families_whose_inputs_changed_are_planned(warm, monkeypatch, path, old, new, families):
    from ptxgen.planning import apart

    planned, plan_one = [], apart._plan_one
    monkeypatch.setattr(apart, "_plan_one", lambda *a: planned.append(a[3].name) or plan_one(*a))
    assert (rendered(warm), planned) == (set(), [])
    warm.replace(path, old, new)
    assert (rendered(warm), planned) == ({"sums"}, families)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (INSTRUCTION, "Reduces `a`", "Folds `a`"),
        (DEFINITIONS, "a sum", "an addition"),
        (LIST, "add.{u32,s32}", "{add.u32,or.b32}"),
        (LIST, "  sums:", "  totals:"),
        ("catalog/example.yaml", "family: example", "family: other"),
    ],
)
def test_a_change_gives_the_same_files_with_and_without_the_cache(warm, tmp_path, path, old, new):
    before = warm.files()
    warm.replace(path, old, new)
    cold = Workspace(shutil.copytree(warm.root, tmp_path / "cold", ignore=shutil.ignore_patterns(".catalog")))
    for project in (warm, cold):
        project.run("gen", "--check", expect=1)
        project.run("gen", expect=0)
    assert warm.files() == cold.files() != before | {path: warm.files()[path]}


@pytest.mark.slow
def test_moving_a_list_gives_the_same_files_with_and_without_the_cache(warm):
    warm.run("add", "ld.global.cg.s8", "--family", "sums", expect=0)
    (warm.root / LIST).rename(warm.root / "catalog/a.yaml")
    warm.run("gen", expect=0)
    (warm.root / CACHE).unlink()
    warm.run("gen", "--check", expect=0)


@pytest.mark.slow
def test_a_hand_edit_or_loss_of_any_output_is_caught(warm):
    outputs = {path: data for path, data in warm.files().items() if path.startswith("generated/")}
    assert len(outputs) > 25
    for path, data in outputs.items():
        (warm.root / path).write_bytes(data + b" ")
        assert path in {each["file"] for each in warm.findings("gen", "--check")}
        (warm.root / path).unlink()
        assert path in {each["file"] for each in warm.findings("gen", "--check")}
        (warm.root / path).write_bytes(data)
    warm.run("gen", "--check", expect=0)


@pytest.mark.parametrize("path", ["abi_ledger/sums.jsonl", "probes/evidence/families/sums.jsonl"])
def test_a_hand_edit_of_the_ledger_or_the_evidence_is_caught(warm, path):
    warm.write(path, warm.read(path).replace("redux_sync_add_s32", "redux_sync_add_s33"))
    warm.run("gen", "--check", expect=1)


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data.replace(b"sums", b"sumz")])
def test_a_damaged_cache_is_ignored(warm, damage):
    before, cache = warm.files(), warm.root / CACHE
    cache.write_bytes(damage(cache.read_bytes()))
    warm.run("gen", expect=0)
    assert warm.files() == before
