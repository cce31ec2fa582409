"""The three ways to the CMake target, each from docs/install.md and each with a real build."""

import os
import re
import shutil
import subprocess

import pytest

from ptxrt.toolkit import find
from support import ROOT, Workspace

pytestmark = [pytest.mark.slow, pytest.mark.system("cmake", "make", "g++", "git")]

PAGE = (ROOT / "docs/install.md").read_text()
SUBDIRECTORY, FETCH, FIND, LINK = re.findall(r"```cmake\n(.*?)```", PAGE, re.DOTALL)
KERNEL = """
#include <ptxlib/logic.cuh>
__global__ void k(unsigned* p) { *p = ptxlib::lop3_b32<0x96>(p[0], p[1], p[2]); }
"""


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """All that CMake may need of a clone, which is no Python code."""
    source = tmp_path / "a user/third_party/ptx-catalog"
    shutil.copytree(ROOT / "generated/include", source / "generated/include")
    for name in ("CMakeLists.txt", "LICENSE", "pyproject.toml"):
        shutil.copy(ROOT / name, source)
    return source


def build(user, getting, *options):
    # The standard is 14 so that the target has to raise it. The C++ library shows that a host target may link too.
    head = "cmake_minimum_required(VERSION 3.22)\nproject(user CXX CUDA)\nset(CMAKE_CUDA_STANDARD 14)\n"
    host = "add_library(host host.cpp)\ntarget_link_libraries(host ptxlib::ptxlib)\n"
    (user / "CMakeLists.txt").write_text(head + getting + LINK + host)
    (user / "kernels.cu").write_text(KERNEL)
    (user / "host.cpp").write_text("")
    nvcc = find("nvcc").path
    # NVIDIA's wheel has `lib`, where nvcc looks for `lib64`.
    tools = [f"-DCMAKE_CUDA_COMPILER={nvcc}", f"-DCMAKE_CUDA_FLAGS=-L{nvcc.parent.parent}/lib"]
    assert "Warning" not in run("cmake", "-B", "b", "-DCMAKE_CUDA_ARCHITECTURES=80", *tools, *options, cwd=user)
    run("cmake", "--build", "b", cwd=user)
    assert b"_Z1kPj" in (user / "b/libkernels.a").read_bytes()


def test_add_subdirectory(source):
    user = source.parent.parent
    build(user, SUBDIRECTORY)
    run("cmake", "--install", "b", "--prefix", "prefix", cwd=user)
    assert not (user / "prefix").exists()


def test_fetch_content(source):
    Workspace(source).commit()
    build(source.parent.parent, FETCH, f"-DPTX_CATALOG_URL={source}", "-DPTX_CATALOG_COMMIT=main")


def test_find_package(source, tmp_path):
    (steps,) = re.findall(r"```sh\n(cmake .*?)```", PAGE, re.DOTALL)
    assert "Warning" not in run("sh", "-ec", steps, cwd=source, PREFIX=str(tmp_path / "prefix"))
    shutil.rmtree(source)
    build(source.parent.parent, FIND, f"-DCMAKE_PREFIX_PATH={shutil.move(tmp_path / 'prefix', tmp_path / 'moved')}")
