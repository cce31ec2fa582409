"""The forms of a library as the attributes of a front end's module, each made on first use."""

import sys
import textwrap
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cache, cached_property
from importlib import metadata
from opcode import opmap
from types import FrameType
from typing import Any, TypeVar

from ptxrt.frontends.calls import python_signature, results
from ptxrt.frontends.descriptors import Function, functions
from ptxrt.frontends.outside import outside_kernels
from ptxrt.frontends.registry import PACKAGES
from ptxrt.isa.faults import common
from ptxrt.isa.form import Form, Status
from ptxrt.library import Library
from ptxrt.wording import suggestion

F = TypeVar("F", bound=Callable[..., Any])

_NOT_THE_CALLER = ("ptxrt", "importlib", "ast", "contextlib", *(each.module for each in PACKAGES))


class NotOfferedError(AttributeError):
    """The library has the form, and this front end can't use it."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Says how to install a front end that can't be imported, and warns of a version that was never tested."""
    try:
        yield
    except ImportError as error:
        raise ImportError(f"{error}; install this front end with `pip install 'ptx-catalog[{extra}]'`") from error
    _check_version(extra)


@cache
def _check_version(extra: str) -> None:
    """The adapters use their front ends' internals, which change between releases."""
    (package,) = (each for each in PACKAGES if each.extra == extra)
    installed = next(iter(metadata.distributions(name=package.distribution)), None)
    if installed and (problem := package.untested(installed.version)):
        _warn(f"{problem}; ptx-catalog needs '{package.requirement}'", RuntimeWarning)


def documentation(form: Form) -> str:
    """What `help()` shows."""
    facts = [f"Operands: {form.signature}."] if form.signature else []
    if returns := results(form.signature):
        facts.append(f"Returns {', '.join(operand.name for operand in returns)}.")
    facts.append(f"Effects: {form.effects}.")
    if form.converges:
        facts[-1] += f" The whole {form.converges} calls it."
    facts.append(f"Needs {form.needs}.")
    if form.status is Status.ON_DEMAND:
        facts.append("Made on demand: it is in no header, and no GPU has run it as evidence.")
    prose = [textwrap.fill(paragraph, 100) for paragraph in form.doc.split("\n\n")]
    notice = [deprecation(form.name, form.use)] if form.status is Status.DEPRECATED else []
    return "\n\n".join([*notice, *prose, textwrap.indent(form.text, "    "), "\n".join(facts)])


def deprecation(name: str, use: str) -> str:
    return f"{name} is deprecated: " + (f"use {use}" if use else "it may be retired in a later release")


def cautions(form: Form) -> Iterator[tuple[str, type[Warning]]]:
    """Each warning that a caller of this form gets, with its category."""
    if form.status is Status.DEPRECATED:
        yield deprecation(form.name, form.use), DeprecationWarning
    if faults := common(form.faults):
        yield f"{form.name} has a known fault: {faults}", RuntimeWarning


def module_name(form: Form, front_end: str, typed: bool) -> str:
    return f"{form.library}.typed.{front_end}" if typed else f"{form.library}.{front_end}"


def named(function: F, form: Form, front_end: str, typed: bool = False) -> F:
    """Gives a function the name, signature and documentation of the form that it stands for."""
    function.__name__ = function.__qualname__ = form.name
    function.__module__ = module_name(form, front_end, typed)
    function.__doc__ = documentation(form)
    function.__dict__["__signature__"] = python_signature(form.signature)
    return function


def _warn(message: str, category: type[Warning]) -> None:
    """The warning goes to the user's own line, also where a compiler looks the name up, so that Python shows it."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in _NOT_THE_CALLER:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


class Bindings:
    """The attributes of one front end's module.

    `make` binds a form, and `objection` says why a form isn't offered. `helpers` are the module's other names.
    `make_for_descriptors` binds one of the functions that the library's descriptors give.
    """

    def __init__(
        self,
        library: Library,
        make: Callable[[Form], Any],
        helpers: Iterable[str] = (),
        objection: Callable[[Form], str | None] = lambda form: None,
        make_for_descriptors: Callable[[Function], Any] | None = None,
    ) -> None:
        self._library, self._make, self._objection = library, make, objection
        self._make_for_descriptors = make_for_descriptors
        self._helpers = ["form", *helpers]
        self._forms: dict[str, Form] = {}
        self._misses: dict[str, str] = {}
        self._made: dict[str, Any] = {}

    @cached_property
    def _for_descriptors(self) -> dict[str, Function]:
        return functions(self._library.descriptors) if self._make_for_descriptors else {}

    def _binding(self, form: Form) -> Any:
        if form.name not in self._made:
            if objection := self._objection(form):
                raise NotOfferedError(objection)
            self._made.setdefault(form.name, self._make(form))
        for message, category in cautions(form):
            _warn(message, category)
        return self._made[form.name]

    @outside_kernels
    def form(self, spelling: str, suffix: str = "") -> Any:
        """The form with this PTX spelling and suffix, for code that chooses one. Call it outside the kernel."""
        return self._binding(self._library.form(spelling, suffix))

    def attribute(self, name: str) -> Any:
        """The module's `__getattr__`."""
        try:
            return self._named(name)
        except AttributeError as error:
            # `from ... import` would replace an AttributeError with words of its own.
            caller = sys._getframe(1)
            if caller.f_code.co_code[caller.f_lasti] == opmap["IMPORT_FROM"]:
                raise ImportError(str(error)) from None
            raise

    def _named(self, name: str) -> Any:
        if self._make_for_descriptors and name in self._for_descriptors:
            if name not in self._made:
                self._made.setdefault(name, self._make_for_descriptors(self._for_descriptors[name]))
            return self._made[name]
        if name not in self._forms and name not in self._misses:
            self._look_up(name)
        if name in self._misses:
            raise AttributeError(f"{self._library.name} has no form {name!r}{self._misses[name]}")
        return self._binding(self._forms[name])

    def _look_up(self, name: str) -> None:
        """A miss is kept too, since compilers and editors ask a module for the same absent names again and again."""
        if name.startswith("_"):
            self._misses[name] = ""
        elif form := self._library.named(name):
            (self._forms[name],) = self._library.asked([form])
        elif helpers := get_close_matches(name, [*self._helpers, *self._for_descriptors], 1, 0.8):
            self._misses[name] = suggestion([*helpers, *self._library.nearest(name)])
        else:
            self._misses[name] = self._library.why_not(name)

    def names(self) -> list[str]:
        """The module's `__dir__`."""
        offered = {form.name: form for form in self._library.forms() if not self._objection(form)}
        self._forms |= offered
        return sorted([*self._helpers, *self._for_descriptors, *offered])
