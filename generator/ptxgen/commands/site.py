"""`catalog site`"""

from pathlib import Path

import click

from ptxgen.commands._options import current_library, visible_libraries
from ptxgen.lookup.manual import manuals
from ptxgen.lookup.site import INDEX, write_site
from ptxrt.wording import counted


@click.command("site", epilog="Example: catalog site -o site")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write. Other files in it are left alone.",
)
def command(output: Path) -> None:
    """Write a searchable reference that opens from disk, with no network."""
    library = current_library()
    libraries = [library, *(each for each in visible_libraries() if each.name != library.name)]
    write_site(libraries, manuals(libraries).get(library.name), output)
    click.echo(f"{counted(len(library.forms()), 'form')}. Open {(output / INDEX).resolve().as_uri()}")
