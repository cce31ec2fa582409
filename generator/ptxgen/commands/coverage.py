"""`catalog coverage`"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from ptxgen.commands._options import current_library, done, findings_format
from ptxgen.findings import refuse
from ptxgen.lookup.coverage import coverage, findings, report
from ptxgen.lookup.manual import manual_of
from ptxgen.project import MANUAL, find_project


@click.command("coverage", epilog="Example: catalog coverage --json")
@click.option("--json", "as_json", is_flag=True, help="Print an array with an object for each section.")
@findings_format
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """Report each section of the PTX manual as covered, partly covered or left out, with the reason.

    It fails for a section with neither forms nor a reason, and for an `isa` that names no section.
    """
    only_findings = ctx.meta["format"] == "json"
    if as_json and ctx.meta["format"] != "text":
        raise click.UsageError("--json and --format both print to standard output; choose one")
    library, project = current_library(), find_project(Path.cwd())
    if (manual := manual_of(library)) is None:
        click.echo(f"{library.name} lists no sections of the manual: write {MANUAL} and run `catalog gen`.", err=True)
        if as_json or only_findings:
            click.echo("[]")
        return
    ctx.meta["root"] = project and project.root
    rows = coverage(manual, library.forms())
    if not only_findings:
        click.echo(json.dumps([asdict(row) for row in rows], indent=1) if as_json else report(manual, rows))
    refuse(list(findings(project, rows, library.forms())))
    if only_findings:
        done("")
