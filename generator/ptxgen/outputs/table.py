"""The table of forms, which the Python front ends and the look-up commands read."""

from ptxgen.files import banner
from ptxgen.model import Family
from ptxgen.project import Project
from ptxrt.tables import Reject, write_table


def table(project: Project, family: Family, known: str) -> dict[str, str]:
    path = f"{project.package}/forms/{family.name}.jsonl"
    rejects = [Reject(each.form.spelling, each.because, each.form.equivalents) for each in family.rejects]
    return {path: write_table({"banner": banner(path), "doc": family.doc, "known": known}, family.forms, rejects)}
