"""Whatever stops `catalog gen`, the ledger stays whole, GPU evidence stays, and the next run mends all."""

import errno
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ptxgen.ledger.store import read_ledger
from ptxgen.project import open_project
from ptxrt import records
from ptxrt.toolkit import find
from support import CATALOG, Workspace

BREV = "- {ptx: 'brev.b32 $d, $a', doc: D., operands: {d: out b32, a: b32}, effects: pure}"
GPU_FILE = "probes/evidence/gpus/test.jsonl"
STOPPED = """
import os, pathlib, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts with it ignored.
from ptxgen.commands import main
replace, left = pathlib.Path.replace, int(sys.argv[2])
def stopping(self, target):
    global left
    if (left := left - 1) < 0:
        os.kill(os.getpid(), int(sys.argv[1]))
    return replace(self, target)
pathlib.Path.replace = stopping
main(sys.argv[3:])
"""


@pytest.fixture
def ran(project):
    """A project in which one form has a made-up run, so that there is GPU evidence to lose."""
    code = re.search(r'"szext_wrap_u32".*"emitted":"(\w+)"', project.read("probes/evidence/families/example.jsonl"))[1]
    run = {"name": "szext_wrap_u32", "code": code, "level": "executed", "on": "A test's GPU"}
    project.write(GPU_FILE, records.dump({}, [run], ("on",)))
    project.run("gen", expect=0)
    return project


def fake_ptxas(tmp_path, action):
    """The real ptxas, except on the new form."""
    path = tmp_path / "ptxas"
    path.write_text(
        f'#!/bin/bash\nfor a; do [[ $a == *.ptx ]] && grep -q brev "$a" && {{ {action}; }}; done\n'
        f'exec "{find("ptxas").path}" "$@"\n'
    )
    path.chmod(0o755)
    return path


def stopped(project, stop, renames, *arguments):
    """Runs a command, which gets the signal `stop` after so many renames. The first is that of the manifest."""
    command = [sys.executable, "-c", STOPPED, str(int(stop)), str(renames), *arguments]
    return subprocess.run(command, cwd=project.root, capture_output=True)


def test_gpu_evidence_shows_until_the_code_changes_and_is_never_dropped(ran):
    stored = ran.read(GPU_FILE)
    for old, new, level in (
        ("effects: pure", "effects: state", "emitted"),
        ("effects: state", "effects: pure", "executed"),
    ):
        ran.replace("catalog/example.yaml", old, new)
        ran.run("gen", expect=0)
        assert open_project(ran.root).library.form("szext_wrap_u32").evidence == level
        assert ran.read(GPU_FILE) == stored


@pytest.mark.slow
@pytest.mark.parametrize("moved", [1, 2, 4])
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stop_between_any_two_files(ran, stop, status, moved):
    ran.replace("catalog/example.yaml", "family: example", "family: moved")
    done = stopped(ran, stop, moved, "gen")
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)
    assert len(read_ledger(open_project(ran.root)).rows) == 4
    ran.run("gen", expect=0)
    ran.run("gen", "--check", expect=0)
    assert "| executed |" in ran.read("generated/reference/moved.md")


@pytest.mark.slow
@pytest.mark.parametrize("renames", [2, 3])
def test_a_killed_release_is_undone_by_the_next_command(project, renames):
    before = project.files()
    assert stopped(project, signal.SIGKILL, renames, "abi", "release", "1.0").returncode == -9
    assert project.files() != before
    assert "stopped half way" in project.run("gen", expect=0).stderr
    assert project.files() == before
    stopped(project, signal.SIGKILL, renames, "abi", "release", "1.0")
    assert "released 4 forms" in project.run("abi", "release", "1.0", expect=0).stdout


@pytest.mark.slow
def test_an_edit_after_a_killed_command_is_not_undone(project):
    stopped(project, signal.SIGKILL, 3, "abi", "release", "1.0")
    project.write("abi_ledger/releases.txt", "0.5\n")
    project.run("gen", expect=0)
    assert project.read("abi_ledger/releases.txt") == "0.5\n"


def test_a_folder_that_cannot_be_written_changes_nothing(project, monkeypatch):
    def refusing(path, target, replace=Path.replace):
        if "generated/python" in str(target):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
        return replace(path, target)

    project.run("abi", "release", "1.0", expect=0)
    before = project.files()
    monkeypatch.setattr(Path, "replace", refusing)
    assert "Permission denied" in project.run("abi", "deprecate", "szext_*", expect=1).stderr
    assert project.files() == before


@pytest.mark.slow
def test_a_second_init_finishes_one_that_failed(tmp_path):
    command = ["bash", "-c", 'ulimit -f 0; "$@"', "-", *CATALOG, "init", tmp_path / "one", "--name", "mylib"]
    assert subprocess.run(command, capture_output=True).returncode == 1
    assert Workspace.start(tmp_path / "one", "mylib").files() == Workspace.start(tmp_path / "two", "mylib").files()


def test_a_full_disk_changes_nothing(ran, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    ran.replace("catalog/example.yaml", "family: example", "family: moved")
    before = ran.files()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in ran.run("gen", expect=1).stderr
    assert ran.files() == before
    ran.run("gen", expect=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "action",
    [
        "kill -SEGV $$",
        "exit 255",
        "exit 0",
        "echo 'ptxas fatal   : Memory allocation failure' >&2; exit 255",
        "echo 'ptxas a.ptx, line 5; error   : half an answer' >&2; kill -KILL $$",
        "[[ $1 != *sm_90a ]] || exit 139",
        pytest.param("exec sleep 600", marks=pytest.mark.slow),
    ],
)
def test_a_failing_ptxas_is_never_a_refusal(project, tmp_path, action):
    project.family("bits", BREV)
    before = project.files()
    env = {"PTX_CATALOG_TIMEOUT": "5"} if "sleep" in action else {}
    assert "ptxas" in project.run("gen", "--ptxas", fake_ptxas(tmp_path, action), expect=3, env=env).stderr
    assert project.files() == before
    assert not list(project.root.glob(".catalog/probes-*"))


@pytest.mark.slow
def test_two_at_once(project):
    project.family("bits", BREV)
    both = [subprocess.Popen([*CATALOG, "gen"], cwd=project.root, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    said = sorted(process.communicate()[0].partition(";")[0] for process in both)
    assert said == ["5 forms, 0 probed", "5 forms, 1 probed"]
    project.run("gen", "--check", expect=0)


@pytest.mark.parametrize(
    "file",
    ["abi_ledger/example.jsonl", "probes/evidence/families/example.jsonl", "probes/evidence/toolkit.jsonl", GPU_FILE],
)
@pytest.mark.parametrize(
    ("damage", "rule"),
    [
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n", "merge-conflict"),
        (lambda text: text.replace('"format":2', '"format":3'), "newer-format"),
        (lambda text: text[:-20], "damaged-file"),
        (lambda text: text + '{"name":7}\n', "damaged-file"),
        (lambda text: "", "damaged-file"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(ran, file, damage, rule):
    ran.write(file, damage(ran.read(file)))
    before = ran.files()
    assert [(finding["file"], finding["rule"]) for finding in ran.findings("gen")] == [(file, rule)]
    assert ran.files() == before
