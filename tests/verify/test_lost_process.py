"""What is said when the process that holds the GPU ends before it is ready. No GPU is reached."""

import multiprocessing
import os
import signal

import pytest

from ptxgen.verifying.gpu import Gpu
from ptxrt.errors import ToolError


@pytest.mark.parametrize(
    ("number", "message"), [(signal.SIGALRM, "gave no answer in 120 s"), (signal.SIGKILL, "ended as it started")]
)
def test_a_timeout_is_told_from_a_crash(number, message):
    others = set(multiprocessing.active_children())
    gpu = Gpu(0, 1)
    (process,) = set(multiprocessing.active_children()) - others
    os.kill(process.pid, number)
    with pytest.raises(ToolError, match=message):
        gpu.run(b"", None)
