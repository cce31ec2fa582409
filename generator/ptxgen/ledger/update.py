"""Holds the catalog's forms against the ledger, and writes down what they now promise."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from ptxgen.findings import Finding, refuse
from ptxgen.ledger.compatibility import breaks
from ptxgen.ledger.rows import PROMISES, Ledger, Row, draft
from ptxgen.model import Family
from ptxrt.isa.form import Form, Status

_OR_THE_TOOLKIT = ". If it was released under an earlier toolkit, run `catalog probe --update`"


@dataclass(frozen=True)
class Amendment:
    """Permission for these released forms to break these `promises`."""

    names: Collection[str] = ()
    reason: str = ""
    promises: Collection[str] = PROMISES


def without_retired(families: Sequence[Family], ledger: Ledger) -> list[Family]:
    """A retired form may stay among an entry's variants. Its name can't come to mean anything else."""
    retired = {name: row for name, row in ledger.rows.items() if row.status is Status.RETIRED}
    findings = []
    for form in (form for family in families for form in family.forms if form.name in retired):
        tombstone = retired[form.name]
        for change in breaks(tombstone, draft(form, tombstone.floors)):
            if change.promise not in ("header", "selector"):
                message = f"`{form.name}` was retired, and can't return with another meaning"
                fix = "give the new form a `suffix`"
                findings.append(Finding(form.place, "retired-name", message, fix, change.old, change.new))
    for form in (form for family in families for form in family.forms):
        if form.selection and form.selection.name in retired:
            message = f"`{form.selection.name}` was retired, and can't return as a selector"
            findings.append(Finding(form.place, "retired-name", message, "give the selector another name"))
    refuse(findings)
    return [replace(each, forms=tuple(f for f in each.forms if f.name not in retired)) for each in families]


def _removal(row: Row, ledger: Ledger, families: Mapping[str, Family], added: Mapping[str, Form]) -> Finding:
    retire = f"`catalog abi retire {row.name}`"
    if row.status is not Status.DEPRECATED:
        retire = f"`catalog abi deprecate {row.name}`, and later {retire}"
    fix = f"restore it; to withdraw it, run {retire}"
    if successor := added.get(row.text):
        message = f"`{row.name}`, released in {row.since}, is now named `{successor.name}`"
        return Finding(successor.place, "form-renamed", message, fix, row.name, successor.name)
    place = ledger.places[row.name]
    if family := families.get(row.family):
        kin = {form.name: form.place for form in family.forms}
        place = next((kin[name] for name in get_close_matches(row.name, list(kin)[:200], 1)), family.place)
    return Finding(place, "form-removed", f"`{row.name}`, released in {row.since}, is gone", fix, row.name)


def _replacement(row: Row, rows: Mapping[str, Row]) -> str:
    """A warning never recommends a form that is gone. A retired one hands on its own replacement."""
    seen, use = {row.name}, row.use
    while use in rows and use not in seen and rows[use].status is Status.RETIRED:
        seen.add(use)
        use = rows[use].use
    return use if use in rows and use not in seen else ""


def update(ledger: Ledger, families: Sequence[Family], amendment: Amendment) -> Ledger:
    """Drafts follow the catalog freely. Released rows only widen, unless they are being amended."""
    rows = {name: row for name, row in ledger.rows.items() if row.status is Status.RETIRED}
    findings = []
    added: dict[str, Form] = {}
    for form in (form for family in families for form in family.forms):
        new = rows[form.name] = draft(form, form.floors_text)
        if (old := ledger.rows.get(form.name)) is None or old.status is Status.DRAFT:
            added[form.text] = form
            continue
        changed = {key: getattr(new, key) for key in PROMISES if getattr(new, key) != getattr(old, key)}
        rows[form.name] = replace(old, **changed) if changed else old
        broken = list(breaks(old, new)) if changed else []
        allowed = amendment.promises if form.name in amendment.names else ()
        refused = [each for each in broken if each.promise not in allowed]
        if broken and not refused:
            record = {"reason": amendment.reason, "was": {key: getattr(old, key) for key in changed}, "now": changed}
            rows[form.name] = replace(rows[form.name], amendments=[*old.amendments, record])
            continue
        fix = (
            "restore it, and add the new form under a `suffix`; or, if the released form was wrong, "
            f"run `catalog abi amend {form.name} --reason ...`"
        )
        for change in refused:
            message = f"`{form.name}`, released in {old.since}, {change.what}"
            advice = fix + _OR_THE_TOOLKIT if change.promise == "floors" else fix
            findings.append(Finding(form.place, change.rule, message, advice, change.old, change.new))
    by_name = {family.name: family for family in families}
    gone = [row for name, row in ledger.rows.items() if name not in rows and row.status is not Status.DRAFT]
    refuse(findings + [_removal(row, ledger, by_name, added) for row in gone])
    rows |= {
        name: replace(row, use=_replacement(row, rows)) for name, row in rows.items() if row.status is Status.DEPRECATED
    }
    return Ledger(rows, ledger.releases, ledger.places)
