"""`catalog verify`"""

import os
import sys
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ptxgen.commands import FINDINGS
from ptxgen.commands._options import current_library, current_project, toolkit_options
from ptxgen.evidence import runs
from ptxgen.findings import refuse
from ptxgen.processes import interruptible
from ptxgen.project import Project
from ptxrt import driver
from ptxrt.isa.form import Form
from ptxrt.isa.places import did_you_mean
from ptxrt.isa.targets import parse_floors
from ptxrt.library import Library
from ptxrt.toolkit import find

if TYPE_CHECKING:
    from ptxgen.verifying.oracles import Oracle

_FOLDER = click.Path(file_okay=False, path_type=Path)
_EXCLUDES = {
    "compile-only": ("replay", "dump", "sample", "skip-current"),
    "replay": ("dump", "sample", "skip-current", "cubins", "unshipped"),
    "cubins": ("skip-current",),
    "unshipped": ("sample", "skip-current"),
    "plant": ("unshipped", "compile-only", "replay", "cubins", "dump", "sample", "skip-current"),
}
"""For each option, those that don't go with it."""


def _refuse_clashes(options: Mapping[str, object]) -> None:
    given = {name.replace("_", "-") for name, value in options.items() if value}
    for option, others in _EXCLUDES.items():
        for other in others:
            if {option, other} <= given:
                raise click.UsageError(f"--{option} doesn't go with --{other}")
    if "target" in given and "compile-only" not in given:
        raise click.UsageError("--target goes with --compile-only; a run takes its target from the GPU")


def _selected(library: Library, globs: Sequence[str], families: Sequence[str]) -> list[Form]:
    for glob in families:
        if not any(fnmatchcase(name, glob) for name in library.family_names):
            hint = did_you_mean(glob, library.family_names, "`catalog list` shows them")
            raise click.BadParameter(f"no family matches {glob!r}; {hint}", param_hint="--family")
    forms = library.select(globs) if globs else library.forms()
    if stray := [form.name for form in forms if not form.header]:
        raise click.UsageError(f"{stray[0]} doesn't ship: run `catalog add {stray[0]}` first, or see --unshipped")
    return [form for form in forms if not families or any(fnmatchcase(form.family, glob) for glob in families)]


def _accepted(chosen: Sequence[Form], target: str) -> list[Form]:
    """Those that the target has. There must be one."""
    if forms := [form for form in chosen if target in form.floors]:
        return forms
    if chosen and target not in parse_floors(chosen[0].known):
        raise click.ClickException(f"{target} was never probed")
    raise click.ClickException(f"{target} accepts none of these forms")


def _replay(project: Project, oracles: Sequence["Oracle"], path: Path, names: set[str] | None) -> bool:
    """Checks recorded trials, of these forms or of all, and tells whether they all passed."""
    from ptxgen.verifying.replay import recorded, replay
    from ptxgen.verifying.summary import failure

    results = list(replay(project, oracles, (each for each in recorded(path) if names is None or each.form in names)))
    if not results:
        raise click.ClickException(f"{path} holds no trials of the chosen forms")
    wrong = [failure(each.form, f"{each.oracle}, trial {each.index}: {why}") for each, why in results if why]
    click.echo("\n".join([*wrong, f"{len(results)} recorded trials, {len(wrong)} failed."]))
    return not wrong


@click.command("verify", epilog="Example: catalog verify 'cvt.*' --family cvt_fp8")
@click.argument("globs", nargs=-1)
@click.option("--family", "families", multiple=True, metavar="GLOB", help="Only these families. May be repeated.")
@click.option("--unshipped", type=click.IntRange(1, 100_000), metavar="N", help="Run N forms that don't ship instead.")
@click.option("--plant", type=click.IntRange(1, 1000), metavar="N", help="Test the oracles on N siblings of a form.")
@click.option("--seed", type=int, default=0, help="What --unshipped and --plant draw.  [default: 0]")
@click.option("--skip-current", is_flag=True, help="Leave out forms whose present code has passed on this GPU.")
@click.option("--compile-only", is_flag=True, help="Build the trials and record nothing. Needs no GPU.")
@click.option("--target", help="What --compile-only builds for.  [default: sm_90a]")
@click.option("--cubins", type=_FOLDER, help="Where --compile-only keeps its cubins, for a run that takes them.")
@click.option("--device", type=click.IntRange(min=0), default=0, metavar="N", help="Which GPU to use.")
@click.option("--jobs", "-j", type=click.IntRange(min=1), metavar="N", help="Workers.  [default: one a core, up to 16]")
@click.option("--timeout", type=click.IntRange(1, 3600), default=10, metavar="SECONDS", help="When a kernel has hung.")
@click.option("--dump", type=_FOLDER, help="Save the buffers of failing trials in this folder.")
@click.option("--sample", type=_FOLDER, help="Save a small sample of passing trials in this folder.")
@click.option("--replay", type=click.Path(exists=True, path_type=Path), help="Check a dump or a sample. Needs no GPU.")
@click.option("--verbose", "-v", is_flag=True, help="Name every form that has no oracle or can't run.")
@toolkit_options
def command(
    globs: tuple[str, ...],
    families: tuple[str, ...],
    unshipped: int | None,
    plant: int | None,
    seed: int,
    skip_current: bool,
    compile_only: bool,
    target: str | None,
    cubins: Path | None,
    device: int,
    jobs: int | None,
    timeout: int,
    dump: Path | None,
    sample: Path | None,
    replay: Path | None,
    verbose: bool,
) -> None:
    """Run forms on the GPU against their oracles, and record the results.

    GLOBS match names and spellings. Without any, it takes every form that the GPU accepts. A sample of
    unshipped forms is recorded apart, and raises the evidence of none.
    """
    from ptxgen.verifying import compiler, sampling, session, summary
    from ptxgen.verifying.oracles import load_oracles

    _refuse_clashes(click.get_current_context().params)
    project, library = current_project(), current_library()
    chosen = [] if unshipped else _selected(library, globs, families)
    oracles, broken = load_oracles(project)
    if replay:
        refuse(broken)
        names = {form.name for form in chosen} if globs or families else None
        sys.exit(0 if _replay(project, oracles, replay, names) else FINDINGS)
    gpu = None if compile_only else driver.device(device)
    target = gpu.target if gpu else target or "sm_90a"
    if unshipped:
        chosen = sampling.sample(find("ptxas"), sampling.matching(library, globs, families, seed), unshipped, target)
    forms = {form.name: form for form in _accepted(chosen, target)}
    for folder in filter(None, (dump, sample)):
        folder.mkdir(parents=True, exist_ok=True)
    jobs = jobs or min(len(os.sched_getaffinity(0)), 16)
    source = compiler.prebuilt(target, cubins) if gpu and cubins else compiler.in_hand(target, cubins)
    request = session.Request(source, gpu, jobs, timeout, skip_current, dump, sample, seed if unshipped else None)
    if plant:
        refuse(broken)
        with interruptible():
            session.plant(project, list(forms.values()), request, plant, seed, click.echo)
        return
    with interruptible():
        outcomes = session.verify(project, oracles, list(forms.values()), request)
    click.echo("\n".join(summary.report(forms, outcomes, ran=bool(gpu), verbose=verbose)))
    click.echo(f"\n{target} accepts {len(forms)} of the {len(chosen)} chosen forms.")
    if gpu:
        click.echo(f"Ran on {session.machine(gpu, source)}. The results are in {session.results_file(gpu, request)}.")
    if gpu and not unshipped:
        click.echo("Run `catalog gen`, which needs no CUDA for this, to bring the reference and tables up to date.")
    refuse(broken)
    if any(outcome.level == runs.FAILED for outcome in outcomes):
        sys.exit(FINDINGS)
