"""Selectors: what one makes of a form's axes, and the check that it picks exactly one form for its arguments."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ptxgen.findings import Finding
from ptxgen.model import Family
from ptxgen.names import can_name_function
from ptxrt.isa.form import Form
from ptxrt.isa.placeholders import Axes, Template
from ptxrt.isa.selection import Selection, is_number, template_argument
from ptxrt.isa.spelling import name_of

MAX_NAME = 100


@dataclass(frozen=True)
class Selector:
    """A selector's name, and by name the value of each of its parameters."""

    name: Template
    parameters: Mapping[str, Template]

    def selection(self, axes: Axes) -> Selection:
        arguments = tuple([template_argument(value.fill(axes)) for value in self.parameters.values()])
        return Selection(name_of(self.name.fill(axes)), arguments, tuple(self.parameters))


def check_selectors(families: Sequence[Family]) -> list[Finding]:
    findings: dict[object, Finding] = {}
    forms = [form for family in families for form in family.forms]
    taken = {form.name for form in forms}
    kinds: dict[str, tuple[list[bool], Form]] = {}
    calls: dict[str, Form] = {}
    for form in forms:
        if not (chosen := form.selection):
            continue
        numeric = [is_number(argument) for argument in chosen.arguments]
        expected, first = kinds.setdefault(chosen.name, (numeric, form))
        if chosen.name in taken or len(chosen.name) > MAX_NAME or not can_name_function(chosen.name):
            message = f"`{chosen.name[:MAX_NAME]}` can't name a selector"
            fix = "choose a name that starts in lower case, and that no form, keyword or helper has"
        elif not all(re.fullmatch(r"[A-Za-z]\w*", word, re.ASCII) for word in chosen.parameters):
            message, fix = f"one of {chosen.parameters} can't name a parameter", "select by axes or table columns"
        elif not numeric:
            message, fix = "a selector needs an axis to select by", "add `variants`, or remove `selector`"
        elif not all(re.fullmatch(r"-?[0-9]+|tag::\w+", each, re.ASCII) for each in chosen.arguments):
            message, fix = f"`{chosen}` holds a value that can't name a tag", "don't select by that axis"
        elif numeric != expected:
            message = f"`{form.name}` gives `{chosen.name}` other kinds of parameter than `{first.name}` does"
            fix = "a parameter is a number for every form, or for none; a table column can make it so"
        elif (other := calls.setdefault(str(chosen), form)) is not form and other.name != form.name:
            message = f"`{chosen}` selects both `{form.name}` and `{other.name}`"
            fix = "select by the axis that tells them apart too, or put it into the selector's name"
        else:
            continue
        findings.setdefault(form.entry, Finding(form.place, "bad-selector", message, fix))
    return list(findings.values())


def in_another_order(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two lists of a selector's parameters have a name in common, at different places."""
    return any(name in other and other.index(name) != at for at, name in enumerate(one))


def disorder(forms: Iterable[Form]) -> Iterator[tuple[Form, str]]:
    """The forms that give their selector its parameters in another order than an earlier form does, and how."""
    orders: dict[str, dict[tuple[str, ...], Form]] = {}
    for form in forms:
        if not (chosen := form.selection):
            continue
        earlier = orders.setdefault(chosen.name, {})
        if clash := next((each for each in earlier if in_another_order(each, chosen.parameters)), None):
            own, theirs = (f"`{chosen.name}<{', '.join(each)}>`" for each in (chosen.parameters, clash))
            yield form, f"`{form.name}` is selected as {own}, and `{earlier[clash].name}` as {theirs}"
        else:
            earlier.setdefault(chosen.parameters, form)
