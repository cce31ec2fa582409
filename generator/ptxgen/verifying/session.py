"""One run of `catalog verify`: which forms it takes, on what, and what it saves as results arrive."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ptxgen.evidence import runs
from ptxgen.evidence.basis import OracleHashes, written_core_hash
from ptxgen.evidence.runs import CANNOT_RUN, EXECUTED, FAILED, Run
from ptxgen.project import Project
from ptxgen.verifying import planting, pool, recordings, twins
from ptxgen.verifying.compiler import Compiler
from ptxgen.verifying.oracles import Oracle
from ptxgen.verifying.outcomes import EVIDENT, NO_ORACLE, Outcome, code_of
from ptxgen.verifying.worker import Settings, obstacle
from ptxrt import driver
from ptxrt.isa.digest import digest
from ptxrt.isa.form import Form
from ptxrt.isa.targets import dotted
from ptxrt.progress import progress

SAVE_SECONDS = 3.0
DUMP_BYTES = 500_000
"""Of each oracle's failures, those after this many bytes are not dumped."""
SAMPLED_FORMS = 150
"""Of each oracle's forms, at most this many are recorded for the sample to choose from."""


@dataclass(frozen=True)
class Request:
    """The options of a run. Without a `device` it only compiles. A `seed` marks a sample of unshipped forms."""

    compiler: Compiler
    device: driver.Device | None
    jobs: int
    seconds: float
    skip_current: bool = False
    dump: Path | None = None
    sample: Path | None = None
    seed: int | None = None


def machine(device: driver.Device, compiler: Compiler) -> str:
    return f"{device.name}, driver {dotted(driver.version())}, CUDA {compiler.version}"


def results_file(device: driver.Device, request: Request) -> str:
    return runs.file_of(device.name, runs.GPUS if request.seed is None else runs.UNSHIPPED)


def _sampled(oracles: Iterable[Oracle], forms: Sequence[Form]) -> frozenset[str]:
    shuffled = sorted(forms, key=lambda form: digest(form.name))
    return frozenset(form.name for each in oracles for form in list(filter(each.claims, shuffled))[:SAMPLED_FORMS])


class _Saver:
    """Keeps outcomes, and writes them out often enough that a killed run loses little."""

    def __init__(self, project: Project, request: Request) -> None:
        self.project, self.request = project, request
        self.on = machine(request.device, request.compiler) if request.device else ""
        self.outcomes: list[Outcome] = []
        self._core, self._oracles = written_core_hash(project), OracleHashes(project)
        self._unsaved: list[Run] = []
        self._saved_at = time.monotonic()
        self._dumped = Counter[str]()

    def _run(self, outcome: Outcome) -> Run:
        note, oracles = outcome.note.split("\n")[0], self._oracles.stamp(outcome.oracles)
        return Run(outcome.name, outcome.code, outcome.level, self.on, note, oracles, self._core)

    def _dump(self, outcome: Outcome, folder: Path) -> None:
        for each in outcome.recordings:
            if self._dumped[each.oracle] < DUMP_BYTES:
                path = folder / f"{outcome.name}{recordings.SUFFIX}"
                recordings.write(path, self.on, [each], preset=0)
                self._dumped[each.oracle] += path.stat().st_size

    def add(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        if outcome.level in EVIDENT:
            self._unsaved.append(self._run(outcome))
        if outcome.level == FAILED and self.request.dump:
            self._dump(outcome, self.request.dump)
        if time.monotonic() - self._saved_at > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        if self.request.device and self._unsaved:
            gpu = self.request.device.name
            if self.request.seed is None:
                runs.record(self.project, gpu, self._unsaved)
            else:
                runs.record_sample(self.project, gpu, self.request.seed, map(self._run, self.outcomes))
        self._unsaved, self._saved_at = [], time.monotonic()

    def write_sample(self, folder: Path, oracles: int) -> None:
        passed = (each for outcome in self.outcomes if outcome.level != FAILED for each in outcome.recordings)
        for name, chosen in recordings.choose_sample(passed, oracles).items():
            recordings.write(folder / f"{name}{recordings.SUFFIX}", self.on, chosen)


def _run(settings: Settings, forms: Sequence[Form], jobs: int, keep: Callable[[Outcome], None]) -> None:
    with (
        closing(pool.run(settings, forms, jobs)) as arriving,
        progress(f"Trying {len(forms)} forms", len(forms)) as step,
    ):
        for outcome in arriving:
            keep(outcome)
            step()


def runnable(project: Project, gpu: str, compiler: Compiler) -> list[Form]:
    """The forms that may serve as siblings. One that can't run under its own name must not run under another."""
    barred = {run.name for run in runs.read_runs(project).get(runs.file_of(gpu), []) if run.level == CANNOT_RUN}
    return [form for form in project.library.forms() if form.name not in barred and not obstacle(form, compiler)]


def plant(
    project: Project, forms: Sequence[Form], request: Request, most: int, seed: int, say: Callable[[str], None]
) -> None:
    """Runs siblings in the place of the forms that this GPU and toolkit have executed. A stopped run reports too."""
    assert request.device
    on, known = machine(request.device, request.compiler), runs.Runs(project)
    executed = {
        run.code for run in known.passed if (run.level, run.on) == (EXECUTED, on) and not known.has_changed(run)
    }
    if not (sound := [form for form in forms if code_of(form) in executed]):
        say("None of these forms has been executed on this GPU with this toolkit; run `catalog verify` first.")
        return
    others = runnable(project, request.device.name, request.compiler)
    planted = {each.stub.name: each for each in planting.plants(sound, others, most, seed)}
    settings = Settings(project, request.compiler, request.device.index, request.seconds, dump=False, planted=planted)
    outcomes: list[Outcome] = []
    try:
        _run(settings, [each.stub for each in planted.values()], request.jobs, outcomes.append)
    finally:
        by_name = {each.name: each for each in outcomes}
        say("\n".join(planting.report(list(planted.values()), by_name, request.compiler.target)))


def _skipped_runs(project: Project, request: Request) -> dict[tuple[str, str], Run]:
    """The earlier runs that `--skip-current` takes in the place of new ones, by form and stub."""
    if not request.device:
        return {}
    # Read in any case, so that a damaged file is refused before the run starts.
    earlier = runs.read_runs(project).get(runs.file_of(request.device.name), [])
    if not request.skip_current:
        return {}
    has_changed = runs.Runs(project).has_changed
    return {(run.name, run.code): run for run in earlier if run.passed and run.core and not has_changed(run)}


def verify(project: Project, oracles: Sequence[Oracle], forms: Sequence[Form], request: Request) -> list[Outcome]:
    """An outcome for each of the forms, which the target must accept."""
    saver = _Saver(project, request)
    current = _skipped_runs(project, request)
    wanted, library = [], project.library
    for form in forms:
        code = code_of(form)
        if run := current.get((form.name, code)):
            saver.outcomes.append(Outcome(form.name, code, run.level, run.note, immediates=None))
        elif why := obstacle(form, request.compiler):
            saver.add(Outcome(form.name, code, CANNOT_RUN, f"it {why}"))
        elif any(twins.claims(library, each, form) for each in oracles):
            wanted.append(form)
        else:
            saver.add(Outcome(form.name, code, NO_ORACLE))
    sampled = _sampled(oracles, wanted) if request.sample else frozenset()
    index = request.device.index if request.device else None
    settings = Settings(project, request.compiler, index, request.seconds, bool(request.dump), sampled)
    try:
        _run(settings, wanted, request.jobs, saver.add)
    finally:
        saver.save()
    if request.sample:
        saver.write_sample(request.sample, len(oracles))
    return saver.outcomes
