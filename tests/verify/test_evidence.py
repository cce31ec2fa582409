"""How runs are stored, and the level that a form then has."""

from dataclasses import replace

import pytest

from ptxgen.evidence import runs
from ptxgen.evidence.runs import Run
from ptxgen.findings import FindingsError
from ptxgen.project import open_project
from ptxgen.verifying.compiler import Compiler
from ptxgen.verifying.outcomes import code_of
from ptxgen.verifying.worker import obstacle

NAME = "szext_wrap_u32"


def run_of(bench, level, gpu="One"):
    return Run(NAME, code_of(open_project(bench.root).library.form(NAME)), level, f"{gpu}, driver 13.0, CUDA 13.0")


def record(bench, *levels, gpu="One"):
    for level in levels:
        runs.record(open_project(bench.root), gpu, [run_of(bench, level, gpu)])
    return runs.Runs(open_project(bench.root)).levels.get(run_of(bench, "").code)


def test_a_failure_takes_the_level_away_until_the_form_passes_again(bench):
    assert record(bench, "executed", "failed") is None
    assert record(bench, "cannot_run") is None
    assert bench.runs()[NAME].level == "failed"
    assert record(bench, "executed", "cannot_run")[0] == "executed"


def test_gpus_add_up(bench):
    record(bench, "executed", gpu="One")
    assert record(bench, "executed", gpu="Two / B")[1] == "One, driver 13.0, CUDA 13.0; Two / B, driver 13.0, CUDA 13.0"
    assert record(bench, "failed", gpu="One") == ("executed", "Two / B, driver 13.0, CUDA 13.0")


def test_a_run_keeps_the_lines_of_other_forms(bench):
    runs.record(open_project(bench.root), "One", [replace(run_of(bench, "ran"), name="another", code="0")])
    record(bench, "executed")
    assert {name: run.level for name, run in bench.runs().items()} == {"another": "ran", NAME: "executed"}


def test_a_failure_outlives_a_merge(bench):
    record(bench, "failed")
    failed = bench.read(runs.file_of("One"))
    record(bench, "executed")
    bench.write(runs.file_of("One"), failed + bench.read(runs.file_of("One")))
    assert record(bench) is None


def test_a_damaged_file_is_not_written_over(bench):
    bench.write(runs.file_of("One"), "<<<<<<< ours\n")
    with pytest.raises(FindingsError, match="merge-conflict"):
        record(bench, "executed")
    assert bench.read(runs.file_of("One")) == "<<<<<<< ours\n"


@pytest.mark.slow
def test_the_level_follows_the_code_and_not_the_doc(bench, tmp_path):
    record(bench, "executed")
    bench.replace("catalog/example.yaml", "Extends the low", "Widens the low")
    bench.run("gen", expect=0, env={"PTX_CATALOG_CUDA": str(tmp_path / "no toolkit")})
    assert bench.levels()[NAME] == "executed"
    bench.replace("catalog/example.yaml", "$a, $bits", "$bits, $a")
    assert bench.levels()[NAME] == "emitted"


def test_a_form_is_too_new_only_below_its_floor(starter):
    form = open_project(starter.root).library.form(NAME)
    assert obstacle(form, Compiler("sm_80", "11.5", (7, 5))) == "needs PTX 7.6, and the toolkit has 7.5"
    assert not obstacle(form, Compiler("sm_80", "11.6", (7, 6)))
