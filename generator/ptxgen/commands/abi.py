"""`catalog abi`"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from ptxgen import pipeline
from ptxgen.commands._group import Group
from ptxgen.commands._options import current_project, done, findings_format, toolkit_options
from ptxgen.evidence.stale import stale_evidence
from ptxgen.files import locked
from ptxgen.findings import Finding, Severity, problem, refuse
from ptxgen.ledger import history, lifecycle
from ptxgen.ledger.past import Past, RefError, past
from ptxgen.ledger.rows import Ledger
from ptxgen.ledger.store import VERSION, read_ledger
from ptxgen.ledger.update import Amendment
from ptxgen.project import CONFIG, LEDGER, Project
from ptxrt.isa.form import Status
from ptxrt.isa.places import Place
from ptxrt.wording import counted

names_argument = click.argument("names", nargs=-1, required=True)


@click.group("abi", cls=Group, epilog="Example: catalog abi check --base origin/main")
def command() -> None:
    """Release, deprecate, retire and amend forms, and check the ledger's history."""


@contextmanager
def _editing() -> Iterator[tuple[Project, Ledger]]:
    """Regenerates from the ledger as the block leaves it."""
    project = current_project()
    with locked(project):
        ledger = read_ledger(project)
        yield project, ledger
        pipeline.write(project, pipeline.plan(project, ledger=ledger))


def _done(verb: str, names: Sequence[str], warnings: Sequence[Finding] = ()) -> None:
    listed = f": {', '.join(names)}" if 0 < len(names) <= 10 else ""
    done(f"{verb} {counted(len(names), 'form')}{listed}.", warnings)


def _past(project: Project, ref: str) -> Past:
    try:
        return past(project, ref)
    except RefError as error:
        raise click.UsageError(str(error)) from None


@command.command(epilog="Example: catalog abi release 0.2.0")
@click.argument("version")
@findings_format
def release(version: str) -> None:
    """Release every draft form as part of VERSION.

    From then on, `catalog gen` refuses any change to those forms that would break a caller. This command also warns of
    stale evidence.
    """
    if not VERSION.fullmatch(version):
        raise click.BadParameter(f"{version!r} is not numbers with dots, such as 0.2.0", param_hint="VERSION")
    with _editing() as (project, ledger):
        pipeline.check_drift(project, ledger)
        names = lifecycle.release(ledger, version)
    _done(f"In {version}, released", names, stale_evidence(project))


@command.command(epilog="Example: catalog abi deprecate 'membar_*' --use fence_sc_gpu")
@names_argument
@click.option("--use", default="", metavar="OTHER", help="The form that the warning recommends.")
@findings_format
@toolkit_options
def deprecate(names: tuple[str, ...], use: str) -> None:
    """Make released forms warn their callers. They keep working. NAMES may be globs."""
    with _editing() as (_, ledger):
        changed = lifecycle.deprecate(ledger, names, use)
    _done("Deprecated", changed)


@command.command(epilog="Example: catalog abi retire membar_gl")
@names_argument
@findings_format
@toolkit_options
def retire(names: tuple[str, ...]) -> None:
    """Remove forms that were deprecated in an earlier release. Their names stay taken. NAMES may be globs."""
    with _editing() as (project, ledger):
        if not project.allow_retiring:
            message = "this project never retires a form: it sets `allow_retiring = false`"
            raise problem(Place(CONFIG), "retiring-forbidden", message, "leave the form deprecated")
        changed = lifecycle.retire(ledger, names)
    message = "no release has shipped the deprecation of `{}`, so `catalog abi check` will fail"
    fix = "restore the ledger from git, and retire the form after the next `catalog abi release`"
    warnings = [
        Finding(Place(ledger.places[name].file), "retired-early", message.format(name), fix, severity=Severity.WARNING)
        for name in changed
        if not lifecycle.was_deprecated_at_last_release(ledger, name)
    ]
    _done("Retired", changed, warnings)


@command.command(epilog="Example: catalog abi amend 'fence_*' --reason 'They lacked the memory clobber.'")
@names_argument
@click.option("--reason", required=True, help="What was wrong. It stays in the ledger.")
@findings_format
@toolkit_options
def amend(names: tuple[str, ...], reason: str) -> None:
    """Accept the corrections that the YAML now makes to released forms. NAMES may be globs."""
    if not reason.strip():
        raise click.BadParameter("say what was wrong", param_hint="--reason")
    project = current_project()
    with locked(project):
        before = read_ledger(project)
        chosen = lifecycle.matching(before, names, (Status.RELEASED, Status.DEPRECATED))
        reason = reason.encode(errors="replace").decode().strip()
        planned = pipeline.plan(project, ledger=before, amendment=Amendment(set(chosen), reason))
        amended = [name for name in chosen if planned.ledger.rows[name].amendments != before.rows[name].amendments]
        if not amended:
            message = "the catalog changes nothing that these forms promised"
            raise problem(Place(LEDGER), "nothing-to-amend", message, "correct the YAML first, then amend")
        pipeline.write(project, planned)
    _done("Amended", amended)


@command.command(epilog="Example: catalog abi check --base origin/main")
@click.option("--base", required=True, metavar="REF", help="The commit whose released rows must still hold.")
@findings_format
def check(base: str) -> None:
    """Find released rows that were edited or deleted by hand, or retired too early."""
    project = current_project()
    then = _past(project, base)
    refuse(history.check(project, read_ledger(project), then))
    released = sum(bool(row.since) for row in then.ledger.rows.values())
    if then.project is None:
        done(f"This project is new since {base}, so it had released nothing there.")
    elif not released:
        done(f"Nothing had been released at {base}.")
    else:
        done(f"All {released} rows released at {base} still hold.")


@command.command(epilog="Example: catalog abi diff v0.1.0")
@click.argument("ref")
def diff(ref: str) -> None:
    """Print what was added, widened, deprecated, amended and retired since REF."""
    project = current_project()
    kinds = history.difference(_past(project, ref).ledger, read_ledger(project))
    for kind, lines in kinds.items():
        click.echo(f"{kind.capitalize()} ({len(lines)}):" + "".join(f"\n  {line}" for line in lines))
    if not kinds:
        click.echo(f"No change since {ref}.")
