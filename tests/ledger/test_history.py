"""The ledger against git: hand edits, merges, and refs that can't be read."""

import re
import shutil

import pytest

from support import Workspace

LEDGER = "abi_ledger/example.jsonl"
ENTRY = "  - {{ptx: '{0}.b32 $d, $a', doc: D., operands: {{d: out b32, a: b32}}, effects: pure}}\n"


def rules(workspace):
    return {finding["rule"] for finding in workspace.findings("abi", "check", "--base", "HEAD")}


@pytest.mark.parametrize(
    ("pattern", "replacement", "rule"),
    [
        (r'\{"name":"szext_wrap_u32".*\n', "", "row-deleted"),
        (r'"effects":"pure"', '"effects":"state"', "effects-changed"),
        (r"bits: u32", "bits: u16", "signature-changed"),
        (r'"status":"released","since":"1.0.0"', '"status":"draft"', "status-reverted"),
        (r'"since":"1.0.0"', '"since":"0.9"', "version-changed"),
        (r'"status":"released"', '"status":"retired"', "retired-early"),
        (r"sm_75:7.6 ", "", "damaged-file"),
    ],
)
def test_a_hand_edit_is_caught(released, pattern, replacement, rule):
    released.run("abi", "check", "--base", "HEAD", expect=0)
    released.write(LEDGER, re.sub(pattern, replacement, released.read(LEDGER)))
    assert rules(released) == {rule}


def test_deleting_the_ledger_and_regenerating_is_caught(released):
    shutil.rmtree(released.root / "abi_ledger")
    released.run("gen", expect=0)
    assert rules(released) == {"status-reverted", "release-lost"}


def test_an_amendment_covers_its_own_change_alone_and_stays(released):
    released.replace("catalog/example.yaml", "effects: pure", "effects: state")
    released.run("abi", "amend", "*", "--reason", "Why.", expect=0)
    amended = released.read(LEDGER)
    released.replace(LEDGER, '"effects":"state","floors"', '"effects":"read","floors"')
    assert rules(released) == {"effects-changed"}
    released.write(LEDGER, amended)
    released.commit()
    released.replace(LEDGER, "Why.", "Other.")
    assert rules(released) == {"amendment-lost"}


def test_diff_lists_what_was_added_and_deprecated(released):
    released.run("abi", "deprecate", "szext_wrap_u32", "--use", "szext_clamp_u32", expect=0)
    assert released.run("abi", "diff", "HEAD").stdout == "Deprecated (1):\n  szext_wrap_u32: use szext_clamp_u32\n"
    empty = released.git("commit-tree", "-m", "Empty", released.git("hash-object", "-wt", "tree", "/dev/null").strip())
    assert released.run("abi", "diff", empty.strip(), expect=0).stdout.startswith("Added (4):\n  szext_clamp_s32\n")


def test_refs_that_cannot_be_read(released, project, tmp_path):
    assert "unknown ref" in released.run("abi", "check", "--base", "nowhere", expect=2).stderr
    assert "unknown ref" in released.run("abi", "check", "--base=--output=x", expect=2).stderr
    assert "git repository" in project.run("abi", "diff", "HEAD", expect=2).stderr
    released.commit()
    released.git("clone", "-q", "--depth=1", released.root.as_uri(), str(tmp_path / "shallow"))
    assert "--unshallow" in Workspace(tmp_path / "shallow").run("abi", "check", "--base", "HEAD~1", expect=2).stderr


def test_a_project_below_the_root_of_its_repository(released, tmp_path):
    outer = Workspace(tmp_path / "outer")
    inner = copy_to(released, outer.root / "inner")
    outer.commit()
    (inner.root / LEDGER).unlink()
    assert rules(inner) == {"row-deleted"}


def copy_to(released, folder):
    return Workspace(shutil.copytree(released.root, folder, ignore=shutil.ignore_patterns(".git")))


@pytest.mark.parametrize(("before", "after"), [(".", "lib"), ("lib", "."), ("a/b", "c d/\u00e9")])
def test_a_project_that_has_moved(released, tmp_path, before, after):
    outer = Workspace(tmp_path / "outer")
    copy_to(released, outer.root / before)
    copy_to(released, outer.root / "one that stays")
    outer.commit()
    outer.git("rm", "-rq", "--", before, ":!one that stays")
    moved = Workspace(outer.root / after)
    shutil.copytree(released.root, moved.root, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    assert "All 4 rows" in moved.run("abi", "check", "--base", "HEAD", expect=0).stdout
    (moved.root / LEDGER).unlink()
    assert rules(moved) == {"row-deleted"}


def test_a_project_whose_old_folder_another_has_taken(released, tmp_path):
    outer = copy_to(released, tmp_path / "outer")
    outer.commit()
    moved = copy_to(released, outer.root / "lib")
    outer.replace("ptx-catalog.toml", "mylib", "other")
    (moved.root / LEDGER).unlink()
    assert rules(moved) == {"row-deleted"}


def test_a_project_that_is_new_or_may_be_either_of_two(released, tmp_path):
    outer = Workspace(tmp_path / "outer")
    for name in "ab":
        copy_to(released, outer.root / name)
    outer.commit()
    new = copy_to(released, outer.root / "c")
    assert "is new since HEAD" in new.run("abi", "check", "--base", "HEAD", expect=0).stdout
    outer.git("rm", "-rq", "a", "b")
    assert "from ../a or ../b" in new.run("abi", "check", "--base", "HEAD", expect=2).stderr


@pytest.mark.slow
def test_two_branches_that_add_forms_merge_cleanly(released):
    example = released.read("catalog/example.yaml")
    released.git("branch", "other")
    released.write("catalog/example.yaml", example.replace("entries:\n", "entries:\n" + ENTRY.format("brev")))
    released.family("one", ENTRY.format("not"))
    released.run("gen", expect=0)
    released.commit()
    released.git("checkout", "-q", "other")
    released.write("catalog/example.yaml", example + ENTRY.format("clz"))
    released.family("only", ENTRY.format("popc"))
    released.run("gen", expect=0)
    released.commit()
    released.git("merge", "-q", "main", "-m", "Merge")
    assert released.run("gen", expect=0).stdout.startswith("8 forms, 0 probed")
    released.run("abi", "check", "--base", "main", expect=0)
