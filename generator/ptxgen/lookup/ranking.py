"""Ranks a library's forms for a query in words. `assets/ranking.js` takes the same steps over the same index."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from ptxgen.lookup.word_index import (
    DIRECTIONS,
    FILLERS,
    Entry,
    Index,
    Weight,
    in_order,
    members,
    without_fillers,
    words_of,
)
from ptxrt.isa.grammar import MAX_PARTS

SPELLING = r"^[ \t\r\n]*[A-Za-z0-9]*[._:%][A-Za-z0-9._:%]*[ \t\r\n]*$"
"""A query such as `ld.global.n` or `cvt_rn`. Each of its words must be found, and not merely in a doc."""
ARGUMENTS = r"(?<=[A-Za-z0-9>])\((?:[^();]|\([^();]*\)?)*\)?"
"""The arguments of a pasted call, which are dropped: they say nothing about the instruction."""
SENTENCE = 3
"""From this many needed words on, a query is taken for a sentence."""
RARE = (8, 25, 60)
"""A word's points count twice, and once more for each of these limits that the instructions with it stay under."""


class Bonus(IntEnum):
    """What a form earns where the query is its name, or is a spelling that begins its name or keeps its order."""

    WHOLE_NAME = 500
    START_OF_NAME = 80
    IN_ORDER = 40


@dataclass(frozen=True)
class Group:
    """The forms of one instruction that fit a query, the best first."""

    instruction: str
    names: list[str]


@dataclass(frozen=True)
class Ranking:
    """The groups that fit a query, the best first.

    `unmatched` has the words of the query that the best form lacks, even if that form is too poor to be listed.
    `strength` is what the words earn for that form before their rarity counts, so it compares across libraries.
    """

    groups: list[Group]
    unmatched: list[str]
    strength: int = 0


def _as_known(index: Index, word: str, is_last: bool) -> str:
    """An intrinsic that the index lacks loses its underscores, so that `__mul24` finds `mul24`.

    Only the last word may be unfinished: `__float_as_int` is not the start of `__float2half`.
    """
    start = word if is_last else f"{word} "
    if word.startswith("__") and not any(f"{term} ".startswith(start) for term in index.exact):
        return word.removeprefix("__")
    return word


@dataclass(frozen=True)
class _Side:
    """A type beside `to` or `from`: the positions of its words, and the conversions that take it and that give it."""

    positions: range
    taking: set[int]
    giving: set[int]


class _Query:
    """The words of a query, and the points that they earn for the forms.

    `needed` has the positions of the words that a result should have. The others count only within a phrase.
    `earned` has a table for each word, from a form's number to the most that the word earns for that form.
    """

    def __init__(self, index: Index, text: str) -> None:
        self.index = index
        typed = words_of(re.sub(ARGUMENTS, " ", text))[:MAX_PARTS]
        self.last = len(typed) - 1
        self.words = [_as_known(index, word, at == self.last) for at, word in enumerate(typed)]
        self.name = "_".join(self.words)
        self.is_spelling = bool(re.match(SPELLING, text))
        modules = {module for module in index.modules if f"{module}." in text.lower()}
        own = [at for at, word in enumerate(self.words) if at == self.last or word not in modules]
        self.needed = [at for at in own if self.is_spelling or not self._is_small(at)]
        self.earned: list[dict[int, int]] = [{} for _ in self.words]
        for first in range(len(self.words)):
            for last in range(first, len(self.words)):
                if first < last or first in self.needed:
                    self._credit(first, last)
        for at, word in enumerate(self.words):
            if word in DIRECTIONS:
                self._direct(at)
        self._factors = [self._factor(earned) if at in self.needed else 1 for at, earned in enumerate(self.earned)]

    def _is_small(self, at: int) -> bool:
        word = self.words[at]
        if at == self.last and (at == 0 or word in self.index.exact):
            return False
        return word in FILLERS or word in DIRECTIONS

    def _factor(self, earned: dict[int, int]) -> int:
        """A word that few instructions have says more than one that many have."""
        count = len({self.index.instructions[number] for number in earned})
        return 2 + sum(count < limit for limit in RARE)

    def _entries(self, first: int, last: int) -> Iterator[tuple[Entry, bool]]:
        """The entries for the words from `first` to `last`, each with whether they are all of its term or its start.

        A start will do for the query's last word, which may be unfinished, and for any that the index doesn't know.
        """
        exact, prose, stems = self.index.exact, self.index.prose, self.index.stems
        words = self.words[first : last + 1]
        written, stemmed = " ".join(words), " ".join(stems.get(word, word) for word in without_fillers(words))
        yield exact.get(written, {}), True
        yield prose.get(stemmed, {}), True
        if last == first + 1 and not self.is_spelling:  # `back off` is `backoff`.
            yield prose.get(stems.get("".join(words), ""), {}), True
        is_unknown = first == last and written not in exact and stemmed not in prose
        if is_unknown or last == self.last:
            yield from ((entry, False) for term, entry in exact.items() if term.startswith(written))
        if is_unknown and not self.is_spelling:
            yield from ((prose.get(stem, {}), False) for word, stem in stems.items() if word.startswith(written))

    def _credit(self, first: int, last: int) -> None:
        """Gives each of the words from `first` to `last` the points that they earn together."""
        by_gain: Entry = {}
        for entry, is_whole in self._entries(first, last):
            for weight, forms in entry.items():
                if not self.is_spelling or weight > Weight.SUMMARY:
                    gain = weight if is_whole else min(weight // 2, Weight.UNFINISHED)
                    by_gain[gain] = by_gain.get(gain, 0) | forms
        for gain, forms in by_gain.items():
            numbers = members(forms)
            for earned in self.earned[first : last + 1]:
                earned.update({number: gain for number in numbers if earned.get(number, 0) < gain})

    def _side(self, spans: Iterable[range]) -> _Side | None:
        """The first of these runs of words that names a type."""
        for span in spans:
            words = (self.words[at] for at in span)
            name = " ".join(self.index.stems.get(word, word) for word in words if word not in FILLERS)
            entries = (self.index.prose.get(phrase, {}) for phrase in (f"{name} to", f"to {name}"))
            taking, giving = (set(members(entry.get(Weight.CONVERSION, 0))) for entry in entries)
            if taking or giving:
                return _Side(span, taking, giving)
        return None

    def _direct(self, at: int) -> None:
        """In `X to Y` or `Y from X`, the two types count only for conversions in that direction.

        If none has both, those from X are the results, or else those to Y. A whole phrase of the catalog keeps its
        points, and a query that names another instruction, as `add half to float` does, is left alone.
        """
        before = self._side(range(first, at) for first in range(at))
        after = self._side(range(at + 1, end) for end in range(self.last + 1, at + 1, -1))
        if not before or not after:
            return
        source, result = (after, before) if self.words[at] == "from" else (before, after)
        conversions = source.taking | source.giving | result.taking | result.giving
        for other in set(self.needed) - {at, *before.positions, *after.positions}:
            named = {number for number, points in self.earned[other].items() if points >= Weight.OPCODE}
            if named and conversions.isdisjoint(self.earned[other]):
                return
        chosen = source.taking & result.giving or source.taking or result.giving
        for positions, forms in ((source.positions, source.taking), (result.positions, result.giving), ([at], set())):
            for each in positions:
                phrases = {number: points for number, points in self.earned[each].items() if points >= Weight.PHRASE}
                self.earned[each] = dict.fromkeys(forms & chosen, int(Weight.CONVERSION)) | phrases

    def _bonus(self, name: str) -> int:
        if name == self.name:
            return Bonus.WHOLE_NAME
        if not self.is_spelling or not name.startswith(f"{self.words[0]}_"):
            return 0
        if name.startswith(self.name):
            return Bonus.START_OF_NAME
        return Bonus.IN_ORDER if in_order(self.words, name.split("_")) else 0

    def found(self) -> set[int]:
        """The forms that have any of the words. For a spelling, only those that have all, if some do."""
        forms = set[int]().union(*self.earned)
        complete = forms.intersection(*(self.earned[at] for at in self.needed))
        return complete if self.is_spelling and complete else forms

    def score(self, number: int) -> int:
        points = sum(factor * earned.get(number, 0) for factor, earned in zip(self._factors, self.earned, strict=True))
        return points + self._bonus(self.index.names[number].lower())

    def unmatched(self, number: int) -> list[str]:
        return [self.words[at] for at in self.needed if number not in self.earned[at]]

    def is_answered_by(self, number: int) -> bool:
        """Whether a form is good enough to be listed.

        It needs all the words of a spelling. Of any other query it needs half, or one word that is found in a better
        place than a doc, the start of a word, or a trace.
        """
        lacking = len(self.unmatched(number))
        if self.is_spelling:
            return not lacking
        strongest = max(earned.get(number, 0) for earned in self.earned)
        return 2 * lacking <= len(self.needed) or strongest >= Weight.PART_OF_PHRASE


def _fitting(query: _Query, ranked: list[int], accepts: Callable[[int], bool]) -> list[int]:
    """The forms that have as many of the words as the best one. A filter that hides them all leaves nothing.

    A sentence often has a word that doesn't matter, so there the forms of other instructions may lack one more, or
    up to half of the words.
    """
    lacking = {number: len(query.unmatched(number)) for number in ranked}
    fewest, instructions = lacking[ranked[0]], query.index.instructions
    close = {number for number in ranked if lacking[number] <= fewest}
    if not any(map(accepts, close)):
        return []
    if not query.is_spelling and len(query.needed) >= SENTENCE:
        listed = {instructions[number] for number in close}
        most = max(fewest + 1, len(query.needed) // 2)
        close |= {number for number in ranked if lacking[number] <= most and instructions[number] not in listed}
    return [number for number in ranked if number in close and accepts(number)]


def rank(index: Index, text: str, accepts: Callable[[str], bool] = lambda name: True) -> Ranking:
    """The forms that fit a query, among those whose names pass the filter `accepts`."""
    query = _Query(index, text)
    ranked = sorted(query.found(), key=lambda number: (-query.score(number), number))
    if not ranked:
        return Ranking([], [query.words[at] for at in query.needed])
    groups: dict[str, list[str]] = {}
    if query.is_answered_by(ranked[0]):
        for number in _fitting(query, ranked, lambda number: accepts(index.names[number])):
            groups.setdefault(index.instructions[number], []).append(index.names[number])
    strength = sum(earned.get(ranked[0], 0) for earned in query.earned)
    return Ranking([Group(*each) for each in groups.items()], query.unmatched(ranked[0]), strength)
