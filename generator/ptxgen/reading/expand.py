"""Turns one entry, which the schema has passed, into its forms."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from ptxgen.findings import Finding, FindingsError, Place, did_you_mean, first_of, problem, refuse
from ptxgen.model import Entry, Form, Reject, Selection, Surroundings
from ptxgen.reading import variants
from ptxgen.reading.placeholders import Axes, Tables, Template
from ptxgen.reading.source import Map, Text
from ptxrt.library import name_of
from ptxrt.lowering import OPERAND
from ptxrt.operands import Address, Operand, parse_operand

GUARD = "guard"

# The group holds what stays: a string, or a comment that is never closed, which the rules report.
_COMMENT = re.compile(r'("[^"\n]*"|/\*(?!.*?\*/).*)|//[^\n]*|/\*.*?\*/', re.DOTALL)
_CONDITION = re.compile(r"(.*?)\s+if\s+(.*)", re.DOTALL)


def _statements(text: str) -> str:
    """Without comments, blank lines or runs of spaces, so that layout never makes evidence stale."""
    lines = _COMMENT.sub(lambda match: match[1] or " ", text).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


@cache
def _absence(name: str) -> re.Pattern[str]:
    """What goes when an operand is absent: itself, its brackets, and its comma or bar."""
    operand = rf"(?:\[\${name}\]|!?\${name}\b)"
    return re.compile(rf" ?[,|]\s?{operand}|{operand} ?[,|] ?|{operand}")


class _Expansion:
    def __init__(self, family: Any, tables: Tables, node: Any, allowance: variants.Allowance) -> None:
        self.node, self.tables, self.allowance = node, tables, allowance
        self.templates: list[Template] = []
        syntax = " ".join(node["ptx"].split()).removesuffix(";")
        equivalents = {**family.get("equivalents", {}), **node.get("equivalents", {})}
        self.entry = Entry(
            place=node["ptx"].place,
            family=str(family["family"]),
            syntax=syntax,
            doc=str(node["doc"]).strip(),
            isa=str(node.get("isa", family.get("isa", ""))),
            omits=" ".join(f"{family.get('omits', '')} {node.get('omits', '')}".split()),
            key_places={str(key): value.place for key, value in node.items()},
            equivalents=json.dumps(equivalents, sort_keys=True) if equivalents else "",
        )
        self.ptx = self.template(node["ptx"], syntax)
        self.body = self.template(node["body"], _statements(node["body"])) if "body" in node else None
        self.plain = {key: self.template(node[key]) for key in ("suffix", "effects", "converges") if key in node}
        self.around = {str(key): self.template(text, _statements(text)) for key, text in node.get("probe", {}).items()}
        self.operands = {name: self.operand(text) for name, text in node.get("operands", {}).items()}
        self.operand_axes = {axis for pair in self.operands.values() for each in pair if each for axis in each.axes}
        self.signatures: dict[tuple[str, ...], tuple[list[Operand], list[str], str]] = {}
        self.rows: list[Map] = node.get("variants", [])
        self.axes = [str(axis) for axis in self.rows[0]] if self.rows else []
        self.selector = self.selector_templates()
        self.guarded = variants.guarded_rows(node)
        self.mentioned: set[str] = set()
        self.size = sum(each.size for each in self.templates) + len(self.entry.doc) + len(str(self.guarded))
        allowance.spend(self.size + len(self.entry.omits) + len(self.entry.equivalents), self.entry.place)

    def template(self, source: Text, text: str | None = None) -> Template:
        self.templates.append(Template(source, self.tables, text))
        return self.templates[-1]

    def operand(self, text: Text) -> tuple[Template, Template | None]:
        if not (match := _CONDITION.fullmatch(" ".join(text.split()))):
            return self.template(text), None
        if not (condition := self.template(text, match[2])).axes:
            raise problem(text.place, "bad-operand", "`if` takes a placeholder", f"write `if <{match[2]}>`")
        return self.template(text, match[1]), condition

    def selector_templates(self) -> tuple[Template, dict[str, Template]] | None:
        if (given := self.node.get("selector")) is None:
            return None
        name, over = (given["name"], given.get("over")) if isinstance(given, dict) else (given, None)
        if over is None:
            return self.template(name), {axis: Template(name, self.tables, f"<{axis}>") for axis in self.axes}
        return self.template(name), {name_of(item): self.template(item, f"<{item}>") for item in over}

    def axis_findings(self) -> Iterator[Finding]:
        used = {axis: template.place for template in reversed(self.templates) for axis in template.axes}
        variants.check_axis_count(len(used), self.entry.place)
        rows = [*self.rows, *(reject["where"] for reject in self.node.get("rejects", ()))]
        declared = {axis for row in self.rows or rows for axis in row}
        for axis in sorted(used.keys() - declared if self.rows else used):
            fix = did_you_mean(axis, self.axes, f"add `variants: [{{{axis}: [...]}}]`")
            yield Finding(used[axis], "undeclared-axis", f"no variant gives the axis `{axis}`", fix)
        for row in (*rows, *self.guarded):
            for axis in sorted(row.keys() - used.keys()):
                fix = did_you_mean(axis, used, f"use <{axis}> in the entry, or remove it")
                yield Finding(axis.place, "unused-axis", f"the axis `{axis}` is never used", fix)
        for row in rows:
            for axis in sorted((used.keys() & declared) - row.keys()):
                fix = f'add `{axis}: ""` if it should be empty'
                yield Finding(row.place, "missing-axis", f"this row gives no value for `{axis}`", fix)

    def operands_for(self, axes: Axes) -> tuple[list[Operand], list[str], str]:
        """Those present, the names of the others, and the signature. Most variants of an entry share them."""
        key = tuple([axes[axis] for axis in self.operand_axes])
        if key not in self.signatures:
            present, absent = [], []
            for name, (kind, condition) in self.operands.items():
                if condition and not condition.fill(axes):
                    absent.append(str(name))
                    continue
                try:
                    present.append(parse_operand(str(name), kind.fill(axes)))
                except ValueError as error:
                    raise problem(kind.place, "bad-operand", f"operand `{name}`: {error}") from None
            self.signatures[key] = present, absent, ", ".join(map(str, present))
        return self.signatures[key]

    def form(self, axes: Axes, place: Place) -> Form:
        syntax = self.ptx.fill(axes).strip()
        text = self.body.fill(axes) if self.body else f"{syntax};"
        around = {key: template.fill(axes) for key, template in self.around.items()}
        self.allowance.spend(self.size + len(text) + sum(map(len, around.values())), self.entry.place)
        mentioned = dict.fromkeys(OPERAND.findall(text))
        self.mentioned.update(mentioned)
        present, absent, signature = self.operands_for(axes)
        if mentioned.keys() != self.operands.keys():
            refuse(first_of(self.operand_findings(mentioned, present)))
        for name in absent:
            text = _absence(name).sub("", text)
        spelling = syntax.partition(" ")[0]
        plain = {key: template.fill(axes).strip() for key, template in self.plain.items()}
        return Form(
            entry=self.entry,
            place=place,
            name=name_of(spelling, plain.get("suffix", "")),
            spelling=spelling,
            text=_statements(text) if self.body else " ".join(text.split()).replace(" ;", ";"),
            signature=signature,
            effects=plain["effects"],
            converges=plain.get("converges", ""),
            surroundings=Surroundings(**around),
            selection=self.selection(axes),
        )

    def operand_findings(self, mentioned: Collection[str], present: list[Operand]) -> Iterator[Finding]:
        for name in mentioned:
            if name not in self.operands:
                fix = did_you_mean(name, self.operands, f"add `{name}: KIND` under `operands`")
                place = (self.body or self.ptx).place
                yield Finding(place, "undeclared-operand", f"the operand `${name}` is not declared", fix)
        for operand in present:
            if operand.name not in mentioned:
                fix = f"write `${operand.name}` in `{'body' if self.body else 'ptx'}`, or remove it"
                place = next(name.place for name in self.operands if name == operand.name)
                yield Finding(place, "unused-operand", f"the operand `{operand.name}` is never used", fix)

    def selection(self, axes: Axes) -> Selection | None:
        if not self.selector:
            return None
        name, over = self.selector
        return Selection(name_of(name.fill(axes)), tuple(over), tuple([each.fill(axes) for each in over.values()]))

    def guarded_twin(self, form: Form) -> Form:
        place = self.node["guarded"].place
        if GUARD in self.operands:
            raise problem(place, "bad-operand", f"a guarded form adds the operand `{GUARD}`", "rename yours")
        if any(operand.direction == "out" and isinstance(operand.kind, Address) for operand in form.operands):
            raise problem(place, "bad-operand", "a form that returns an address can't be guarded")
        operands = [replace(each, direction="inout") if each.direction == "out" else each for each in form.operands]
        several = self.body or form.text.count(";") > 1
        return replace(
            form,
            name=f"{form.name}_guarded",
            text=f"@!${GUARD} bra _skip;\n{form.text}\n_skip:" if several else f"@${GUARD} {form.text}",
            signature=", ".join([*map(str, operands), f"{GUARD}: pred"]),
            selection=None,
            guarded=True,
        )


def expand(
    family: Any, tables: Tables, node: Any, allowance: variants.Allowance, findings: list[Finding]
) -> tuple[list[Form], list[Reject]]:
    """The forms and rejects of the entry `node`. What is wrong with it goes to `findings`."""
    forms: list[Form] = []
    rejects: list[Reject] = []
    try:
        expansion = _Expansion(family, tables, node, allowance)
        refuse(first_of(expansion.axis_findings()))
        for row in expansion.rows or [Map()]:
            for axes in variants.combinations(row):
                forms.append(expansion.form(axes, expansion.entry.place))
                if any(variants.matches(chosen, axes) for chosen in expansion.guarded):
                    forms.append(expansion.guarded_twin(forms[-1]))
        if expansion.guarded and not any(form.guarded for form in forms):
            fix = "correct the values, or remove `guarded`"
            findings.append(Finding(node["guarded"].place, "bad-value", "`guarded` matches no variant", fix))
        for reject in node.get("rejects", ()):
            for axes in variants.combinations(reject["where"]):
                rejects.append(Reject(expansion.form(axes, reject.place), " ".join(reject["because"].split())))
        for name in expansion.operands.keys() - expansion.mentioned:
            findings.append(Finding(name.place, "unused-operand", f"the operand `{name}` is never used", "remove it"))
    except FindingsError as error:
        findings += error.findings
    return forms, rejects
