"""`catalog export`"""

from pathlib import Path

import click

from ptxgen.commands._options import complete_form, current_library
from ptxrt import headers
from ptxrt.wording import counted


@click.command("export", epilog="Example: catalog export 'ld_global_nc_v4_*' lop3.b32 -o third_party/ptx.cuh")
@click.argument("patterns", metavar="GLOB...", nargs=-1, required=True, shell_complete=complete_form)
@click.option("-o", "--out", type=click.Path(dir_okay=False, allow_dash=True), default="-", help="The file to write.")
def command(patterns: tuple[str, ...], out: str) -> None:
    """Write chosen forms as one header that includes nothing.

    Each GLOB matches names or spellings. Without -o, the header is printed.
    """
    library = current_library()
    forms = library.select(patterns)
    text = headers.source(library, forms)
    if out == "-":
        click.echo(text, nl=False)
        return
    Path(out).parent.mkdir(parents=True, exist_ok=True)
    Path(out).write_text(text, encoding="utf-8")
    click.echo(f"Wrote {counted(len(forms), 'form')} to {click.format_filename(out)}.", err=True)
