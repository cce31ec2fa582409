"""Holds the ledger against what it was at a git commit. Nothing else reads git."""

import subprocess
from collections.abc import Iterator
from dataclasses import replace

from ptxgen.findings import Finding
from ptxgen.ledger.compatibility import Break, breaks
from ptxgen.ledger.rows import LIFE, Ledger, Row
from ptxgen.ledger.store import RELEASES, parse_ledger
from ptxgen.project import LEDGER, Project
from ptxrt.errors import ToolError
from ptxrt.isa.form import Status
from ptxrt.isa.places import Place

_UNDO = "restore the line from git, and make the change with `catalog abi amend`, `deprecate` or `retire`"


class RefError(ValueError):
    """The commit can't be read."""


def _git(project: Project, *arguments: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=project.root, input=stdin, capture_output=True)
    except FileNotFoundError:
        raise ToolError("git was not found, and the ledger's history is in git") from None


def _commit(project: Project, ref: str) -> str:
    shallow = _git(project, "rev-parse", "--is-shallow-repository")
    if shallow.returncode:
        raise RefError(f"{project.root} is not in a git repository that git will read, so it has no history")
    found = _git(project, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if found.returncode and shallow.stdout.strip() == b"true":
        raise RefError(f"this clone is shallow and lacks `{ref}`; run `git fetch --unshallow`, or set `fetch-depth: 0`")
    if found.returncode:
        raise RefError(f"`{ref}` is an unknown ref: git has no commit of that name here; fetch it first")
    return found.stdout.decode().strip()


def ledger_at(project: Project, ref: str) -> Ledger:
    listing = _git(project, "ls-tree", "-z", _commit(project, ref), "--", f"{LEDGER}/")
    entries = [entry.decode(errors="replace").split(maxsplit=3) for entry in listing.stdout.split(b"\0") if entry]
    blobs = {path: blob for _, kind, blob, path in entries if kind == "blob"}
    stream = _git(project, "cat-file", "--batch", stdin="".join(f"{blob}\n" for blob in blobs.values()).encode()).stdout
    files, at = {}, 0
    for path in blobs:
        heading = stream[at : stream.find(b"\n", at)]
        if not (size := heading.rpartition(b" ")[2]).isdigit():
            break
        at += len(heading) + 1
        files[path], at = stream[at : at + int(size)], at + int(size) + 1
    if listing.returncode or len(files) != len(blobs):
        raise RefError(f"git can't read the ledger at `{ref}`; is this a partial clone?")
    return parse_ledger(project, files)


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
    if new.status is Status.RETIRED and not new.deprecated_after:
        yield finding("retired-early", "was retired without being deprecated", old.status, new.status)
    if new.amendments[: len(old.amendments)] != old.amendments:
        reasons = ("; ".join(each["reason"] for each in row.amendments) for row in (old, new))
        yield finding("amendment-lost", "lost or changed an amendment", *reasons)
    else:
        yield from (finding(each.rule, each.what, each.old, each.new) for each in _unexplained(old, new))


def check(base: Ledger, now: Ledger, ref: str) -> list[Finding]:
    findings = []
    for name, old in base.rows.items():
        if old.status is Status.DRAFT or (new := now.rows.get(name)) == old:
            continue
        if new is None:
            message = f"the row of `{name}`, {old.status} at {ref}, was deleted"
            findings.append(Finding(Place(base.places[name].file), "row-deleted", message, _UNDO, name))
        else:
            findings += _row_findings(old, new, now.places[name], ref)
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
