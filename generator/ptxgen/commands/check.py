"""`catalog check`"""

import json
from pathlib import Path

import click

from ptxgen.auditing.audit import audit
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.ledger.store import read_ledger
from ptxgen.pipeline import try_out
from ptxgen.planning.layouts import check_layouts
from ptxgen.probing.exactness import EXCLUDED
from ptxgen.reading.catalog import Catalog
from ptxgen.reprobe import hold_equivalents, hold_grammar
from ptxrt.wording import counted


@click.command("check", epilog="Example: catalog check catalog/warp/redux.yaml")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--probe/--no-probe", default=True, help="Without probes, it needs no CUDA.")
@click.option("--json", "as_json", is_flag=True, help="Print the name, spelling and operands of each form.")
@findings_format
@toolkit_options
def command(files: tuple[Path, ...], probe: bool, as_json: bool) -> None:
    """Validate and probe some files of the catalog, or all, and change nothing.

    For a file of the grammar, it also tests that the file allows what ptxas accepts and nothing else. What ptxas says
    of a family is kept in .catalog/, so the next `catalog gen` need not ask again.
    """
    project = current_project()
    catalog, paths = Catalog(project), sorted({path.resolve() for path in files})
    families = catalog.read(paths or None)
    check_layouts(catalog, paths or catalog.paths)
    sizes = try_out(project, families) if probe and families else {}
    warnings = audit(project, catalog.grammar, families, read_ledger(project, only=[each.name for each in families]))
    held = []
    if probe:
        held = [hold_grammar(catalog, paths, EXCLUDED), hold_equivalents(catalog, families, paths, warnings)]
    if as_json:
        forms = [form for family in families for form in family.forms]
        click.echo(json.dumps([{"name": f.name, "ptx": f.spelling, "operands": f.signature} for f in forms]))
        return
    size = {name: f", a header of {count / 1000:.0f} KB" for name, count in sizes.items()}
    lines = [f"{each.name}: {counted(len(each.forms), 'form')}{size.get(each.name, '')}" for each in families]
    lines += [f"{each.name}: {counted(len(each.entries), 'entry', 'entries')}" for each in catalog.instructions(paths)]
    done("\n".join(filter(None, [*lines, *held])), warnings)
