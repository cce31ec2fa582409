"""Evidence goes stale with the C++ core and with an oracle, and with no comment."""

import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from ptxgen.evidence import runs
from ptxgen.evidence.basis import OracleHashes, written_core_hash
from ptxgen.project import open_project
from ptxgen.verifying.outcomes import code_of
from support import CATALOG, ROOT, Workspace

pytestmark = pytest.mark.slow

NAME = "szext_wrap_u32"
CORE = "ptxgen/outputs/templates/cpp"
FAMILY, GPU = "probes/evidence/families/example.jsonl", runs.file_of("One")


def made_up_runs(bench):
    project = open_project(bench.root)
    rest = "executed", "One", "", OracleHashes(project).stamp(["mine"]), written_core_hash(project)
    return [runs.Run(form.name, code_of(form), *rest) for form in project.library.forms()]


@pytest.fixture
def ran(bench):
    bench.write("probes/oracles/mine.py", '"""Mine."""\nfrom .parts import helper\nWIDTH = 8\n')
    bench.write("probes/oracles/parts/helper.py", 'SOURCE = """\n#pragma unroll 1\n"""\n')
    bench.write("probes/oracles/other.py", "WIDTH = 8\n")
    runs.record(open_project(bench.root), "One", made_up_runs(bench))
    assert bench.levels()[NAME] == "executed"
    return bench


@pytest.fixture
def generator(tmp_path):
    """A copy, whose core a test may change."""
    return Workspace(shutil.copytree(ROOT / "generator", tmp_path / "generator"))


def run_with(generator, project, *arguments):
    env = os.environ | {"PYTHONPATH": str(generator.root)}
    return subprocess.run([*CATALOG, *arguments], cwd=project.root, env=env, capture_output=True, text=True)


def level(bench):
    return open_project(bench.root).library.form(NAME).evidence


def named_by_a_release(bench):
    findings = json.loads(bench.run("abi", "release", "1.0", "--format", "json", expect=0).stdout)
    assert all(NAME in each["detail"] and each["rule"] == "stale-evidence" for each in findings)
    return [each["message"] for each in findings]


@pytest.mark.parametrize(
    ("file", "old", "new", "then"),
    [
        ("mine.py", "8", "9", "emitted"),
        ("parts/helper.py", "unroll 1", "unroll 2", "emitted"),
        ("mine.py", "WIDTH =", "WIDTH = (", "emitted"),
        ("mine.py", "Mine.", "Still\nmine.", "executed"),
        ("mine.py", "8\n", "8  # Bits.\r\n\r\n", "executed"),
        ("other.py", "8", "9", "executed"),
    ],
)
def test_an_edit_of_an_oracle(ran, file, old, new, then):
    stored = ran.read(GPU)
    ran.replace(f"probes/oracles/{file}", old, new)
    ran.run("gen", "--check", expect=int(then == "emitted"))
    assert (ran.levels()[NAME], ran.read(GPU)) == (then, stored)
    stale = ["for 4 forms, its oracle has changed since it ran on a GPU"]
    assert named_by_a_release(ran) == (stale if then == "emitted" else [])


def test_a_change_of_the_core(ran, generator):
    family, gpu = ran.read(FAMILY), ran.read(GPU)
    generator.write(f"{CORE}/core.cuh", generator.read(f"{CORE}/core.cuh") + "// A comment.\n")
    assert run_with(generator, ran, "gen").stdout.startswith("4 forms, 0 probed")
    assert level(ran) == "executed"

    generator.write(f"{CORE}/core.cuh", generator.read(f"{CORE}/core.cuh") + "static_assert(true);\n")
    assert "[drift]" in run_with(generator, ran, "gen", "--check").stderr
    assert run_with(generator, ran, "gen").stdout.startswith("4 forms, 4 probed")
    assert (level(ran), ran.read(GPU)) == ("emitted", gpu)
    assert "the C++ core has changed" in run_with(generator, ran, "abi", "release", "1.0").stderr

    runs.record(open_project(ran.root), "One", made_up_runs(ran))
    run_with(generator, ran, "gen")
    assert level(ran) == "executed"
    for before, path in ((family, FAMILY), (gpu, GPU)):
        assert ran.read(path) != before and ran.read(path).splitlines()[1:] == before.splitlines()[1:]


@pytest.mark.parametrize(
    ("file", "old", "new", "rule"),
    [
        ("core.cuh", "#endif", "This is not C++.\n#endif", "bad-config"),
        ("detail/arguments.cuh", "static_cast<T>(value));", "static_cast<T>(value) + 1);", "not-emitted"),
    ],
)
def test_a_broken_core(ran, generator, file, old, new, rule):
    before = ran.files()
    generator.replace(f"{CORE}/{file}", old, new)
    assert f"[{rule}]" in run_with(generator, ran, "gen").stderr
    assert ran.files() == before


def test_runs_with_several_cores_keep_their_own(ran):
    first, second, *rest = made_up_runs(ran)
    mixed = [replace(first, core="older"), replace(second, core=""), *rest]
    runs.record(open_project(ran.root), "One", mixed)
    assert sorted(ran.runs().values(), key=str) == sorted(mixed, key=str)


def test_evidence_that_names_no_core_counts_and_is_named(bench, tmp_path):
    project = open_project(bench.root)
    runs.record(project, "One", [replace(run, core="", oracles="") for run in made_up_runs(bench)])
    bench.replace(FAMILY, f',"core":"{written_core_hash(project)}"', "")
    bench.run("gen", expect=0, env={"PTX_CATALOG_CUDA": str(tmp_path / "no toolkit")})
    assert level(bench) == "executed" and "core" not in bench.read(FAMILY)
    assert ["does not say which core" in each for each in named_by_a_release(bench)] == [True, True]
    bench.run("probe", "--update", expect=0)
    assert "core" in bench.read(FAMILY)


SUGAR = "#include <mylib/example.cuh>\n__device__ inline int f(int x) { return mylib::szext_wrap_s32(x, 8); }\n"


def test_the_sugar_is_compiled(project, tmp_path):
    project.write("catalog/sugar/handy.cuh", SUGAR)
    project.run("gen", expect=0)
    project.write("catalog/sugar/handy.cuh", f"// Handy.\n{SUGAR}")
    project.run("gen", expect=0, env={"PTX_CATALOG_CUDA": str(tmp_path / "no toolkit")})
    project.replace("catalog/sugar/handy.cuh", "x, 8", "x")
    assert [finding["rule"] for finding in project.findings("gen", "--check")] == ["drift"]
    [finding] = project.findings("gen")
    assert (finding["file"], finding["rule"]) == ("catalog/sugar/handy.cuh", "sugar-not-compiled")


def test_sugar_is_compiled_again_when_a_form_that_it_calls_changes(project):
    project.write("catalog/sugar/handy.cuh", SUGAR)
    project.run("gen", expect=0)
    project.replace("catalog/example.yaml", "effects: pure", "effects: pure\n    suffix: other")
    assert [finding["rule"] for finding in project.findings("gen")] == ["sugar-not-compiled"]


def test_sugar_that_shipped_without_compiling_gets_a_warning(project):
    project.write("catalog/sugar/handy.cuh", SUGAR)
    project.run("gen", expect=0)
    (project.root / "probes/evidence/sugar.jsonl").unlink()
    for folder in ("catalog/sugar", "generated/include/mylib"):
        project.replace(f"{folder}/handy.cuh", "x, 8", "x")
    for command in (["gen"], ["gen", "--check"]):
        assert "warning: this header does not compile" in project.run(*command, expect=0).stderr
