"""`catalog gen`"""

from collections.abc import Sequence

import click

from ptxgen import pipeline
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.files import locked
from ptxgen.findings import Finding
from ptxgen.project import Project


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
            done(f"{planned.forms} forms, all up to date.", planned.warnings)
            return
        done(*regenerate(project))


def regenerate(project: Project) -> tuple[str, Sequence[Finding]]:
    """Gives what it did, in a sentence, and its warnings and notes."""
    planned = pipeline.plan(project)
    changes = pipeline.write(project, planned)
    removed = sum(change.new is None for change in changes)
    written = f"{len(changes) - removed} files written, {removed} removed"
    return f"{planned.forms} forms, {planned.probed} probed; {written}.", planned.warnings
