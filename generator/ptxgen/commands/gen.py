"""`catalog gen`"""

from collections.abc import Sequence
from pathlib import PurePosixPath

import click

from ptxgen import pipeline
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.files import Change, locked
from ptxgen.project import Project
from ptxrt.grammar_tables import FOLDER
from ptxrt.wording import counted


@click.command("gen", epilog="Example: catalog gen --check --format github")
@click.option("--check", is_flag=True, help="Write nothing, and fail if anything would change. Needs no CUDA.")
@findings_format
@toolkit_options
def command(check: bool) -> None:
    """Validate, probe what changed, update the ledger and write generated/.

    It does all of that or nothing.
    """
    project = current_project()
    with locked(project, shared=check):
        if check:
            planned = pipeline.check_drift(project)
            done(f"{counted(planned.forms, 'form')}, all up to date.", planned.warnings)
            return
        planned = pipeline.plan(project)
        changes = pipeline.write(project, planned)
    lines = [summary(planned, changes)]
    if new := _new_instructions(project, changes):
        lines += [f"New in the grammar: {', '.join(new)}. Only shipped forms get into a header; see `catalog add`."]
    done("\n".join(lines), planned.warnings)


def summary(planned: pipeline.Plan, changes: Sequence[Change]) -> str:
    removed = sum(change.new is None for change in changes)
    written = f"{counted(len(changes) - removed, 'file')} written, {removed} removed"
    return f"{counted(planned.forms, 'form')}, {planned.probed} probed; {written}."


def _new_instructions(project: Project, changes: Sequence[Change]) -> list[str]:
    """Those whose table of the grammar did not exist before."""
    created = (PurePosixPath(change.path) for change in changes if change.old is None)
    return sorted(path.stem for path in created if path.parent == PurePosixPath(project.package, FOLDER))
