"""Checks that each selector picks exactly one form for its arguments."""

import re
from collections.abc import Sequence

from ptxgen.findings import Finding
from ptxgen.model import Family, Form
from ptxgen.names import can_name_function
from ptxgen.shapes import is_number, selector_argument, selector_call

MAX_NAME = 100


def check_selectors(families: Sequence[Family]) -> list[Finding]:
    findings: dict[object, Finding] = {}
    forms = [form for family in families for form in family.forms]
    taken = {form.name for form in forms}
    kinds: dict[str, tuple[list[bool], Form]] = {}
    calls: dict[str, Form] = {}
    for form in forms:
        if not (chosen := form.selection):
            continue
        numeric = [is_number(value) for value in chosen.values]
        expected, first = kinds.setdefault(chosen.name, (numeric, form))
        if chosen.name in taken or len(chosen.name) > MAX_NAME or not can_name_function(chosen.name):
            message = f"`{chosen.name[:MAX_NAME]}` can't name a selector"
            fix = "choose a name that starts in lower case, and that no form, keyword or helper has"
        elif not all(re.fullmatch(r"[A-Za-z]\w*", word, re.ASCII) for word in chosen.parameters):
            message, fix = f"one of {chosen.parameters} can't name a parameter", "list axes or table columns in `over`"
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
