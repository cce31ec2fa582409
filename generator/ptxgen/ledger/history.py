"""Holds the ledger against what it was at an earlier commit."""

from collections.abc import Iterator
from dataclasses import replace

from ptxgen.findings import Finding
from ptxgen.ledger.compatibility import Break, breaks
from ptxgen.ledger.lifecycle import warned_in_a_release
from ptxgen.ledger.past import Past
from ptxgen.ledger.rows import LIFE, Ledger, Row
from ptxgen.ledger.store import RELEASES
from ptxgen.project import Project
from ptxrt.isa.form import Status
from ptxrt.isa.places import Place

_UNDO = "restore the line from git, and make the change with `catalog abi amend`, `deprecate` or `retire`"


def _unexplained(old: Row, new: Row) -> Iterator[Break]:
    """Replays the new amendments. Before, between and after them, the row may only have widened."""
    state = old
    for amendment in new.amendments[len(old.amendments) :]:
        yield from breaks(state, replace(state, **amendment["was"]))
        state = replace(state, **amendment["now"])
    yield from breaks(state, new)


def _row_findings(old: Row, new: Row, place: Place, ref: str) -> Iterator[Finding]:
    def finding(rule: str, what: str, was: str, now: str) -> Finding:
        return Finding(place, rule, f"`{old.name}`, {old.status} at {ref}, {what}", _UNDO, was, now)

    if LIFE.index(new.status) < LIFE.index(old.status):
        yield finding("status-reverted", f"is now {new.status}", old.status, new.status)
    elif new.since != old.since:
        yield finding("version-changed", "names another first release", old.since, new.since)
    elif old.deprecated_after and new.deprecated_after != old.deprecated_after:
        yield finding("version-changed", "dates its deprecation otherwise", old.deprecated_after, new.deprecated_after)
    if new.amendments[: len(old.amendments)] != old.amendments:
        reasons = ("; ".join(each["reason"] for each in row.amendments) for row in (old, new))
        yield finding("amendment-lost", "lost or changed an amendment", *reasons)
    else:
        yield from (finding(each.rule, each.what, each.old, each.new) for each in _unexplained(old, new))


def _retirement(old: Row, now: Ledger, project: Project, then: Past) -> Iterator[Finding]:
    """What is wrong with the retirement of a row that was in use at the base."""
    new, place = now.rows[old.name], now.places[old.name]
    subject = f"`{old.name}`, {old.status} at {then.ref}, was retired"
    # A row that the base had not deprecated was deprecated after the base's releases, whatever it says.
    backdated = old.status is Status.RELEASED and new.deprecated_after in then.ledger.releases[:-1]
    if not project.allow_retiring or (then.project and not then.project.allow_retiring):
        message = f"{subject}, which `allow_retiring = false` forbids"
        yield Finding(place, "retiring-forbidden", message, "restore the line from git", old.status, new.status)
    elif backdated or not warned_in_a_release(new, now.releases):
        message = f"{subject}, and no release has shipped its deprecation"
        fix = "restore the line from git; deprecate the form, run `catalog abi release`, and retire it after that"
        yield Finding(place, "retired-early", message, fix, old.status, new.status)


def check(project: Project, now: Ledger, then: Past) -> list[Finding]:
    base, ref = then.ledger, then.ref
    findings = []
    for name, old in base.rows.items():
        if old.status is Status.DRAFT or (new := now.rows.get(name)) == old:
            continue
        if new is None:
            message = f"the row of `{name}`, {old.status} at {ref}, was deleted"
            findings.append(Finding(Place(base.places[name].file), "row-deleted", message, _UNDO, name))
        else:
            findings += _row_findings(old, new, now.places[name], ref)
            if new.status is Status.RETIRED and old.status is not Status.RETIRED:
                findings += _retirement(old, now, project, then)
    if now.releases[: len(base.releases)] != base.releases:
        before, after = (" ".join(ledger.releases) for ledger in (base, now))
        findings.append(
            Finding(Place(RELEASES), "release-lost", "an earlier release is gone", "restore it", before, after)
        )
    return findings


def difference(base: Ledger, now: Ledger) -> dict[str, list[str]]:
    """A line for each change, under its kind."""
    kinds: dict[str, list[str]] = {
        kind: [] for kind in ("added", "widened", Status.DEPRECATED, "amended", Status.RETIRED, "dropped")
    }
    for name, new in sorted(now.rows.items()):
        if (old := base.rows.get(name)) is None:
            kinds["added"].append(name)
        amendments = new.amendments[len(old.amendments) if old else 0 :]
        kinds["amended"] += [f"{name}: {each['reason']}" for each in amendments]
        if new.status in (Status.DEPRECATED, Status.RETIRED) and (old is None or old.status != new.status):
            kinds[new.status].append(f"{name}: use {new.use}" if new.use else name)
        if (
            old
            and old.status is not Status.DRAFT
            and not amendments
            and any(breaks(new, old))
            and not any(breaks(old, new))
        ):
            kinds["widened"].append(name)
    kinds["dropped"] = sorted(base.rows.keys() - now.rows.keys())
    return {kind: lines for kind, lines in kinds.items() if lines}
