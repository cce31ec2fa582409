"""Checks that each selector picks exactly one form for its arguments."""

import re
from collections.abc import Sequence

from ptxgen.findings import Finding
from ptxgen.model import Family, Form
from ptxgen.names import RESERVED_FORMS
from ptxgen.shapes import is_number, selector_argument, selector_call


def check_selectors(families: Sequence[Family]) -> list[Finding]:
    findings: dict[object, Finding] = {}
    forms = [form for family in families for form in family.forms]
    taken = RESERVED_FORMS | {form.name for form in forms}
    kinds: dict[str, tuple[list[bool], Form]] = {}
    calls: dict[str, Form] = {}
    for form in forms:
        if not (chosen := form.selection):
            continue
        numeric = [is_number(value) for value in chosen.values]
        expected, first = kinds.setdefault(chosen.name, (numeric, form))
        words = (chosen.name, *chosen.parameters)
        if chosen.name in taken or not all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,99}", word) for word in words):
            message, fix = f"`{chosen.name}` can't name a selector", "choose a name that no form has"
        elif not numeric:
            message, fix = "a selector needs an axis to select by", "add `variants`, or remove `selector`"
        elif not all(re.fullmatch(r"-?[0-9]+|tag::\w+", selector_argument(v), re.ASCII) for v in chosen.values):
            message, fix = f"one of {chosen.values} can't name a tag", "leave that axis out of `over`"
        elif numeric != expected:
            message = f"`{form.name}` gives `{chosen.name}` other kinds of parameter than `{first.name}` does"
            fix = "a parameter is a number for every form, or for none; a table column in `over` can make it so"
        elif (other := calls.setdefault(selector_call(chosen), form)) is not form and other.name != form.name:
            message = f"`{selector_call(chosen)}` selects both `{form.name}` and `{other.name}`"
            fix = "add the axis that tells them apart to `over`, or to the selector's name"
        else:
            continue
        findings.setdefault(form.entry, Finding(form.place, "bad-selector", message, fix))
    return list(findings.values())
