"""The command line. Each command parses, calls and prints, and is imported only when it is used."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from ptxgen.commands._group import Group
from ptxgen.findings import FindingsError
from ptxrt.errors import CompileError, ToolError

# Exit codes. click itself exits with 2 for wrong usage.
FINDINGS, MISSING_TOOL, INTERRUPTED = 1, 3, 130


class _Commands(Group):
    """A public module of this package is a command, and holds it as `command`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = os.listdir(os.path.dirname(__file__))
        return sorted(name.removesuffix(".py") for name in names if name.endswith(".py") and name[0] != "_")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.list_commands(ctx):
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command
            return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        from ptxrt.library import UnknownFormError
        from ptxrt.records import RecordError

        # Forms are many and live to the end, so frequent collections would only walk over them again and again.
        gc.set_threshold(2_000_000)
        atexit.register(gc.freeze)
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
            sys.stdout.reconfigure(errors="backslashreplace")  # Docs have signs that some terminals lack.
        try:
            return super().invoke(ctx)
        except FindingsError as error:
            from ptxgen.commands._report import report

            report(error.findings, ctx.meta.get("format", "text"), ctx.meta.get("root"))
            sys.exit(FINDINGS)
        except BrokenPipeError:
            raise
        except KeyboardInterrupt:
            _stop("interrupted", INTERRUPTED)
        except ToolError as error:
            _stop(str(error), MISSING_TOOL)
        except (CompileError, RecordError, UnknownFormError, OSError) as error:
            _stop(str(error), FINDINGS)


def _stop(message: str, code: int) -> None:
    click.echo(f"error: {message}", err=True)
    sys.exit(code)


def _version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from ptxgen import __version__

        click.echo(f"catalog {__version__}")
        ctx.exit()


@click.group(
    "catalog",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog="Example: catalog show 'ld.global.nc.v4.f32'",
)
@click.option("--version", is_flag=True, is_eager=True, expose_value=False, callback=_version, help="Show the version.")
def main() -> None:
    """PTX instructions as checked functions for CUDA C++ and Python.

    To call an instruction, start with `search` and `show`. To check your inline asm, use `scan`. To add instructions
    in a catalog of your own, start with `init`.

    Exit codes: 0 fine, 1 findings, 2 usage, 3 a tool or GPU is missing.
    """
