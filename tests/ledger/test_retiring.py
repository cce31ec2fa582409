"""A form goes only after a release has warned of it, and in some projects never."""

import pytest

FORM = "szext_wrap_u32"
LEDGER = "abi_ledger/example.jsonl"
STEPS = {"deprecate": ("deprecate", FORM), "release": ("release", "2.0"), "retire": ("retire", FORM)}


def take(workspace, steps):
    for step in steps.split():
        if step == "commit":
            workspace.commit()
        else:
            workspace.run("abi", *STEPS[step], expect=0)


def rules(workspace, base="HEAD"):
    return [finding["rule"] for finding in workspace.findings("abi", "check", "--base", base)]


def forbid(workspace):
    workspace.write("ptx-catalog.toml", workspace.read("ptx-catalog.toml") + "allow_retiring = false\n")


@pytest.mark.parametrize(
    "steps",
    [
        "deprecate retire",
        "deprecate commit retire",
        "release deprecate retire",
        "release deprecate commit retire",
        "deprecate release retire",
        "deprecate retire release",
        "deprecate commit retire release",
    ],
)
def test_no_release_shipped_the_deprecation(released, steps):
    take(released, steps)
    assert rules(released) == ["retired-early"]


def test_a_release_shipped_the_deprecation(released):
    take(released, "deprecate release commit")
    assert released.run("abi", "retire", FORM, expect=0).stderr == ""
    for base in ("HEAD", "HEAD~1"):
        assert "All 4 rows" in released.run("abi", "check", "--base", base, expect=0).stdout


def test_retire_warns_when_it_is_early(released):
    take(released, "deprecate")
    assert "[retired-early]" in released.run("abi", "retire", FORM, expect=0).stderr


@pytest.mark.parametrize("steps", ["release commit deprecate", "release commit deprecate commit"])
def test_a_deprecation_cannot_be_backdated(released, steps):
    take(released, steps)
    released.replace(LEDGER, '"deprecated_after":"2.0"', '"deprecated_after":"1.0.0"')
    take(released, "commit retire")
    assert rules(released) == ["retired-early"]


def test_a_project_that_forbids_it_refuses_to_retire(released):
    forbid(released)
    take(released, "deprecate release commit")
    assert [finding["rule"] for finding in released.findings("abi", "retire", FORM)] == ["retiring-forbidden"]
    assert released.git("status", "--short") == ""


@pytest.mark.parametrize("when", ["at the base", "now"])
def test_the_setting_counts_at_the_base_and_now(released, when):
    allowing = released.read("ptx-catalog.toml")
    if when == "at the base":
        forbid(released)
    take(released, "deprecate release commit")
    released.write("ptx-catalog.toml", allowing)
    take(released, "retire")
    if when == "now":
        forbid(released)
    assert rules(released) == ["retiring-forbidden"]


def test_the_setting_is_a_boolean(released):
    released.write("ptx-catalog.toml", released.read("ptx-catalog.toml") + 'allow_retiring = "false"\n')
    assert [finding["rule"] for finding in released.findings("gen")] == ["bad-config"]
