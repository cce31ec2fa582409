"""Moves a project to another toolkit, and writes down what that one changes."""

from collections import defaultdict
from dataclasses import replace

from ptxgen import pipeline
from ptxgen.evidence.probed import Evidence, forget_journals, reference_toolkit
from ptxgen.findings import FindingsError
from ptxgen.ledger.compatibility import breaks
from ptxgen.ledger.rows import Ledger
from ptxgen.ledger.store import read_ledger
from ptxgen.ledger.update import Amendment
from ptxgen.probing.prove import Prover
from ptxgen.project import Project
from ptxrt.probing.ptxas import Toolkit, survey
from ptxrt.toolkit import find
from ptxrt.wording import counted

_OF_FLOORS = ("target-lost", "floor-raised")
_ACCEPT = "stay with the reference toolkit, or accept the loss with `catalog probe --update --reason TEXT`"
_NAMED = 5


def _successor(old: Toolkit | None) -> Toolkit:
    """The toolkit in hand, as the one that comes after `old`."""
    new = survey(find("ptxas"))
    if old is None:
        return new
    return replace(new, follows=old.follows if old.release == new.release else old.version)


def _narrowed(before: Ledger, after: Ledger) -> list[str]:
    """A line for each way in which released forms were amended, with the forms."""
    ways = defaultdict(list)
    for name, old in before.rows.items():
        if (new := after.rows.get(name)) and new.amendments != old.amendments:
            for change in breaks(old, new):
                values = f" ({change.old} is now {change.new})" if change.rule == "floor-raised" else ""
                ways[change.what + values].append(name)
    return [
        f"Amended {counted(len(names), 'form')}: {what}: {', '.join(names[:_NAMED])}{', ...' if names[_NAMED:] else ''}"
        for what, names in ways.items()
    ]


def move_to_toolkit(project: Project, reason: str) -> str:
    """Makes the toolkit in hand the reference, and regenerates from its answers.

    What a newer release takes from a released form is not the project's choice, so it needs no `reason`.
    """
    forget_journals(project)
    old, before = reference_toolkit(project), read_ledger(project)
    new = _successor(old)
    if not reason and old and old.release < new.release:
        reason = f"The reference toolkit moved from ptxas {old.version} to {new.version}."
    amendment = Amendment(set(before.rows) if reason else (), reason, promises=("floors",))
    prover = Prover(project, Evidence(new))
    try:
        planned = pipeline.plan(project, lambda *_: prover, before, amendment)
    except FindingsError as error:
        raise FindingsError(
            replace(each, fix=_ACCEPT) if each.rule in _OF_FLOORS else each for each in error.findings
        ) from None
    changes = pipeline.write(project, planned)
    said = f"The evidence for {planned.forms} forms is from ptxas {new.version}; {len(changes)} files changed."
    return "\n".join([*_narrowed(before, planned.ledger), said])
