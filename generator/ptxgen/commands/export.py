"""`catalog export`"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from ptxgen.commands._options import complete_form, toolkit_options, visible_libraries
from ptxgen.lookup.details import EVIDENCE
from ptxrt import headers
from ptxrt.isa.form import Form, Level
from ptxrt.library import Library, UnknownFormError
from ptxrt.wording import counted


def _chosen(libraries: Sequence[Library], patterns: Sequence[str]) -> dict[Library, list[Form]]:
    """Each pattern goes to the first library that has it."""
    chosen: dict[Library, dict[str, Form]] = {}
    for pattern in patterns:
        for library in libraries:
            try:
                forms = library.matching(pattern)
            except UnknownFormError:
                if library is libraries[-1]:
                    raise
            else:
                chosen.setdefault(library, {}).update({form.name: form for form in forms})
                break
    return {library: library.asked(list(forms.values())) for library, forms in chosen.items()}


@click.command("export", epilog="Example: catalog export --typed 'ld_global_nc_v4_*' ld.global.cg.s8 -o ptx.cuh")
@click.argument("patterns", metavar="GLOB...", nargs=-1, required=True, shell_complete=complete_form)
@click.option("-o", "--out", type=click.Path(dir_okay=False, allow_dash=True), default="-", help="The file to write.")
@click.option("--typed", is_flag=True, help="Define the typed functions too, beside the raw stubs.")
@partial(toolkit_options, tools=("ptxas",))
def command(patterns: tuple[str, ...], out: str, typed: bool) -> None:
    """Write chosen forms as one header that includes nothing.

    A GLOB matches the names and spellings of shipped forms. A plain name or spelling, with any suffix after a space,
    gives any legal form. What a project lacks comes from the installed library. Without -o, the header is printed.
    """
    chosen = _chosen(visible_libraries(), patterns)
    forms = [form for each in chosen.values() for form in each]
    text = "\n".join(headers.source(library, each, typed=typed) for library, each in chosen.items())
    for form in forms:
        if form.evidence is Level.UNASKED:
            click.echo(f"note: {form.name} is unasked. {form.warnings or EVIDENCE[form.evidence]}", err=True)
        if form.faults:
            click.echo(f"warning: {form.name} has a known fault: {form.faults}", err=True)
    if out == "-":
        click.echo(text, nl=False)
        return
    Path(out).parent.mkdir(parents=True, exist_ok=True)
    Path(out).write_text(text, encoding="utf-8")
    click.echo(f"Wrote {counted(len(forms), 'form')} to {click.format_filename(out)}.", err=True)
