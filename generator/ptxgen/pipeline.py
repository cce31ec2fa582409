"""From a project's families to all of its files: read, probe, hold against the ledger, render.

`catalog gen` writes the plan that comes out, and `catalog gen --check` compares it with the tree.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ptxgen import files
from ptxgen.evidence import runs
from ptxgen.evidence.probed import evidence_file, forget_journals, read_evidence, toolkit_file
from ptxgen.findings import Finding, refuse
from ptxgen.ledger.rows import Ledger
from ptxgen.ledger.store import ledger_files
from ptxgen.ledger.update import Amendment, update, without_retired
from ptxgen.model import Family, Outline, Selected
from ptxgen.outputs.cpp import check_room, core, family_header
from ptxgen.outputs.hints import family_hints, hint_groups, module_hints
from ptxgen.outputs.manual import manual_table
from ptxgen.outputs.python import package
from ptxgen.outputs.reference import family_page, index_page
from ptxgen.outputs.selectors import selector_headers
from ptxgen.outputs.sugar import sugar
from ptxgen.outputs.table import table
from ptxgen.probing.prove import NoProver, Prover, unassembled
from ptxgen.project import GENERATED, Project
from ptxgen.reading.catalog import read_catalog
from ptxgen.reading.manual import read_manual
from ptxgen.reading.schema import SCHEMAS
from ptxrt.emit.stub import code_hash, stub
from ptxrt.isa.form import Level


@dataclass(frozen=True)
class Plan:
    """`files` has the text of every file that `catalog gen` owns, the ledger first."""

    ledger: Ledger
    forms: int
    files: dict[str, str]


def _schema() -> dict[str, str]:
    SCHEMA = SCHEMAS / "family.schema.json"
    path = f"{GENERATED}/{SCHEMA.name}"
    return {path: SCHEMA.read_text(encoding="utf-8").replace("{", f'{{\n  "$comment": "{files.banner(path)}",', 1)}


def _with_status(family: Family, ledger: Ledger) -> Family:
    rows = ledger.rows
    return replace(
        family, forms=tuple(f.with_facts(status=rows[f.name].status, use=rows[f.name].use) for f in family.forms)
    )


def plan(project: Project, ledger: Ledger, prover: Prover, amendment: Amendment | None = None) -> Plan:
    """Raises FindingsError at the first stage that has any, with all of that stage's."""
    evidence, manual = prover.evidence, manual_table(project, read_manual(project))
    families = without_retired(read_catalog(project), ledger)
    check_room(family for family in families if unassembled([family], evidence))
    prover.assembled(families)
    assert evidence.toolkit
    families = [evidence.placed(family) for family in families]
    ledger = update(ledger, families, amendment or Amendment())
    families = [_with_status(family, ledger) for family in families]
    forms = [form for family in families for form in family.forms]
    stubs = {form.name: stub(form) for form in forms}
    codes = {name: code_hash(text) for name, text in stubs.items()}
    prover.emitted({form: codes[form.name] for form in forms})
    prover.disassembled(forms)
    levels, known = runs.levels(project), evidence.toolkit.known
    wanted = ledger_files(ledger) | toolkit_file(evidence.toolkit)
    outlines = []
    for family in families:
        proved = []
        for form in family.forms:
            level, gpus = levels.get(codes[form.name], (Level.EMITTED, ""))
            proved.append(form.with_facts(evidence=level, gpus=gpus, sass=evidence.sass.get(form.ptx_hash, "")))
        family = replace(family, forms=tuple(proved))
        groups = hint_groups(family)
        wanted |= evidence_file(evidence, family, codes) | family_header(project, family, stubs)
        wanted |= table(project, family, known) | family_hints(project, family.name, groups)
        wanted |= family_page(project, family)
        selected = [Selected(s.name, s.parameters, s.arguments, f.name) for f in proved if (s := f.selection)]
        outlines.append(Outline(family.name, family.doc, {}, selected, list(groups)))
    wanted |= core(project, known) | _schema() | package(project) | selector_headers(project, outlines)
    wanted |= module_hints(project, outlines) | index_page(project, outlines)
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
    check_room(families)
    prover = Prover(project, read_evidence(project))
    prover.assembled(families)
    families = [prover.evidence.placed(family) for family in families]
    forms = [form for family in families for form in family.forms]
    stubs = {form.name: stub(form) for form in forms}
    prover.emitted({form: code_hash(stubs[form.name]) for form in forms})
    return {each.name: sum(map(len, family_header(project, each, stubs).values())) for each in families}
