"""Holds the answers of the toolkit in hand against the evidence, which may come from another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ptxgen.findings import Finding
from ptxgen.model import Family, Form
from ptxgen.probing.assembled import Verdict
from ptxgen.probing.evidence import Evidence
from ptxgen.probing.prove import per_entry, ptxas_words
from ptxgen.probing.ptxas import Toolkit
from ptxrt.targets import Floors, Version, dotted, floors_text, parse_floors

_FIX = "if this toolkit is to be the reference, run `catalog probe --update`"


@dataclass
class Comparison:
    """`confirmed` has the forms that this toolkit takes somewhere, with where. It can't know those in `too_new`."""

    confirmed: dict[Form, Floors] = field(default_factory=dict)
    too_new: list[Form] = field(default_factory=list)
    unknown_targets: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def _disagreements(
    form: Form, expected: Mapping[str, Version], found: Mapping[str, Version], verdict: Verdict, toolkit: Toolkit
) -> Iterator[Finding]:
    def finding(rule: str, what: str, targets: list[str], detail: str = "") -> Finding:
        message = f"ptxas {toolkit.version} {what} `{form.name}` on {', '.join(targets)}"
        old, new = (floors_text({t: floors[t] for t in targets if t in floors}) for floors in (expected, found))
        return Finding(form.place, rule, message, _FIX, old, new, detail)

    if lost := [target for target in expected if target not in found]:
        yield finding("probe-refused", "refuses", lost, ptxas_words(verdict, lost))
    if gained := [target for target in found if target not in expected]:
        yield finding("probe-accepted", "accepts", gained)
    if moved := [target for target in expected if found.get(target, expected[target]) != expected[target]]:
        yield finding("probe-floor", "wants another PTX version for", moved)


def compare(
    families: Sequence[Family], evidence: Evidence, toolkit: Toolkit, verdicts: Mapping[str, Verdict]
) -> Comparison:
    """Only targets and PTX versions that both toolkits know can disagree."""
    assert evidence.toolkit
    theirs, mine = parse_floors(evidence.toolkit.known), parse_floors(toolkit.known)
    newest = min(toolkit.ptx_versions[-1], evidence.toolkit.ptx_versions[-1])

    def comparable(floors: Floors) -> dict[str, Version]:
        shared = (target for target in theirs if target in mine and target in floors and floors[target] <= newest)
        return {target: max(floors[target], mine[target], theirs[target]) for target in shared}

    result = Comparison(unknown_targets=[target for target in theirs if target not in mine])
    troubles = []
    for family in families:
        for form in (*family.forms, *(reject.form for reject in family.rejects)):
            verdict, recorded = verdicts[form.ptx_hash], parse_floors(evidence.floors(form))
            expected, found = comparable(recorded), comparable(verdict.floors)
            troubles += [(form, each) for each in _disagreements(form, expected, found, verdict, toolkit)]
            if both := {target: floor for target, floor in expected.items() if target in found}:
                result.confirmed[form] = both
            elif recorded and not expected:
                result.too_new.append(form)
    result.findings = list(per_entry(troubles))
    return result


def summary(comparison: Comparison, toolkit: Toolkit) -> str:
    lines = [f"ptxas {toolkit.version} agrees with the evidence on {len(comparison.confirmed)} forms."]
    if comparison.too_new:
        families = sorted({form.entry.family for form in comparison.too_new})
        newest = dotted(toolkit.ptx_versions[-1])
        lines.append(f"Too new for it (PTX {newest}): {len(comparison.too_new)} forms, in {', '.join(families)}.")
    if comparison.unknown_targets:
        lines.append(f"Targets too new for it: {', '.join(comparison.unknown_targets)}.")
    return "\n".join(lines)
