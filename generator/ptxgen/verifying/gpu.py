"""The GPU, behind a process that can be lost. A fault spoils a CUDA context for good, and a hang never returns."""

import multiprocessing
import signal
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from ptxgen.verifying.launching import Launch, Launcher, LaunchError
from ptxgen.verifying.trial import Buffers
from ptxrt import driver
from ptxrt.errors import ToolError

SETUP_SECONDS = 120


@dataclass(frozen=True)
class _Refusal:
    """The answer to a launch that failed. After a `fatal` one the context is spoiled."""

    message: str
    fatal: bool


def _serve(pipe: Connection, index: int, seconds: float) -> None:
    """Runs each launch that comes down the pipe, and sends back its buffers.

    Alarms limit the time. One without a handler ends this process even inside the driver, or if its parent is gone.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(SETUP_SECONDS)
    try:
        with driver.device(index).current():
            launcher = Launcher()
            pipe.send(None)
            while True:
                signal.alarm(0)
                cubin, launch = pipe.recv()
                try:
                    if cubin:
                        signal.alarm(SETUP_SECONDS)
                        launcher.load(cubin)
                    signal.setitimer(signal.ITIMER_REAL, seconds)
                    answer: Buffers | _Refusal = launcher.run(launch)
                except Exception as error:
                    answer = _Refusal(str(error), fatal=bool(driver.start().cuCtxSynchronize()[0]))
                signal.alarm(0)
                pipe.send(answer)
    except (ToolError, driver.DriverError) as error:
        pipe.send(_Refusal(str(error), fatal=True))
    except (EOFError, ConnectionError):
        return


class Gpu:
    """Runs launches in another process. That starts at once, so its context is made while the trials compile."""

    def __init__(self, index: int, seconds: float) -> None:
        self._index, self._seconds = index, seconds
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = (theirs, self._index, self._seconds)
        self._process: BaseProcess = context.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        theirs.close()
        self._ready, self._cubin = False, b""

    def _replace(self) -> None:
        self._process.kill()
        self._process.join(SETUP_SECONDS)
        self._pipe.close()
        self._start()

    def _await_start(self) -> None:
        try:
            refusal = self._pipe.recv()
        except (EOFError, ConnectionError):
            if self._has_timed_out():
                raise ToolError(f"the GPU gave no answer in {SETUP_SECONDS} s; a kernel may have stalled it") from None
            raise ToolError("the process that holds the GPU ended as it started") from None
        if refusal:
            raise ToolError(f"the GPU can't be used: {refusal.message}")
        self._ready = True

    def _has_timed_out(self) -> bool:
        """Whether an alarm ended the process, whose pipe has closed."""
        self._process.join(SETUP_SECONDS)
        return self._process.exitcode == -signal.SIGALRM

    def _why_it_ended(self) -> str:
        if self._has_timed_out():
            return f"hung: no result in {self._seconds:g} s"
        return f"its process ended with status {self._process.exitcode}"

    def run(self, cubin: bytes, launch: Launch) -> Buffers:
        """The buffers after the launch. Raises LaunchError, after which the next launch is unaffected."""
        if not self._ready:
            self._await_start()
        is_loaded = cubin is self._cubin
        try:
            self._pipe.send((b"" if is_loaded else cubin, launch))
            answer: Buffers | _Refusal = self._pipe.recv()
        except (EOFError, ConnectionError):
            answer = _Refusal(self._why_it_ended(), fatal=True)
        if not isinstance(answer, _Refusal):
            self._cubin = cubin
            return answer
        self._cubin = b""
        if answer.fatal:
            self._replace()
        raise LaunchError(answer.message)
