"""Reads catalog/manual.yaml, the list of the PTX manual's sections."""

from ptxgen.findings import Finding, refuse
from ptxgen.project import MANUAL, Project
from ptxgen.reading import schema, source
from ptxgen.reading.source import Map


def read_manual(project: Project) -> Map | None:
    """The document, or None for a project without one. Raises FindingsError."""
    if not (path := project.root / MANUAL).exists():
        return None
    findings: list[Finding] = []
    document = source.read(path, MANUAL, findings)
    refuse(findings + schema.check(document, "manual")[0])
    assert isinstance(document, Map)
    return document
