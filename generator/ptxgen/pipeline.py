"""From a project's families to all of its files: read, probe, hold against the ledger, render.

`catalog gen` writes the plan that comes out, and `catalog gen --check` compares it with the tree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ptxgen import files
from ptxgen.findings import Finding, refuse
from ptxgen.ledger.rows import DEPRECATED, Ledger, ledger_files
from ptxgen.ledger.update import Amendment, update, without_retired
from ptxgen.model import Family, Form
from ptxgen.outputs.cpp import Stubs, check_room, headers
from ptxgen.outputs.facts import Catalog, Facts
from ptxgen.outputs.hints import hints
from ptxgen.outputs.manual import manual_table
from ptxgen.outputs.python import package
from ptxgen.outputs.reference import reference
from ptxgen.outputs.selectors import selector_headers
from ptxgen.outputs.sugar import sugar
from ptxgen.outputs.table import tables
from ptxgen.probing import runs
from ptxgen.probing.evidence import Evidence, evidence_files, forget_journals, read_evidence
from ptxgen.probing.prove import NoProver, Prover, unassembled
from ptxgen.project import GENERATED, Project
from ptxgen.reading.catalog import read_catalog
from ptxgen.reading.manual import read_manual
from ptxgen.reading.schema import SCHEMA
from ptxrt.headers import code_hash


@dataclass(frozen=True)
class Plan:
    """`files` has the text of every file that `catalog gen` owns, the ledger first."""

    ledger: Ledger
    forms: int
    files: dict[str, str]


def _floors(families: Sequence[Family], evidence: Evidence) -> dict[Form, str]:
    return {form: evidence.floors(form) for family in families for form in family.forms}


def stubs_of(project: Project, families: Sequence[Family], evidence: Evidence, ledger: Ledger) -> Stubs:
    assert evidence.toolkit
    deprecations = {
        name: f"use {project.name}::{row.use}" if row.use else "it may be retired in a later release"
        for name, row in ledger.rows.items()
        if row.status == DEPRECATED
    }
    return Stubs(project.name, evidence.toolkit.known, _floors(families, evidence), deprecations)


def _facts(project: Project, evidence: Evidence, ledger: Ledger, codes: Mapping[Form, str]) -> dict[Form, Facts]:
    levels, facts = runs.levels(project), {}
    for form, code in codes.items():
        assembly, row = evidence.assembled[form.ptx_hash], ledger.rows[form.name]
        level, gpus = levels.get(code, (runs.EMITTED, ""))
        sass = evidence.sass.get(form.ptx_hash, "")
        facts[form] = Facts(assembly.floors, assembly.warnings, sass, level, gpus, row.status, row.use)
    return facts


def _schema() -> dict[str, str]:
    path = f"{GENERATED}/{SCHEMA.name}"
    return {path: SCHEMA.read_text(encoding="utf-8").replace("{", f'{{\n  "$comment": "{files.banner(path)}",', 1)}


def plan(project: Project, ledger: Ledger, prover: Prover, amendment: Amendment | None = None) -> Plan:
    """Raises FindingsError at the first stage that has any, with all of that stage's."""
    evidence, manual = prover.evidence, manual_table(project, read_manual(project))
    families = without_retired(read_catalog(project), ledger, project.name)
    check_room(project.name, (family for family in families if unassembled([family], evidence)))
    prover.assembled(families)
    ledger = update(ledger, families, project.name, _floors(families, evidence), amendment or Amendment())
    stubs = stubs_of(project, families, evidence, ledger)
    codes = {form: code_hash(text) for form, text in stubs.texts.items()}
    prover.emitted(codes, stubs.headers_for)
    prover.disassembled(codes)
    catalog = Catalog(project, stubs.known, families, _facts(project, evidence, ledger, codes))
    wanted = ledger_files(ledger) | evidence_files(evidence, families, codes) | headers(catalog, stubs) | _schema()
    for output in (selector_headers, tables, package, hints, reference):
        wanted |= output(catalog)
    return Plan(ledger, len(codes), wanted | manual | sugar(project, wanted))


def write(project: Project, planned: Plan) -> list[files.Change]:
    changes = files.changes(project, planned.files)
    files.apply(project, changes)
    forget_journals(project)
    return changes


def check_drift(project: Project, ledger: Ledger) -> Plan:
    """Raises FindingsError unless the tree is what `catalog gen` would leave. It runs no tool."""
    planned = plan(project, ledger, NoProver(project, read_evidence(project)))
    findings: list[Finding] = [change.finding() for change in files.changes(project, planned.files)]
    refuse(findings)
    return planned


def try_out(project: Project, families: Sequence[Family]) -> dict[str, int]:
    """Probes some families, and gives the size of each one's header."""
    check_room(project.name, families)
    prover = Prover(project, read_evidence(project))
    prover.assembled(families)
    stubs = stubs_of(project, families, prover.evidence, Ledger())
    prover.emitted({form: code_hash(text) for form, text in stubs.texts.items()}, stubs.headers_for)
    return {family.name: len(stubs.family_header(family.name, family.doc, family.forms)) for family in families}
