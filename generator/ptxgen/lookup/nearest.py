"""The forms that come nearest to a name or a spelling that the library lacks."""

import heapq
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher, get_close_matches

from ptxrt.isa.form import Form
from ptxrt.isa.spelling import name_of, reordered, vocabulary, words
from ptxrt.library import Library

COUNT = 5
_MOST_PARTS = 24


def _first_word(name: str) -> str:
    return name.partition("_")[0]


def _mended(part: str, known: Collection[str]) -> str:
    """A slip of the keyboard is mended. A part with a digit is taken as meant: `b24` is no slip for `b64`."""
    plain = part not in known and not any(map(str.isdigit, part))
    return next(iter(get_close_matches(part[:60], sorted(known), 1, 0.72)), part) if plain else part


def _kin(libraries: Sequence[Library], word: str) -> list[Form]:
    """The forms whose names start with this word, or else with one that looks like it."""
    for prefix in (word, word[:1]):
        families = [family for library in libraries for family in library.families(f'"name":"{prefix}')]
        forms = [form for family in families for form in family.forms.values()]
        near = get_close_matches(word[:60], {_first_word(form.name) for form in forms}, 1, 0.65)
        if near:
            return [form for form in forms if _first_word(form.name) == near[0]]
    return []


def nearest(libraries: Sequence[Library], text: str) -> list[Form]:
    """The plainest form of each of the nearest spellings, best first."""
    kin = _kin(libraries, _first_word(name_of(text).lower()))
    plainest = {form.ptx: form for form in sorted(kin, key=lambda form: -len(form.name))}
    known = {part for form in plainest.values() for part in vocabulary(form.ptx, form.equivalents)}
    parts = text.split("." if "." in text or "%" in text else "_")[:_MOST_PARTS]
    spelling = ".".join(_mended(part, known) for part in parts)

    def remoteness(form: Form) -> tuple[int, float, int]:
        wanted, own = words(spelling, form.equivalents), words(form.ptx, form.equivalents)
        parts_apart = 2 * len(wanted - own) + len(own - wanted) + 3 * reordered(spelling, form.ptx)
        return parts_apart, -SequenceMatcher(None, spelling[:200], form.ptx).quick_ratio(), len(form.name)

    return heapq.nsmallest(COUNT, plainest.values(), key=remoteness)
