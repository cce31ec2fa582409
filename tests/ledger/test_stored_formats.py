"""A project as a release stored it must open, whole, in every later release. Never regenerate the files of these.

Format 1 is that of release 0.1.0, and format 2 that of 0.2.0.
"""

import json
import shutil

import pytest

from ptxgen.evidence.runs import read_runs
from ptxgen.ledger.store import read_ledger
from ptxgen.project import open_project
from support import ROOT, Workspace

pytestmark = pytest.mark.slow


def regenerated(name, folder):
    stored = Workspace(shutil.copytree(ROOT / "tests/data" / name, folder / name))
    stored.commit()
    stored.run("gen", expect=0)
    stored.run("abi", "check", "--base", "HEAD", expect=0)
    return stored


def test_format_1(tmp_path):
    rows = read_ledger(open_project(regenerated("format-1", tmp_path).root)).rows
    assert {name: (row.status, row.since) for name, row in rows.items()} == {
        "szext_clamp_s32": ("released", "0.1.0"),
        "szext_clamp_u32": ("released", "0.1.0"),
        "szext_wrap_s32": ("retired", "0.1.0"),
        "szext_wrap_u32": ("deprecated", "0.1.0"),
    }


def test_format_2(tmp_path):
    stored = regenerated("format-2", tmp_path)
    project = open_project(stored.root)
    rows = read_ledger(project).rows
    assert {name: (row.status, len(row.amendments)) for name, row in rows.items()} == {
        "ld_global_cg_s8": ("released", 0),
        "movmatrix_sync_aligned_m8n8_trans_b16": ("released", 1),
        "redux_sync_add_u32": ("released", 0),
        "redux_sync_add_u32_guarded": ("released", 0),
        "szext_wrap_s32": ("deprecated", 0),
        "szext_wrap_u32": ("released", 0),
    }
    (runs,) = read_runs(project).values()
    assert [(run.name, run.level) for run in runs] == [("szext_wrap_u32", "executed")]

    def said(*arguments):
        return stored.run(*arguments, expect=0).stdout

    assert "stored::typed::szext_clamp_s32(a, bits)" in said("show", "szext.clamp.s32")
    assert "An invented fault." in said("show", "szext.wrap.s32")
    assert "layout::tile" in said("show", "movmatrix_sync_aligned_m8n8_trans_b16")
    assert "count 8 8..15" in " ".join(said("decode", "window", "0x80000704").split())
    assert json.loads(said("search", "widen", "signed", "--json"))[0]["name"] == "szext_wrap_s32"
    assert "all families 1 0 5 0" in " ".join(said("verify", "--compile-only").split())
