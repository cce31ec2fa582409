"""What `catalog gen` writes, leaves alone and removes, and what the drift check notices."""

import os
import re
import shutil
import subprocess

import pytest

from grammar_files import REDUX, SHARED
from ptxgen.files import Change
from shared_answers import SHARING_CATALOG
from support import Workspace, catalog

HEADER = "generated/include/mylib/example.cuh"
NO_CUDA = {"PTX_CATALOG_CUDA": "/no/such/folder"}
BREV = "- {ptx: 'brev.b32 $d, $a', doc: D., operands: {d: out b32, a: b32}, effects: pure}"


def times(workspace):
    return {name: (workspace.root / name).stat().st_mtime_ns for name in workspace.files()}


def test_an_unchanged_project_is_not_rewritten_and_needs_no_cuda(project):
    before = times(project)
    assert "0 probed; 0 files written" in project.run("gen", expect=0, env=NO_CUDA).stdout
    project.run("gen", "--check", expect=0, env=NO_CUDA)
    assert times(project) == before


def test_commands_find_the_project_from_below_and_say_when_there_is_none(project, tmp_path):
    catalog("gen", "--check", cwd=project.root / "generated" / "include", expect=0)
    assert "catalog init" in catalog("gen", cwd=tmp_path, expect=2).stderr


def test_a_hand_edit_is_drift_with_a_diff_and_its_cure(project):
    original = project.files()
    project.replace(HEADER, "szext.wrap.u32 %0", "szext.clamp.u32 %0")
    edited = project.files()
    said = project.run("gen", "--check", expect=1, env=NO_CUDA).stderr
    assert '-  asm("szext.clamp.u32 %0' in said and '+  asm("szext.wrap.u32 %0' in said and "run `catalog gen`" in said
    assert project.files() == edited
    project.run("gen", expect=0)
    assert project.files() == original


@pytest.mark.parametrize(("end", "line"), [(b"", 1001), (b"\n\n", 1002)])
def test_drift_at_the_very_end_of_a_long_file_is_shown_there(end, line):
    text = b"\n".join([b"line"] * 1000)
    finding = Change(HEADER, text + end, text + b"\n").finding()
    assert finding.place.line == line and "@@" in finding.detail


def test_a_new_form_is_drift_and_needs_cuda_to_mend(project):
    project.family("bits", BREV)
    assert [(f["file"], f["rule"]) for f in project.findings("gen", "--check", env=NO_CUDA)] == [
        ("catalog/bits.yaml", "drift")
    ]
    assert "has no ptxas" in project.run("gen", expect=3, env=NO_CUDA).stderr


def test_a_doc_changes_no_evidence_and_no_ledger_row(project):
    before = project.files()
    project.replace("catalog/example.yaml", "Extends the low", "Widens the low")
    project.run("gen", expect=0, env=NO_CUDA)
    changed = {name.split("/")[0] for name, data in project.files().items() if before[name] != data}
    assert changed == {"catalog", "generated"}


@pytest.mark.slow
def test_adding_a_family_probes_it_alone_and_touches_only_indexes(project):
    before = project.files()
    project.family("bits", BREV)
    assert project.run("gen", expect=0).stdout.startswith("5 forms, 1 probed")
    changed = [name for name, data in project.files().items() if before.get(name, data) != data]
    assert changed and not any("example" in name or name.endswith((".cuh", ".jsonl")) for name in changed)


def test_orphans_go_and_other_files_stay(project):
    project.write("generated/include/mylib/mine.cuh", project.read(HEADER))
    project.write("generated/notes.txt", "Mine.")
    project.replace("catalog/example.yaml", "family: example", "family: moved")
    assert "no longer generated" in project.run("gen", "--check", expect=1).stderr
    project.run("gen", expect=0)
    assert [name for name in project.files() if "example" in name] == ["catalog/example.yaml"]
    assert {"generated/include/mylib/mine.cuh", "generated/notes.txt"} <= project.files().keys()


def test_a_checkout_with_crlf_is_not_drift(project):
    for name, data in project.files().items():
        (project.root / name).write_bytes(data.replace(b"\n", b"\r\n"))
    project.run("gen", "--check", expect=0)


def test_a_link_cannot_lead_outputs_out_of_the_project(project, tmp_path):
    shutil.rmtree(project.root / "generated/reference")
    (outside := tmp_path / "outside").mkdir()
    (project.root / "generated/reference").symlink_to(outside)
    assert project.findings("gen")[0]["rule"] == "unsafe-path"
    assert not list(outside.iterdir())


@pytest.mark.slow
def test_output_is_the_same_whatever_the_seed_locale_and_order_of_files(hard_cases, tmp_path):
    other = Workspace.start(tmp_path / "élse where", "hard")
    (other.root / "catalog/example.yaml").rename(other.root / "catalog/z.yml")
    shutil.copy(hard_cases.root / "catalog/hard_cases.yaml", other.root / "catalog/a.yaml")
    env = os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Asia/Tokyo"}
    subprocess.run([*SHARING_CATALOG, "gen"], cwd=other.root, env=env, check=True)
    mine, theirs = (
        {k: v for k, v in each.files().items() if not k.startswith("catalog/")} for each in (hard_cases, other)
    )
    assert mine == theirs


def test_gen_says_once_that_a_new_instruction_is_in_no_header(project):
    project.write("catalog/shared.yaml", SHARED)
    project.write("catalog/redux.yaml", REDUX)
    first, second = project.run("gen", expect=0).stdout.splitlines()
    assert first.startswith("4 forms, 0 probed")
    assert second.startswith("New in the grammar: reduce.") and "catalog add" in second
    project.replace("catalog/redux.yaml", "Reduces", "Combines")
    assert "grammar" not in project.run("gen", expect=0).stdout


@pytest.mark.slow
def test_the_kernel_in_a_new_projects_readme_compiles(project):
    [kernel] = re.findall(r"```cpp\n(.*?)```", project.read("README.md"), re.DOTALL)
    project.write("extend.cu", kernel)
    project.run("build", "extend.cu", "--arch", "sm_80", "--emit", "ptx", "-o", "built", expect=0)
    assert "szext.clamp.s32" in project.read("built/extend.sm_80.ptx")


def test_init_keeps_what_is_there(tmp_path):
    (folder := tmp_path / "My Kernels").mkdir()
    (folder / "README.md").write_text("Mine.")
    (folder / ".gitignore").write_text("mine")
    catalog("init", folder, expect=0)
    assert (folder / "README.md").read_text() == "Mine."
    assert (folder / ".gitignore").read_text().startswith("mine\n/.catalog/")
    assert 'name = "my_kernels"' in (folder / "ptx-catalog.toml").read_text()
    assert "already" in catalog("init", folder, expect=2).stderr


@pytest.mark.parametrize("name", ["../up", "class", "numpy", "os", "Upper", ""])
def test_init_refuses_a_bad_name(tmp_path, name):
    catalog("init", tmp_path / "new", "--name", name, expect=2)
    assert not (tmp_path / "new").exists()


def test_sugar_is_copied_and_holds_no_asm(project):
    handy = 'static_assert(true, "no asm");  // No asm here.\n'
    project.write("catalog/sugar/handy.cuh", handy)
    project.run("gen", expect=0)
    assert project.read("generated/include/mylib/handy.cuh").endswith(f"\n{handy}")
    project.write("catalog/sugar/handy.cuh", '\nvoid f() { puts("//"); asm("x"); }')
    project.write("catalog/sugar/example.cuh", "")
    assert [(f["rule"], f["line"]) for f in project.findings("gen")] == [("bad-name", 1), ("asm-in-sugar", 2)]


@pytest.mark.slow
def test_the_reference_lists_every_reject_under_its_reason(project):
    reasons = {"b8": "Narrow.", "f32": "A float.", "b16": "Narrow."}
    rejects = ", ".join(f"{{where: {{t: {kind}}}, because: {why}}}" for kind, why in reasons.items())
    keys = f"variants: [{{t: b32}}], rejects: [{rejects}], effects"
    project.family("bits", BREV.replace("brev.b32", "brev.<t>").replace("effects", keys))
    project.run("gen", expect=0)
    assert "`brev.b8`, `brev.b16`. Narrow." in project.read("generated/reference/bits.md")
