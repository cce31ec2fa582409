"""The Python package around the table of forms."""

from ptxgen.outputs.rendering import TEMPLATES, render, stamped
from ptxgen.project import Project


def package(project: Project) -> dict[str, str]:
    modules = sorted(path.stem for path in (TEMPLATES / "python").glob("*.j2"))
    files = {f"{project.package}/{module}": render(f"python/{module}.j2", project.name) for module in modules}
    return stamped(files) | {f"{project.package}/py.typed": ""}
