"""`catalog build`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from ptxgen.commands._options import toolkit_options, visible_libraries
from ptxrt.build import RequestError, build


class _PassesOn(click.Command):
    """What follows `--` goes to the compiler."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        ctx.meta["flags"] = args[end + 1 :]
        return super().parse_args(ctx, args[:end])


@click.command("build", cls=_PassesOn, epilog="Example: catalog build 'src/*.cu' --arch sm_90a -o out -- -lineinfo")
@click.argument("sources", metavar="FILES_OR_GLOBS... [-- COMPILER_FLAGS]", nargs=-1, required=True, type=click.Path())
@click.option("--arch", metavar="TARGET", multiple=True, required=True, help="A target such as sm_90a. Repeatable.")
@click.option("--emit", type=click.Choice(["cubin", "ptx"]), default="cubin", show_default=True, help="What to write.")
@click.option("-o", "--out", metavar="DIR", required=True, type=click.Path(file_okay=False), help="Where to write.")
@click.option("-I", "include", metavar="DIR", multiple=True, type=click.Path(), help="A folder of headers.")
@click.option("-D", "define", metavar="NAME[=VALUE]", multiple=True, help="A macro.")
@click.option("--module", metavar="NAME", default="kernels", show_default=True, help="The Python module's name.")
@click.option("--compiler", type=click.Choice(["nvcc", "nvrtc"]), help="By default nvcc if it can run, or else NVRTC.")
@click.option("-j", "--jobs", metavar="N", type=click.IntRange(min=1), help="Compilations at once. Default: all cores.")
@partial(toolkit_options, tools=("nvcc", "nvrtc"))
@click.pass_context
def command(ctx: click.Context, /, sources: tuple[str, ...], include: tuple[str, ...], **options: Any) -> None:
    """Compile kernels, and write a Python module that launches them by name.

    ptxlib is on the include path, and inside a project so is its own library. Only what changed is compiled again.
    """
    folders = [*map(Path, include), *(library.include_dir for library in visible_libraries())]
    try:
        built = build(sources, include=folders, flags=ctx.meta["flags"], **options)
    except RequestError as error:
        raise click.UsageError(str(error)) from None
    for warning in built.warnings:
        click.echo(warning, err=True)
    module = click.format_filename(Path(options["out"], built.module.name))
    click.echo(f"{len(built.compiled)} compiled, {len(built.reused)} up to date; the module is {module}.")
