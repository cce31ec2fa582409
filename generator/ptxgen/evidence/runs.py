"""What has run on GPUs, as stored in probes/evidence/gpus: a file for each GPU, which only `catalog verify` writes."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property

from ptxgen import files
from ptxgen.findings import Finding, FindingsError, refuse
from ptxgen.project import EVIDENCE, Project
from ptxgen.stored import read_records
from ptxrt.isa.form import Level
from ptxrt.isa.places import Place
from ptxrt.records import Record, dump

GPUS = f"{EVIDENCE}/gpus"
UNSHIPPED = f"{EVIDENCE}/unshipped"
RAN, EXECUTED = Level.RAN, Level.EXECUTED
FAILED, CANNOT_RUN = "failed", "cannot_run"
SHARED = ("on", "note")

_FIELDS = dict.fromkeys(("name", "code", "level", *SHARED), str)
_CURE = "restore the file from git; in a merge, keep the lines of both sides"


@dataclass(frozen=True, slots=True)
class Run:
    """The outcome for the stub whose hash was `code`. `on` names the GPU, the driver and the toolkit."""

    name: str
    code: str
    level: str
    on: str
    note: str = ""


def _run(record: Record) -> Run:
    return Run(**record)


def file_of(gpu: str, folder: str = GPUS) -> str:
    return f"{folder}/{'-'.join(re.findall('[a-z0-9]+', gpu.lower())) or 'unnamed'}.jsonl"


def _settled(runs: Iterable[Run]) -> list[Run]:
    """Where a merge left several lines for one stub, a failure stands."""
    rank = (CANNOT_RUN, RAN, EXECUTED, FAILED)
    ordered = sorted(runs, key=lambda run: rank.index(run.level) if run.level in rank else -1)
    return list({(run.name, run.code): run for run in ordered}.values())


def read_runs(project: Project) -> dict[str, list[Run]]:
    """By file."""
    runs, findings = {}, list[Finding]()
    for path in sorted((project.root / GPUS).glob("*.jsonl")):
        try:
            rows: list[tuple[Place, Run]] = read_records(project, path, SHARED, _FIELDS, _run, _CURE)[1]
            runs[project.relative(path)] = _settled(run for _, run in rows)
        except FindingsError as error:
            findings += error.findings
    refuse(findings)
    return runs


def levels(project: Project) -> dict[str, tuple[Level, str]]:
    """For each code hash that has run, the highest level that it reached and the GPUs on which it did."""
    reached: dict[str, dict[str, set[str]]] = {}
    for run in (run for runs in read_runs(project).values() for run in runs if run.level in (RAN, EXECUTED)):
        reached.setdefault(run.code, {}).setdefault(run.level, set()).add(run.on)
    best = {code: EXECUTED if EXECUTED in by_level else RAN for code, by_level in reached.items()}
    return {code: (level, "; ".join(sorted(reached[code][level]))) for code, level in best.items()}


class Runs:
    """Reads the levels when they are first needed, which they are not while every family is up to date."""

    def __init__(self, project: Project) -> None:
        self.project = project

    @cached_property
    def levels(self) -> dict[str, tuple[Level, str]]:
        return levels(self.project)


def record(project: Project, gpu: str, new: Iterable[Run]) -> None:
    """Adds to a GPU's file. A run replaces the form's earlier one, but not being able to run replaces no result."""
    path = file_of(gpu)
    with files.locked(project):
        by_name: dict[str, list[Run]] = {}
        for run in read_runs(project).get(path, []):
            by_name.setdefault(run.name, []).append(run)
        for run in new:
            if run.level != CANNOT_RUN or all(old.level == CANNOT_RUN for old in by_name.get(run.name, [])):
                by_name[run.name] = [run]
        text = dump({"gpu": gpu}, (asdict(run) for name in sorted(by_name) for run in by_name[name]), SHARED)
        files.apply(project, files.changes(project, {path: text}, orphans=False))


def record_sample(project: Project, gpu: str, seed: int, sample: Iterable[Run]) -> None:
    """Replaces a GPU's last sample of unshipped forms. Nothing reads it back, so no form gains a level by it."""
    text = dump({"gpu": gpu, "seed": seed}, map(asdict, sorted(sample, key=lambda run: run.name)), SHARED)
    with files.locked(project):
        files.apply(project, files.changes(project, {file_of(gpu, UNSHIPPED): text}, orphans=False))
