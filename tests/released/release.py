"""The files of a release, and how the kernels in them are compiled without a GPU."""

import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Release:
    version: str
    root: Path

    def blocks(self, page, language):
        """The code blocks of a page. There must be one."""
        found = re.findall(rf"```{language}\n(.*?) *```", (self.root / page).read_text(), re.DOTALL)
        assert found
        return [textwrap.dedent(each) for each in found]

    def catalog(self, *arguments, cwd, expect=0):
        """Runs the release's own command."""
        sources = [str(self.root / each) for each in ("generator", "runtime", "generated/python")]
        path = os.pathsep.join([*sources, *sys.path])
        return run(sys.executable, "-m", "ptxgen", *arguments, cwd=cwd, expect=expect, PYTHONPATH=path)


def run(*command, cwd, expect=0, **variables):
    done = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True, timeout=600)
    assert done.returncode == expect, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def numba_ptx(kernel, signature):
    """`signature` is written as for `cuda.jit`."""
    from with_numba import assembled

    return assembled(getattr(kernel, "py_func", kernel), f"void({signature})")


def triton_ptx(kernel, signature, **constants):
    """`signature` has the types of the first parameters, and the rest are constants."""
    from with_triton import assembled

    types = [*signature.split(), *["constexpr"] * len(constants)]
    return assembled(kernel, dict(zip(kernel.arg_names, types, strict=True)), constants=constants)


def cute_ptx(launch):
    """It takes two tensors."""
    from cutlass import Uint32
    from cutlass.cute.runtime import make_fake_compact_tensor

    from with_cute import assembled

    return assembled(launch, *(make_fake_compact_tensor(Uint32, (32,)) for _ in range(2)))
