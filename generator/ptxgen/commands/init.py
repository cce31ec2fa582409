"""`catalog init`"""

from pathlib import Path

import click

from ptxgen.project import CONFIG, name_problem
from ptxgen.scaffold import default_name, start_project


@click.command("init", epilog="Example: catalog init my-instructions --name mylib")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", help="The C++ namespace and Python package. The default comes from DIR.")
def command(folder: Path, name: str | None) -> None:
    """Start a catalog of your own, to use beside ptxlib."""
    name = default_name(folder) if name is None else name
    if trouble := name_problem(name):
        raise click.BadParameter(trouble, param_hint="--name")
    if (folder / CONFIG).exists():
        raise click.UsageError(f"{click.format_filename(folder)} is a project already")
    start_project(folder, name)
    click.echo(f"Started {name} in {click.format_filename(folder)}. Next, run `catalog gen` there.")
