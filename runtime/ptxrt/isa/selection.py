"""How a selector, which is one C++ template over many forms, reaches one of them."""

import re
from dataclasses import dataclass, field
from functools import cache

from ptxrt.isa.identifiers import CPP_KEYWORDS
from ptxrt.isa.spelling import name_of


@cache
def is_number(value: str) -> bool:
    return bool(re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value))


@cache
def template_argument(value: str) -> str:
    """An axis value as a number or a tag."""
    if is_number(value):
        return value
    name = name_of(value) or "none"
    if name[0].isdigit():
        return f"tag::_{name}"
    return f"tag::{name}_" if name in CPP_KEYWORDS else f"tag::{name}"


@dataclass(frozen=True, slots=True)
class Selection:
    """A selector's name, and the template arguments that pick the form. Only the catalog names the `parameters`."""

    name: str
    arguments: tuple[str, ...]
    parameters: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def parse(cls, call: str) -> "Selection":
        name, _, arguments = call.removesuffix(">").partition("<")
        return cls(name, tuple(arguments.split(", ")))

    def __str__(self) -> str:
        return f"{self.name}<{', '.join(self.arguments)}>"
