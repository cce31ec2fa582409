"""`catalog probe`"""

from pathlib import Path

import click

from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.files import locked
from ptxgen.findings import Finding
from ptxgen.moving import move_to_toolkit
from ptxgen.probing.exactness import EXCLUDED
from ptxgen.reading.catalog import Catalog
from ptxgen.reprobe import hold_equivalents, hold_grammar, reprobe


@click.command("probe", epilog="Example: catalog probe --cuda /opt/cuda-13.0 catalog/warp/*.yaml")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--update", is_flag=True, help="Make this toolkit the reference, and regenerate from its answers.")
@click.option("--reason", default="", help="With --update: why released forms may lose targets to an older toolkit.")
@click.option("--stubs/--no-stubs", default=True, help="Without stubs, only ptxas is asked.")
@click.option("--grammar/--no-grammar", default=True, help="Whether to hold the grammar against ptxas too.")
@click.option(
    "--excluded",
    type=click.IntRange(1, 1_000_000),
    default=EXCLUDED,
    show_default=True,
    metavar="N",
    help="How many of the combinations that each constraint excludes to try.",
)
@findings_format
@toolkit_options
def command(files: tuple[Path, ...], update: bool, reason: str, stubs: bool, grammar: bool, excluded: int) -> None:
    """Ask the toolkit in hand about every form again, and compare with the evidence.

    It also holds the grammar exact: ptxas must take what that allows, and refuse what a constraint excludes.
    Both spellings of a pair of `equivalents` must give the same cubin.
    FILES limits it to some families, lists or instructions.
    """
    project = current_project()
    if update and (files or not stubs):
        raise click.UsageError("--update moves the whole project, so it takes neither FILES nor --no-stubs")
    if reason and not update:
        raise click.UsageError("--reason goes with --update")
    if update:
        with locked(project):
            done(move_to_toolkit(project, reason.encode(errors="replace").decode().strip()))
        return
    catalog, paths = Catalog(project), [path.resolve() for path in files] or None
    families = catalog.read(paths)
    said = [reprobe(project, families, stubs=stubs)] if families or not files else []
    warnings: list[Finding] = []
    if grammar:
        said += [hold_grammar(catalog, paths, excluded), hold_equivalents(catalog, families, paths, warnings)]
    done("\n".join(filter(None, said)), warnings)
