"""A project as release 0.1.0 stored it must open, whole, in every later release. Never regenerate its files."""

import shutil

import pytest

from ptxgen.ledger.store import read_ledger
from ptxgen.project import open_project
from support import ROOT, Workspace


@pytest.mark.slow
def test_format_1(tmp_path):
    stored = Workspace(shutil.copytree(ROOT / "tests/data/format-1", tmp_path / "stored"))
    stored.commit()
    stored.run("gen", expect=0)
    stored.run("abi", "check", "--base", "HEAD", expect=0)
    rows = read_ledger(open_project(stored.root)).rows
    assert {name: (row.status, row.since) for name, row in rows.items()} == {
        "szext_clamp_s32": ("released", "0.1.0"),
        "szext_clamp_u32": ("released", "0.1.0"),
        "szext_wrap_s32": ("retired", "0.1.0"),
        "szext_wrap_u32": ("deprecated", "0.1.0"),
    }
