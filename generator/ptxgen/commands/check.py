"""`catalog check`"""

import json
from pathlib import Path

import click

from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.pipeline import try_out
from ptxgen.reading.catalog import read_catalog


@click.command("check", epilog="Example: catalog check catalog/warp/redux.yaml")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--probe/--no-probe", default=True, help="Without probes, it needs no CUDA.")
@click.option("--json", "as_json", is_flag=True, help="Print the name, spelling and operands of each form.")
@findings_format
@toolkit_options
def command(files: tuple[Path, ...], probe: bool, as_json: bool) -> None:
    """Validate and probe some families, or all, and change nothing.

    The answers are kept in .catalog/, so the next `catalog gen` need not ask again.
    """
    project = current_project()
    families = read_catalog(project, sorted({path.resolve() for path in files}) or None)
    sizes = try_out(project, families) if probe else {}
    if as_json:
        forms = [form for family in families for form in family.forms]
        click.echo(json.dumps([{"name": f.name, "ptx": f.spelling, "operands": f.signature} for f in forms]))
        return
    size = {name: f", a header of {count / 1000:.0f} KB" for name, count in sizes.items()}
    done("\n".join(f"{each.name}: {len(each.forms)} forms{size.get(each.name, '')}" for each in families))
