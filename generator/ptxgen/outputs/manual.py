"""The manual's sections, in the package, so that look-up needs no project."""

from typing import Any

from ptxgen.files import banner
from ptxgen.lookup.manual import FILE
from ptxgen.project import Project
from ptxrt import records


def manual_table(project: Project, document: Any) -> dict[str, str]:
    """`document` is what `read_manual` gives."""
    if document is None:
        return {}
    path = f"{project.package}/{FILE}"
    header = {"banner": banner(path), "manual": document["manual"], "url": document["url"]}
    return {path: records.dump(header, ({"number": number, **each} for number, each in document["sections"].items()))}
