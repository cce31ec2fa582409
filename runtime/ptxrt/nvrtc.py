"""Compiles CUDA C++ with NVRTC."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ptxrt.errors import CompileError, ToolError
from ptxrt.toolkit import find_nvrtc


@dataclass(frozen=True)
class Compiled:
    """`cubin` is empty where only PTX was asked for. `log` holds the warnings."""

    ptx: str
    cubin: bytes
    log: str


def compile_source(
    source: str,
    target: str,
    emit: Literal["ptx", "cubin"] = "cubin",
    options: Sequence[str] = (),
    headers: Mapping[str, str] | None = None,
    name: str = "kernel.cu",
) -> Compiled:
    """Compiles for a target such as `sm_90a`. `headers` maps include names to text that is not on disk."""
    release = find_nvrtc().release
    from cuda.bindings import nvrtc

    headers = headers or {}
    texts, names = [text.encode() for text in headers.values()], [header.encode() for header in headers]
    code = source.encode(errors="surrogateescape")
    status, program = nvrtc.nvrtcCreateProgram(code, os.fsencode(name), len(names), texts, names)
    if status:
        raise ToolError(f"NVRTC could not start: {status.name}")

    def fetch(what: str) -> bytes:
        # Not bytes: Python shares its one-byte objects, and NVRTC would write into the shared one.
        buffer = bytearray(getattr(nvrtc, f"nvrtcGet{what}Size")(program)[1])
        getattr(nvrtc, f"nvrtcGet{what}")(program, buffer)
        return bytes(buffer)

    try:
        architecture = target if emit == "cubin" else target.replace("sm_", "compute_")
        standard = [] if any(option.startswith(("-std", "--std")) for option in options) else ["-std=c++17"]
        # For its cache NVRTC starts the driver, which fixes CUDA_VISIBLE_DEVICES and rules out a fork.
        no_cache = ["--no-cache"] if release >= (12, 9) else []
        flags = [os.fsencode(flag) for flag in (f"-arch={architecture}", *standard, *no_cache, *options)]
        (status,) = nvrtc.nvrtcCompileProgram(program, len(flags), flags)
        log = fetch("ProgramLog").rstrip(b"\0").decode(errors="replace").strip()
        if status.name in ("NVRTC_ERROR_COMPILATION", "NVRTC_ERROR_INVALID_OPTION"):
            raise CompileError(log)
        if status:
            raise ToolError(f"NVRTC failed with {status.name}: {log}")
        ptx = fetch("PTX").rstrip(b"\0").decode(errors="replace")
        return Compiled(ptx, fetch("CUBIN") if emit == "cubin" else b"", log)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
