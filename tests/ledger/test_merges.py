"""What merges and retirements leave behind, and the next `catalog gen` tidies."""

import pytest

YAML = "catalog/example.yaml"
LEDGER = "abi_ledger/example.jsonl"
HEADER = "generated/include/mylib/example.cuh"


def shift(values, types="b32"):
    operands = f"{{d: out <t>, a: <t>, n: imm {values}}}"
    return f"- {{ptx: 'shl.<t> $d, $a, $n', doc: D., operands: {operands}, effects: pure, variants: [{{t: {types}}}]}}"


def merge(workspace, one, other):
    """Makes each edit on a branch of its own, merges them and regenerates."""
    workspace.commit()
    for branch, edit in (("one", one), ("other", other)):
        workspace.git("checkout", "-qb", branch, "main")
        edit()
        workspace.run("gen", expect=0)
        workspace.commit()
    workspace.git("merge", "-q", "--no-edit", "one")
    workspace.run("gen", expect=0)
    workspace.run("gen", "--check", expect=0)


@pytest.mark.slow
def test_one_branch_widens_a_form_that_the_other_deprecates(project):
    project.family("shift", shift("0..3"))
    project.run("gen", expect=0)
    project.run("abi", "release", "1", expect=0)
    merge(
        project,
        lambda: project.family("shift", shift("0..7")),
        lambda: project.run("abi", "deprecate", "shl_b32", expect=0),
    )
    (line,) = (line for line in project.read("abi_ledger/shift.jsonl").splitlines() if "shl_b32" in line)
    assert "imm 0..7" in line and '"status":"deprecated"' in line
    project.run("abi", "check", "--base", "one", expect=0)


def drop_a_shared_value(workspace, file):
    lines = workspace.read(file).splitlines(keepends=True)
    lines.remove(next(line for line in lines if '"shared"' in line and "sm_75:" in line))
    workspace.write(file, "".join(lines))


@pytest.mark.parametrize(
    "file", [LEDGER, pytest.param("probes/evidence/families/example.jsonl", marks=pytest.mark.slow)]
)
def test_drafts_and_evidence_outlive_a_shared_value_that_the_other_branch_dropped(project, file):
    before = project.files()
    drop_a_shared_value(project, file)
    project.run("gen", expect=0)
    assert project.files() == before


def test_a_released_row_is_never_dropped_for_want_of_a_shared_value(released):
    drop_a_shared_value(released, LEDGER)
    assert [finding["rule"] for finding in released.findings("gen")] == ["damaged-file"]


def test_a_warning_never_recommends_a_retired_form(released):
    released.run("abi", "deprecate", "szext_wrap_u32", "--use", "szext_wrap_s32", expect=0)
    released.run("abi", "deprecate", "szext_wrap_s32", "--use", "szext_clamp_s32", expect=0)
    released.run("abi", "retire", "szext_wrap_s32", expect=0)
    assert '[[deprecated("use mylib::szext_clamp_s32")]]' in released.read(HEADER)
    assert "szext_wrap_s32" not in released.read(HEADER)


def test_a_retired_name_does_not_return_as_a_selector(released):
    released.run("abi", "deprecate", "szext_wrap_*", expect=0)
    released.run("abi", "retire", "szext_wrap_*", expect=0)
    released.replace(YAML, "[clamp, wrap]", "clamp")
    released.replace(YAML, "    effects", "    selector: szext_wrap_u32\n    effects")
    assert [finding["rule"] for finding in released.findings("gen")] == ["retired-name"]
