"""Finding the toolkit, and `catalog doctor`."""

import os
import re
import subprocess
import sys

import pytest

from ptxrt import toolkit
from ptxrt.diagnosis import Machine, mismatches
from ptxrt.driver import Device
from ptxrt.errors import ToolError
from support import CATALOG, catalog


def fake_root(folder, version="12.9.1"):
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/ptxas").write_text(f"#!/bin/sh\necho release, V{version}\n")
    (folder / "bin/ptxas").chmod(0o755)
    return folder


def searched(folder, script, **variables):
    """What a script prints in a new process, whose wheels are those in `folder`, and which knows only `variables`."""
    head = f"""import os, site
site.getsitepackages, site.ENABLE_USER_SITE = lambda: ["{folder}/site-packages"], False
from ptxrt import toolkit
"""
    environment = {"PYTHONPATH": os.pathsep.join(sys.path), "PATH": str(folder)} | variables
    done = subprocess.run([sys.executable, "-c", head + script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_order_of_the_search(tmp_path):
    places = {
        "PTX_CATALOG_PTXAS": fake_root(tmp_path / "tool") / "bin/ptxas",
        "PTX_CATALOG_CUDA": fake_root(tmp_path / "root"),
        "CONDA_PREFIX": fake_root(tmp_path / "conda"),
        "CUDA_PATH": fake_root(tmp_path / "cuda"),
        "CUDA_HOME": fake_root(tmp_path / "home"),
        "PATH": fake_root(tmp_path / "path") / "bin",
    }
    wheel = fake_root(tmp_path / "site-packages/nvidia/cu13") / "bin/ptxas"
    for origin in ("PTX_CATALOG_PTXAS", "PTX_CATALOG_CUDA", "wheel", "conda", "CUDA_PATH", "CUDA_HOME", "PATH"):
        assert searched(tmp_path, "print(toolkit.find('ptxas').origin)", **places) == f"{origin}\n"
        wheel.unlink() if origin == "wheel" else places.pop(origin.replace("conda", "CONDA_PREFIX"))


@pytest.mark.parametrize("limit", ["inf", "1e30", "99999999"])
def test_a_time_limit_may_be_endless(monkeypatch, tmp_path, limit):
    monkeypatch.setenv(toolkit.ROOT_VARIABLE, str(fake_root(tmp_path)))
    monkeypatch.setenv(toolkit.TIMEOUT_VARIABLE, limit)
    assert toolkit.find("ptxas").version == "12.9.1"


@pytest.mark.parametrize("limit", ["soon", "nan", "0", "-1"])
def test_a_time_limit_is_a_number_above_zero(monkeypatch, tmp_path, limit):
    monkeypatch.setenv(toolkit.ROOT_VARIABLE, str(fake_root(tmp_path)))
    monkeypatch.setenv(toolkit.TIMEOUT_VARIABLE, limit)
    with pytest.raises(ToolError, match=f"must be a number of seconds above 0, not '{limit}'"):
        toolkit.find("ptxas")


def test_a_search_is_not_remembered(tmp_path):
    """The first search fails, unless the system has a toolkit. This ptxas is a link to one elsewhere."""
    (tmp_path / "home/bin").mkdir(parents=True)
    (tmp_path / "home/bin/ptxas").symlink_to(fake_root(tmp_path / "store") / "bin/ptxas")
    script = f"""
try:
    toolkit.find("ptxas")
except toolkit.NotFoundError as error:
    assert "ptx-catalog[toolchain]" in str(error)
os.environ["CUDA_HOME"] = "{tmp_path}/home"
print(toolkit.find("ptxas").origin, toolkit.find("ptxas").version)
"""
    assert searched(tmp_path, script) == "CUDA_HOME 12.9.1\n"


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--ptxas", "absent", "the ptxas that was chosen, absent, is not a file"),
        ("--ptxas", "/bin/true", "does not answer --version as a CUDA tool does"),
        ("--nvdisasm", "text", "can't be run"),
        ("--nvrtc", "text", "NVRTC can't be loaded|has already loaded"),
        ("--cuda", ".", "the CUDA root that was chosen, ., has no ptxas"),
    ],
)
def test_a_wrong_choice_is_an_error_and_is_not_remembered(tmp_path, flag, value, message):
    (tmp_path / "text").write_text("text")
    assert re.search(message, catalog("doctor", flag, value, cwd=tmp_path, expect=3).stdout)
    catalog("doctor", cwd=tmp_path, expect=0)


@pytest.mark.slow
def test_a_chosen_nvrtc_is_the_one_that_is_loaded(tmp_path):
    real = toolkit.find_nvrtc().path
    for library in real.parent.glob("libnvrtc*.so.*"):
        (tmp_path / "lib").mkdir(exist_ok=True)
        (tmp_path / "lib" / library.name).symlink_to(library)
    environment = os.environ | {"PTX_CATALOG_NVRTC": str(tmp_path / "lib" / real.name)}
    done = subprocess.run([*CATALOG, "doctor"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert f"from PTX_CATALOG_NVRTC: {tmp_path}/lib/{real.name}" in done.stdout


def test_doctor_lists_everything(tmp_path):
    said = catalog("doctor", cwd=tmp_path, expect=0).stdout
    for tool in (toolkit.find("ptxas"), toolkit.find("nvcc"), toolkit.find("nvdisasm"), toolkit.find_nvrtc()):
        assert re.search(rf"^{tool.name} +{tool.version}, from {tool.origin}: ", said, re.MULTILINE)
    for row in ("driver", "GPU", "numba-cuda", "triton", "nvidia-cutlass-dsl"):
        assert f"\n{row} " in said


def test_doctor_holds_the_tools_against_the_project(starter, tmp_path):
    said = starter.run("doctor", "--ptxas", fake_root(tmp_path / "old") / "bin/ptxas", expect=0).stdout
    assert "different releases (ptxas 12.9" in said and "this project's evidence is from CUDA" in said


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"driver_release": (13, 5)}, None),
        ({"driver_release": (13, 0)}, "its PTX does not: build cubins.*==13.0"),
        ({"driver_release": (12, 8)}, "nothing that it compiles will load: update the driver"),
        ({"driver_release": (13, 5), "devices": [Device(0, "V100", (7, 0))]}, "the V100 is sm_70"),
        ({"packages": {"triton": "3.5.1+git"}}, "older than 3.6: pip install 'triton>=3.6,<3.10'"),
        ({"packages": {"triton": "3.10.0"}}, "newer than 3.9, the last that was tested"),
        ({"core_problem": "cuda.core can't be imported"}, "can't be imported: update cuda-bindings"),
        ({"host_compiler": None}, "install gcc"),
    ],
)
def test_each_mismatch_has_its_cure(tmp_path, facts, expected):
    tools = {name: toolkit.Tool(name, tmp_path, "wheel", "13.5.37") for name in ("ptxas", "nvrtc", "nvcc")}
    found = [": ".join(pair) for pair in mismatches(Machine(**{"tools": tools, "host_compiler": "g++", **facts}))]
    assert found == [] if expected is None else len(found) == 1 and re.search(expected, found[0])
