"""`catalog list`"""

import json

import click

from ptxgen.commands._options import current_library
from ptxgen.lookup.listing import FilterError, Filters, select, summary, table
from ptxrt.isa.effects import Effects
from ptxrt.isa.form import Level

EFFECTS = [each.value for each in Effects]
LEVELS = [each.value for each in (Level.EMITTED, Level.RAN, Level.EXECUTED)]


@click.command("list", epilog="Example: catalog list 'cvt.*e4m3*' --target sm_90a")
@click.argument("patterns", nargs=-1)
@click.option("--family", "families", metavar="GLOB", multiple=True, help="Forms of this family.")
@click.option("--target", "targets", metavar="TARGET", multiple=True, help="Forms that assemble for it, as in sm_90a.")
@click.option("--effects", type=click.Choice(EFFECTS), multiple=True, help="Forms with these effects.")
@click.option("--evidence", type=click.Choice(LEVELS), multiple=True, help="Forms whose highest level is this one.")
@click.option("--json", "as_json", is_flag=True, help="Print an array with an object for each form.")
def command(as_json: bool, **filters: tuple[str, ...]) -> None:
    """List the forms whose name or spelling matches a glob, or all of them.

    Each filter may be repeated. A form must then be on every target given, and match any one value of the others.
    """
    try:
        forms = select(current_library(), Filters(**filters))
    except FilterError as error:
        raise click.UsageError(str(error)) from None
    if as_json:
        click.echo("[" + ",\n ".join(json.dumps(summary(form)) for form in forms) + "]")
    elif forms:
        click.echo(table(forms))
    else:
        plain = [pattern for pattern in filters["patterns"] if "*" not in pattern]
        hint = f" A glob must match the whole name or spelling: try {f'*{plain[0]}*'!r}." if plain else ""
        click.echo(f"No form matches.{hint}", err=True)
