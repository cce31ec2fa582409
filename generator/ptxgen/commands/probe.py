"""`catalog probe`"""

from pathlib import Path

import click

from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.files import locked
from ptxgen.reading.catalog import read_catalog
from ptxgen.reprobe import move_to_toolkit, reprobe


@click.command("probe", epilog="Example: catalog probe --cuda /opt/cuda-13.0 catalog/warp/*.yaml")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--update", is_flag=True, help="Make this toolkit the reference, and regenerate from its answers.")
@click.option("--stubs/--no-stubs", default=True, help="Without stubs, only ptxas is asked.")
@findings_format
@toolkit_options
def command(files: tuple[Path, ...], update: bool, stubs: bool) -> None:
    """Ask the toolkit in hand about every form again, and compare with the evidence.

    FILES limits it to some families.
    """
    project = current_project()
    if update and (files or not stubs):
        raise click.UsageError("--update moves the whole project, so it takes neither FILES nor --no-stubs")
    if update:
        with locked(project):
            done(move_to_toolkit(project))
    else:
        done(reprobe(project, read_catalog(project, [path.resolve() for path in files] or None), stubs=stubs))
