"""`catalog add`"""

import click

from ptxgen import adding, pipeline
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.commands.gen import summary
from ptxgen.files import locked
from ptxgen.processes import interruptible


@click.command("add", epilog="Example: catalog add ld.global.cg.s8 'red.relaxed.cta.add.{u32,u64} guarded'")
@click.argument("spellings", metavar="SPELLING...", nargs=-1, required=True)
@click.option("--family", metavar="NAME", help="The header to ship them in.  [default: that of the nearest form]")
@findings_format
@toolkit_options
def command(spellings: tuple[str, ...], family: str | None) -> None:
    """Ship forms of the grammar: list them under catalog/shipped, then do what `gen` does.

    A SPELLING may be a name, may have a suffix after a space, and may hold braces. A project of your own takes its
    forms from the installed grammar. If anything fails, nothing is changed.
    """
    project = current_project()
    with locked(project), interruptible():
        addition = adding.prepare(project, spellings, family)
        with addition.recorded():
            planned = pipeline.plan(project)
            changes = pipeline.write(project, planned)
    done("\n".join([*addition.report, summary(planned, changes)]), planned.warnings)
