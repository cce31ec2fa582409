"""What has run on GPUs, as stored in probes/evidence/gpus: a file for each GPU, which only `catalog verify` writes."""

from dataclasses import dataclass

from ptxgen.findings import Finding, FindingsError, Place, refuse
from ptxgen.project import EVIDENCE, Project
from ptxgen.stored import read_records
from ptxrt.records import Record

GPUS = f"{EVIDENCE}/gpus"
EMITTED, RAN, EXECUTED = LEVELS = ("emitted", "ran", "executed")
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


def read_runs(project: Project) -> dict[str, list[Run]]:
    """By file."""
    runs, findings = {}, list[Finding]()
    for path in sorted((project.root / GPUS).glob("*.jsonl")):
        try:
            rows: list[tuple[Place, Run]] = read_records(project, path, SHARED, _FIELDS, _run, _CURE)[1]
            runs[project.relative(path)] = [run for _, run in rows]
        except FindingsError as error:
            findings += error.findings
    refuse(findings)
    return runs


def levels(project: Project) -> dict[str, tuple[str, str]]:
    """For each code hash that has run, the highest level that it reached and the GPUs on which it did."""
    reached: dict[str, dict[str, set[str]]] = {}
    for run in (run for runs in read_runs(project).values() for run in runs if run.level in (RAN, EXECUTED)):
        reached.setdefault(run.code, {}).setdefault(run.level, set()).add(run.on)
    best = {code: max(by_level, key=LEVELS.index) for code, by_level in reached.items()}
    return {code: (level, "; ".join(sorted(reached[code][level]))) for code, level in best.items()}
