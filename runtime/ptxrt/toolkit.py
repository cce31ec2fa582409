"""The one way to find NVIDIA's tools.

The order is: the variable for that tool, the variable for a CUDA root, the wheels, conda, CUDA_HOME, PATH.
An explicit choice that is wrong is an error. A failed search is never remembered.
"""

import ctypes
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ptxrt.errors import ToolError
from ptxrt.targets import Version, parse_version

ROOT_VARIABLE = "PTX_CATALOG_CUDA"
TIMEOUT_VARIABLE = "PTX_CATALOG_TIMEOUT"
_INSTALL = "install it with `pip install 'ptx-catalog[toolchain]'`, or set PTX_CATALOG_CUDA to a CUDA root"


@dataclass(frozen=True)
class Tool:
    name: str
    path: Path
    origin: str
    version: str

    @property
    def release(self) -> Version:
        return parse_version(self.version)

    def run(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return _run(self.path, *arguments)


def variable(tool: str) -> str:
    return f"PTX_CATALOG_{tool.upper()}"


def _run(program: Path, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    try:
        limit = float(os.environ.get(TIMEOUT_VARIABLE) or 600)
    except ValueError:
        raise ToolError(f"{TIMEOUT_VARIABLE} must be a number of seconds") from None
    try:
        return subprocess.run(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=limit,
        )
    except subprocess.TimeoutExpired:
        raise ToolError(f"{program} gave no answer in {limit:g} s ({TIMEOUT_VARIABLE} sets the limit)") from None
    except OSError as error:
        raise ToolError(f"{program} can't be run: {error.strerror}") from None


def _chosen(tool: str, patterns: tuple[str, ...]) -> tuple[Path, str] | None:
    """The file that the user chose, and the variable that chose it."""
    if path := os.environ.get(variable(tool)):
        if not Path(path).is_file():
            raise ToolError(f"the {tool} that was chosen, {path}, is not a file ({variable(tool)} or --{tool})")
        return Path(path).absolute(), variable(tool)
    if root := os.environ.get(ROOT_VARIABLE):
        for pattern in patterns:
            for found in sorted(Path(root).glob(pattern)):
                return found.absolute(), ROOT_VARIABLE
        raise ToolError(f"the CUDA root that was chosen, {root}, has no {tool} ({ROOT_VARIABLE} or --cuda)")
    return None


def _origin(path: Path) -> str | None:
    if {"site-packages", "dist-packages"} & set(path.parts):
        return "wheel"
    for name, origin in (("CONDA_PREFIX", "conda"), ("CUDA_PATH", "CUDA_PATH"), ("CUDA_HOME", "CUDA_HOME")):
        if (root := os.environ.get(name)) and path.resolve().is_relative_to(Path(root).resolve()):
            return origin
    return None


def _search(name: str) -> tuple[Path, str]:
    from cuda.pathfinder import find_nvidia_binary_utility

    uncached = getattr(find_nvidia_binary_utility, "__wrapped__", find_nvidia_binary_utility)
    if name in _pathfinder_programs() and (found := uncached(name)) and (origin := _origin(Path(found))):
        return Path(found), origin
    if found := shutil.which(name):
        return Path(found), "PATH"
    raise ToolError(f"{name} was not found; {_INSTALL}")


def _pathfinder_programs() -> tuple[str, ...]:
    from cuda.pathfinder import SUPPORTED_BINARY_UTILITIES

    return tuple(SUPPORTED_BINARY_UTILITIES)


@cache
def _version(path: Path, _modified: int) -> str:
    if not (match := re.search(r"\bV(\d+\.\d+\.\d+)", _run(path, "--version").stdout)):
        raise ToolError(f"{path} does not answer --version as a CUDA tool does")
    return match[1]


def find(name: str) -> Tool:
    """A program of the toolkit: ptxas, nvcc or nvdisasm."""
    path, origin = _chosen(name, (f"bin/{name}",)) or _search(name)
    return Tool(name, path, origin, _version(path, path.stat().st_mtime_ns))


def find_nvrtc() -> Tool:
    """Loads NVRTC, for cuda-python to use. A process can hold only one."""
    from cuda.pathfinder import load_nvidia_dynamic_lib

    chosen = _chosen("nvrtc", ("lib64/libnvrtc.so.*", "lib/libnvrtc.so.*", "targets/*/lib/libnvrtc.so.*"))
    try:
        if chosen and not hasattr(ctypes.CDLL(str(chosen[0])), "nvrtcVersion"):
            raise ToolError(f"{chosen[0]}, which {chosen[1]} chose, is not NVRTC")
        path = Path(load_nvidia_dynamic_lib("nvrtc").abs_path)
    except ToolError:
        raise
    except (OSError, RuntimeError) as error:
        raise ToolError(f"NVRTC can't be loaded: {error}" if chosen else f"NVRTC was not found; {_INSTALL}") from None
    if chosen and not path.samefile(chosen[0]):
        raise ToolError(f"{chosen[1]} chose {chosen[0]}, but this process has already loaded {path}")
    from cuda.bindings import nvrtc

    _, major, minor = nvrtc.nvrtcVersion()
    return Tool("nvrtc", path, chosen[1] if chosen else _origin(path) or "system", f"{major}.{minor}")
