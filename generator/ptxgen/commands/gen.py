"""`catalog gen`"""

import click

from ptxgen import pipeline
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.evidence.probed import read_evidence
from ptxgen.files import locked
from ptxgen.ledger.store import read_ledger
from ptxgen.probing.prove import Prover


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
            done(f"{pipeline.check_drift(project, read_ledger(project)).forms} forms, all up to date.")
            return
        prover = Prover(project, read_evidence(project))
        planned = pipeline.plan(project, read_ledger(project), prover)
        changes = pipeline.write(project, planned)
    removed = sum(change.new is None for change in changes)
    written = len(changes) - removed
    done(f"{planned.forms} forms, {len(prover.probed)} probed; {written} files written, {removed} removed.")
