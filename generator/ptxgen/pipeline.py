from collections.abc import Sequence

from ptxgen.model import Family
from ptxgen.outputs.cpp import Stubs
from ptxgen.probing.evidence import read_evidence
from ptxgen.probing.prove import Prover
from ptxgen.project import Project
from ptxrt.headers import code_hash


def try_out(project: Project, families: Sequence[Family]) -> dict[str, int]:
    evidence = read_evidence(project)
    prover = Prover(project, evidence)
    prover.assembled(families)
    assert evidence.toolkit
    floors = {form: evidence.floors(form) for family in families for form in family.forms}
    stubs = Stubs(project.name, evidence.toolkit.known, floors, {})
    prover.emitted({form: code_hash(text) for form, text in stubs.texts.items()}, stubs.headers_for)
    return {family.name: len(stubs.family_header(family.name, family.doc, family.forms)) for family in families}
