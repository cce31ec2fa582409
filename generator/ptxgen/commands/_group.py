"""A group of commands that is helpful to someone who doesn't know them yet."""

import sys

import click

from ptxrt.wording import suggestion


class Group(click.Group):
    """Lists each command with the whole of its first sentence, and suggests a command for a misspelt one."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        rows = [(name, each.get_short_help_str(limit=sys.maxsize)) for name, each in commands.items() if each]
        with formatter.section("Commands"):
            formatter.write_dl(rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, names = args[0], self.list_commands(ctx)
        if name not in names and not ctx.resilient_parsing:
            from difflib import get_close_matches

            if near := get_close_matches(name, names, n=2, cutoff=0.7):
                ctx.fail(f"No such command {name!r}{suggestion(near)}")
        return super().resolve_command(ctx, args)
