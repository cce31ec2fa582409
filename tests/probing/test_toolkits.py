"""`catalog probe`, with the reference toolkit and with older ones."""

import json
import os
import subprocess

import pytest

from ptxrt import records
from support import CATALOG, ROOT

pytestmark = pytest.mark.slow

EVIDENCE = "probes/evidence/families/example.jsonl"


@pytest.fixture(scope="module")
def older():
    folder = subprocess.check_output([ROOT / "scripts/side-environment", "cuda-13.0"], text=True).strip()
    return os.environ | {
        "PTX_CATALOG_PTXAS": f"{folder}/nvidia/cu13/bin/ptxas",
        "PTX_CATALOG_NVRTC": f"{folder}/nvidia/cu13/lib/libnvrtc.so.13",
    }


def run(workspace, env, *arguments):
    return subprocess.run([*CATALOG, *arguments], cwd=workspace.root, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("old", "new", "rule"), [("sm_75:7.6 ", "", "probe-accepted"), ("sm_80:7.6", "sm_80:7.5", "probe-floor")]
)
def test_wrong_evidence_is_a_finding(project, old, new, rule):
    shared = next(json.loads(line) for line in project.read(EVIDENCE).splitlines() if old in line)
    forged = shared["value"].replace(old, new)
    project.replace(EVIDENCE, shared["value"], forged)
    project.replace(EVIDENCE, shared["shared"], records.digest(forged))
    assert [finding["rule"] for finding in project.findings("probe", "--no-stubs")] == [rule]


def test_probe_writes_nothing(project):
    before = project.files()
    assert "takes 4 forms wherever" in project.run("probe", expect=0).stdout
    assert project.files() == before


def test_only_the_reference_toolkit_writes_evidence_until_the_project_moves(project, older):
    assert "Targets too new for it: sm_107" in run(project, older, "probe").stdout
    project.family("bits", "- {ptx: 'brev.b32 $d, $d', doc: D., operands: {d: inout b32}, effects: pure}")
    refused = run(project, older, "gen")
    assert refused.returncode == 3 and "catalog probe --update" in refused.stderr
    moved = run(project, older, "probe", "--update")
    assert moved.returncode == 0, moved.stderr
    assert '"ptxas":"13.0.88"' in project.read("probes/evidence/toolkit.jsonl")
    assert "sm_107" not in project.read("abi_ledger/example.jsonl")
    project.run("gen", "--check", expect=0)


def test_an_older_toolkit_may_be_laxer_but_must_take_what_the_gate_lets_through(project, older):
    project.family("fences", "- {ptx: fence.acquire.gpu, doc: D., effects: read_write}")
    project.run("gen", expect=0)
    laxer = run(project, older, "probe")
    assert (laxer.returncode, "no caller meets: 1 forms, in fences" in laxer.stdout) == (0, True)
    project.family("fences", "- {ptx: membar.proxy.async, doc: D., effects: read_write}")
    project.run("gen", expect=0)
    stricter = run(project, older, "probe")
    assert (stricter.returncode, "[probe-refused]" in stricter.stderr) == (1, True)
