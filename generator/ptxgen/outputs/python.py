"""The Python package around the table of forms."""

from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import TEMPLATES, render, stamped


def package(catalog: Catalog) -> dict[str, str]:
    project = catalog.project
    modules = sorted(path.stem for path in (TEMPLATES / "python").glob("*.j2"))
    files = {f"{project.package}/{module}": render(f"python/{module}.j2", project.name) for module in modules}
    return stamped(files) | {f"{project.package}/py.typed": ""}
