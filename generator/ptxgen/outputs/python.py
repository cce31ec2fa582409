"""The Python package around the table of forms."""

from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import render, stamped


def package(catalog: Catalog) -> dict[str, str]:
    project = catalog.project
    files = {f"{project.package}/__init__.py": render("python/__init__.py.j2", project.name)}
    return stamped(files) | {f"{project.package}/py.typed": ""}
