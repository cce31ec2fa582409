"""`catalog export`"""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

import click

from ptxgen.commands._options import complete_form, toolkit_options, visible_libraries
from ptxgen.findings import problem
from ptxgen.lookup.details import EVIDENCE
from ptxgen.project import CATALOG, GENERATED, find_project
from ptxgen.writing import write_whole
from ptxrt import headers
from ptxrt.isa.faults import common
from ptxrt.isa.form import Form, Level
from ptxrt.isa.places import Place
from ptxrt.library import Library, UnknownFormError
from ptxrt.wording import counted

_HEADER_SUFFIXES = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")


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


def _may_replace(path: Path) -> bool:
    """An earlier export may be replaced, and so may another header or an empty file, outside a project's folders."""
    with path.open("rb") as stream:
        first_line = stream.readline(500).decode("utf-8-sig", errors="replace").strip()
    if fnmatchcase(first_line, headers.BANNER.format("*")):
        return True
    path = path.resolve()
    project = find_project(path.parent)
    owned = project and any(path.is_relative_to(project.root / folder) for folder in (CATALOG, GENERATED))
    return (path.suffix in _HEADER_SUFFIXES or not path.stat().st_size) and not owned


def _write(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # A pipe or a device.
        path.write_bytes(data)
        return
    if path.exists() and not _may_replace(path):
        message = "this file is not a header that could have been exported, so it is not overwritten"
        raise problem(Place(str(path)), "unsafe-path", message, "choose another name for -o")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)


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
        if faults := common(form.faults):
            click.echo(f"warning: {form.name} has a known fault: {faults}", err=True)
    if out == "-":
        click.echo(text, nl=False)
        return
    _write(Path(out), text.encode())
    click.echo(f"Wrote {counted(len(forms), 'form')} to {click.format_filename(out)}.", err=True)
