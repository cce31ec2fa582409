"""Asks the toolkit in hand about forms again, whatever the evidence says."""

from collections.abc import Sequence

from ptxgen import pipeline
from ptxgen.evidence.probed import Evidence, forget_journals, read_evidence
from ptxgen.findings import refuse
from ptxgen.ledger.store import read_ledger
from ptxgen.ledger.update import without_retired
from ptxgen.model import Family
from ptxgen.probing.compare import compare, summary
from ptxgen.probing.emitted import emit
from ptxgen.probing.prove import NoProver, Prover, emit_findings
from ptxgen.project import Project
from ptxrt.probing.ptxas import survey
from ptxrt.toolkit import find, find_nvrtc


def reprobe(project: Project, families: Sequence[Family], *, stubs: bool) -> str:
    """Raises FindingsError where the answers differ from the evidence, and otherwise says what was confirmed."""
    ptxas, evidence = find("ptxas"), read_evidence(project)
    nvrtc = find_nvrtc() if stubs else None
    families = without_retired(families, read_ledger(project))
    NoProver(project, evidence).assembled(families)
    toolkit = survey(ptxas)
    comparison = compare(ptxas, toolkit, [evidence.placed(family) for family in families], evidence)
    said = summary(comparison, toolkit)
    if nvrtc and nvrtc.release != ptxas.release:
        said += f"\nNo stub was compiled: the NVRTC in hand is {nvrtc.version}. Choose this release's with --nvrtc."
    elif nvrtc:
        batches = emit(ptxas, comparison.confirmed)
        comparison.findings += emit_findings({form: why for _, failed in batches for form, why in failed.items()})
        said += f"\nUnder NVRTC {nvrtc.version}, each of their stubs emits its own instruction."
    refuse(comparison.findings)
    return said


def move_to_toolkit(project: Project) -> str:
    """Makes the toolkit in hand the reference, and regenerates from its answers."""
    forget_journals(project)
    prover = Prover(project, Evidence())
    planned = pipeline.plan(project, read_ledger(project), prover)
    changes = pipeline.write(project, planned)
    assert prover.evidence.toolkit
    version = prover.evidence.toolkit.version
    return f"The evidence for {planned.forms} forms is from ptxas {version}; {len(changes)} files changed."
