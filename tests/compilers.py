"""One way to compile C++ to PTX with each of the three compilers."""

import re
import subprocess
import tempfile
from pathlib import Path

import pytest
from cuda.pathfinder import find_nvidia_header_directory

from ptxrt.errors import CompileError
from ptxrt.nvrtc import Compiled, compile_source
from ptxrt.toolkit import find
from support import ROOT

INCLUDE = f"-I{ROOT}/generated/include"
CLANG = "clang++-22"
CLANG_PRELUDE = """
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __forceinline__ inline __attribute__((always_inline))
"""


def _run(command, source):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.cu").write_text(source)
        done = subprocess.run([*command, "kernel.cu", "-o", "out"], cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise CompileError(done.stdout + done.stderr)
        return Compiled(Path(folder, "out").read_text(errors="replace"), b"", done.stdout + done.stderr)


def nvrtc(source, target, *options):
    return compile_source(source, target, "ptx", [INCLUDE, *options])


def nvcc(source, target, *options, step="-ptx"):
    virtual = target.replace("sm", "compute")
    architecture = f"-arch={virtual}" if step == "-ptx" else f"-gencode=arch={virtual},code={target}"
    return _run([find("nvcc").path, "-std=c++17", step, architecture, INCLUDE, *options], source)


def clang(source, target, *options):
    flags = "-x cuda -std=c++17 -O2 -S -Wall -Wextra --cuda-device-only -nocudainc -nocudalib --cuda-feature=+ptx88"
    command = [CLANG, *flags.split(), "-Wno-unknown-cuda-version", f"--cuda-gpu-arch={target}", INCLUDE, *options]
    return _run(command, f"{CLANG_PRELUDE}#line 1\n{source}")


every_compiler = pytest.mark.parametrize(
    "compiler",
    [
        nvrtc,
        pytest.param(nvcc, marks=[pytest.mark.system("g++"), pytest.mark.slow]),
        pytest.param(clang, marks=[pytest.mark.system(CLANG), pytest.mark.slow]),
    ],
)


with_toolkit_headers = pytest.mark.parametrize(
    "compiler", [nvrtc, pytest.param(nvcc, marks=[pytest.mark.system("g++"), pytest.mark.slow])]
)


def toolkit_includes():
    """What lets NVRTC read <cuda_fp16.h> and its like."""
    return [f"-I{find_nvidia_header_directory(name)}" for name in ("cudart", "cccl")]


def side_environment(name):
    return subprocess.check_output([ROOT / "scripts/side-environment", name], text=True).strip()


def errors(log):
    return [line for line in log.splitlines() if re.search(r"\berror:", line)]


def kernel(body, *families, parameters="unsigned* p"):
    """The body is on line 2 after the includes."""
    includes = "".join(f"#include <ptxlib/{family}.cuh>\n" for family in families)
    return f'{includes}extern "C" __global__ void k({parameters}) {{\n{body}\n}}\n'


def refusal(compiler, *arguments):
    with pytest.raises(CompileError) as caught:
        compiler(*arguments)
    return str(caught.value)
