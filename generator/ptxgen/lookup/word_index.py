"""The index that search looks words up in: for each word or phrase, the forms that it describes, and how well."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import TypeVar

from Stemmer import Stemmer

from ptxgen.installed import SHIPPED, installed_package
from ptxgen.lookup import details
from ptxgen.lookup.grouping import grouped
from ptxgen.lookup.manual import manuals
from ptxgen.lookup.vocabulary import Vocabulary, vocabulary_of
from ptxrt.isa.form import Form
from ptxrt.isa.operands import REGISTERS
from ptxrt.isa.spelling import name_of
from ptxrt.library import Library

WORD = r"(?:(?<![a-z0-9_])__)?[a-z0-9]+"
"""Leading underscores stay, since they tell the intrinsic `__ldg` from the machine's `LDG`."""

_WORDS = re.compile(WORD)
_SUB_BYTE = re.compile(r"[su][24]")
FILLERS = frozenset(
    _WORDS.findall(
        "a across am an and are as at be between by can cuda data do does equivalent for get has have how i if in "
        "instruction intrinsic is it its like me my need numba of on or over per ptx should that the then there this "
        "triton use using value values via want way what when which with within"
    )
)
"""A query needs none of these, unless it ends in one that is also PTX, as `atomic or` does. A phrase skips them."""
DIRECTIONS = frozenset({"from", "into", "to"})
"""A query needs none of these either, but they tell one phrase from another."""
_ENDINGS = ("", "s", "e", "es", "ed", "ing", "ion", "ions", "ation", "ly")

Key = TypeVar("Key")
FormSet = int
"""Bit N stands for the index's form N."""
_EVERY_FORM: FormSet = -1
Entry = dict[int, FormSet]
"""The forms for which a word or a phrase has each weight."""
Terms = dict[str, Entry]


class Weight(IntEnum):
    """What a word of a query earns for a form, by where it is found. Each word of a phrase earns the phrase's.

    WORD and PHRASE are the catalog's words for an opcode, and QUALIFIER_WORD those for a qualifier. BARE_INTRINSIC is
    one without its underscores or namespace. NAMESAKE is a SASS opcode for the instruction that it is named after.
    UNFINISHED is the most for the start of a word. TRACE is for a piece of a family's name or of the SASS, and SUMMARY
    for the first sentence of the doc.
    """

    INTRINSIC = 24
    PHRASE = 16
    INSTRUCTION = 15
    WORD = 14
    OPCODE = NAMESAKE = 13
    SASS = 12
    BARE_INTRINSIC = CONVERSION = START_OF_SASS = 11
    QUALIFIER = 10
    QUALIFIER_WORD = 9
    FAMILY = BORROWED_WORD = 8
    PART_OF_PHRASE = 7
    UNFINISHED = 6
    TRACE = 5
    SUMMARY = 4
    DOC = 2


@dataclass(frozen=True)
class Index:
    """A library's forms, and the terms that find them.

    `names` has the forms in the order that breaks ties, and `instructions` the instruction of each. `exact` has the
    terms that are names, as they are written. `prose` has English terms by their stems, and `stems` each word's stem.
    Some of those words are only guessed inflections, and `words` has the ones that the catalog uses.
    """

    names: list[str]
    instructions: list[str]
    exact: Terms
    prose: Terms
    stems: dict[str, str]
    words: frozenset[str]
    modules: frozenset[str]


def words_of(text: str) -> list[str]:
    return _WORDS.findall(text.lower())


def without_fillers(phrase: Sequence[str]) -> list[str]:
    """`count the set bits` is `count set bits`. The first and the last word always stay."""
    return [word for at, word in enumerate(phrase) if at in (0, len(phrase) - 1) or word not in FILLERS]


def runs(forms: FormSet) -> Iterator[tuple[int, int]]:
    """The numbers of the forms, as ranges."""
    return (run.span() for run in re.finditer("1+", f"{forms:b}"[::-1]))


def members(forms: FormSet) -> list[int]:
    return [number for first, end in runs(forms) for number in range(first, end)]


def in_order(wanted: Iterable[str], words: Iterable[str]) -> bool:
    """Whether `words` has all the wanted ones, in their order."""
    rest = iter(words)
    return all(word in rest for word in wanted)


def _form_set(numbers: Sequence[int]) -> FormSet:
    """The set of these numbers, which are in rising order. Setting digits is much quicker than adding long integers."""
    if not numbers:
        return 0
    last, one = numbers[-1], ord("1")
    digits = bytearray(b"0" * (last - numbers[0] + 1))
    for number in numbers:
        digits[last - number] = one
    return int(digits, 2) << numbers[0]


@cache
def _machine_instructions(sass: str) -> set[tuple[str, bool]]:
    """Each opcode that a form becomes on some target, and whether it stands alone there."""
    return {(opcode, len(opcodes) == 1) for opcodes in details.sass(sass).values() for opcode in opcodes}


class _Builder:
    """Collects the terms of an index. Each `add_` method reads one source of them."""

    def __init__(self, forms: Sequence[Form]) -> None:
        self.forms = forms
        self.exact: Terms = defaultdict(lambda: defaultdict(int))
        self.prose: Terms = defaultdict(lambda: defaultdict(int))
        self.stems: dict[str, str] = {}
        self._stemmer = Stemmer("english", 0)
        self._names = [form.name.lower().split("_") for form in forms]
        self._numbers = {form.name: number for number, form in enumerate(forms)}
        self._by_opcode = self._sets((words[0],) for words in self._names)
        self._by_qualifier = self._sets(words[1:] for words in self._names)

    def _sets(self, keys_of_forms: Iterable[Iterable[Key]]) -> dict[Key, FormSet]:
        """Given the keys of each form in turn, the forms that have each key."""
        numbers = defaultdict(list)
        for number, keys in enumerate(keys_of_forms):
            for key in keys:
                numbers[key].append(number)
        return {key: _form_set(own) for key, own in numbers.items()}

    def _by(self, fact: Callable[[Form], Key]) -> dict[Key, FormSet]:
        return self._sets((fact(form),) for form in self.forms)

    def _picked(self, pattern: str) -> FormSet:
        """The forms that a pattern of the vocabulary picks."""
        words = name_of(pattern).lower().split("_")
        forms = _EVERY_FORM if pattern.startswith(".") else self._by_opcode.get(words.pop(0), 0)
        for word in words:
            forms &= self._by_qualifier.get(word, 0)
        if pattern.startswith("%"):  # `%ctaid` doesn't pick `%cluster_ctaid`.
            register = pattern.partition(".")[0]
            forms = _form_set([number for number in members(forms) if self.forms[number].spelling.startswith(register)])
        if len(words) < 2:
            return forms
        return _form_set([number for number in members(forms) if in_order(words, self._names[number][1:])])

    def _stem(self, word: str) -> str:
        if word not in self.stems:
            self.stems[word] = self._stemmer.stemWord(word) if word.isalpha() else word
        return self.stems[word]

    def _add_exact(self, text: str, weight: Weight, forms: FormSet) -> None:
        if forms:
            self.exact[" ".join(words_of(text))][weight] |= forms

    def _add_prose(self, text: str, weight: Weight, forms: FormSet) -> None:
        if forms:
            self.prose[" ".join(map(self._stem, without_fillers(words_of(text))))][weight] |= forms

    def add_names(self, instructions: Sequence[str]) -> None:
        for weight, by_word in ((Weight.OPCODE, self._by_opcode), (Weight.QUALIFIER, self._by_qualifier)):
            for word, forms in by_word.items():
                self._add_exact(word, weight, forms)
                self._add_prose(word, Weight.PART_OF_PHRASE, forms)
        for instruction, forms in self._sets((each,) for each in instructions).items():
            self._add_exact(instruction, Weight.INSTRUCTION, forms)
        for family, forms in self._by(lambda form: form.family).items():
            self._add_exact(family, Weight.FAMILY, forms)
            for word in family.split("_"):
                self._add_exact(word, Weight.TRACE, forms)

    def add_equivalents(self, vocabulary: Vocabulary) -> None:
        """`f32` and `float` find `ld.global.b32`, and a qualifier that is the default finds the forms without it.

        They earn as much there as where they are written, or else they would promote an unusual form that writes them.
        """
        pairs: dict[tuple[str, str], FormSet] = defaultdict(int)
        for table, forms in self._by(lambda form: form.equivalents).items():
            for pair in json.loads(table or "{}").items():
                pairs[pair] |= forms
        for (written, meant), forms in pairs.items():
            same = self._picked(meant) | self._picked(f".{meant}") if meant else forms
            self._add_exact(written, Weight.QUALIFIER, forms & same)
            for phrase in vocabulary.called(f".{written}"):
                self._add_prose(phrase, Weight.QUALIFIER_WORD, forms & same)

    def add_sass(self) -> None:
        """`HMMA.16816.F32` is also found by its beginnings, for less. As one among several it counts for least.

        `add`, `sub` and `neg` all become `FADD`. It counts most for `add`, whose name it has in it.
        """
        for (opcode, is_alone), forms in self._sets(_machine_instructions(form.sass) for form in self.forms).items():
            words = words_of(opcode.partition("*")[0])
            for count, word in enumerate(words, 1):
                weight = Weight.SASS if count == len(words) else Weight.START_OF_SASS
                self.exact[" ".join(words[:count])][weight if is_alone else Weight.TRACE] |= forms
                self.exact[word][Weight.TRACE] |= forms
            for name, named in self._by_opcode.items():
                if is_alone and name in words[0]:
                    self._add_exact(" ".join(words), Weight.NAMESAKE, forms & named)

    def add_docs(self) -> None:
        """Docs share most of their sentences, so each sentence is read once."""
        sentences: dict[tuple[str, Weight], FormSet] = defaultdict(int)
        for doc, forms in self._by(lambda form: form.doc).items():
            for place, sentence in enumerate(doc.split(". ")):
                sentences[sentence, Weight.DOC if place else Weight.SUMMARY] |= forms
        for (sentence, weight), forms in sentences.items():
            for word in set(words_of(sentence)):
                self.prose[self._stem(word)][weight] |= forms

    def add_words(self, vocabulary: Vocabulary) -> None:
        for pattern, phrases in vocabulary.words.items():
            forms = self._picked(pattern)
            for phrase in vocabulary.borrowed(pattern):
                self._add_prose(phrase, Weight.BORROWED_WORD, forms)
            for phrase in phrases:
                if phrase.startswith("."):
                    continue
                words = words_of(phrase)
                whole = Weight.PHRASE if len(words) > 1 else Weight.WORD
                self._add_prose(phrase, Weight.QUALIFIER_WORD if pattern.startswith(".") else whole, forms)
                for word in words:
                    self._add_prose(word, Weight.PART_OF_PHRASE, forms)

    def add_intrinsics(self, vocabulary: Vocabulary) -> None:
        """A pattern that is the whole name of a form stands for that form alone."""
        for intrinsic, pattern in vocabulary.intrinsics.items():
            number = self._numbers.get(name_of(pattern))
            forms = self._picked(pattern) if number is None else 1 << number
            for written in (intrinsic, intrinsic.replace("::__", "::")):  # A query may lose those underscores.
                self._add_exact(written, Weight.INTRINSIC, forms)
            self._add_exact(intrinsic.rpartition("::")[2].lstrip("_"), Weight.BARE_INTRINSIC, forms)

    def add_conversions(self, vocabulary: Vocabulary) -> None:
        """The phrases `float to` and `to half` tell a conversion from its reverse. The result's type comes first."""
        wordings: list[list[tuple[str, str]]] = [[] for _ in self.forms]
        conversions = 0
        for pattern in vocabulary.conversions:
            conversions |= self._picked(pattern)
        for number in members(conversions):
            parts = self.forms[number].spelling.split(".")
            if types := [part for part in parts if part in REGISTERS or _SUB_BYTE.fullmatch(part)]:
                wordings[number] += [(wording, types[0]) for wording in ("to {}", "into {}")]
                wordings[number] += [(wording, types[:2][-1]) for wording in ("from {}", "{} to", "{} into")]
        for (wording, kind), forms in self._sets(wordings).items():
            for name in vocabulary.called(f".{kind}") + vocabulary.borrowed(f".{kind}"):
                self._add_prose(wording.format(name), Weight.CONVERSION, forms)

    def add_inflections(self) -> None:
        """The page has no stemmer, so `stems` also gets inflections that the catalog itself doesn't use.

        A name is no inflection: `ATOMS` is a SASS opcode.
        """
        bases = {base for pair in self.stems.items() for base in pair if base.isalpha() and len(base) > 2}
        guesses = [base + ending for base in bases for ending in _ENDINGS]
        guesses += [base + base[-1] + ending for base in bases for ending in ("ed", "ing")]
        stems = zip(guesses, self._stemmer.stemWords(guesses), strict=True)
        self.stems |= {word: stem for word, stem in stems if stem in self.prose and word not in self.exact}


def build_index(library: Library) -> Index:
    """A project's own forms are also described by the words of the installed library, and by its manual."""
    package = None if library.name == SHIPPED else installed_package()
    sources = [library, Library(package)] if package else [library]
    vocabulary = vocabulary_of(sources)
    groups = grouped(library.forms(), manuals(sources).get(library.name), vocabulary.usual)
    instructions = [instruction for instruction, own in groups.items() for _ in own]
    builder = _Builder([form for own in groups.values() for form in own])
    builder.add_names(instructions)
    builder.add_equivalents(vocabulary)
    builder.add_sass()
    builder.add_docs()
    builder.add_words(vocabulary)
    builder.add_intrinsics(vocabulary)
    builder.add_conversions(vocabulary)
    words = frozenset(builder.stems)
    modules = frozenset(word for module in vocabulary.modules for word in words_of(module))
    builder.add_inflections()
    names = [form.name for form in builder.forms]
    return Index(names, instructions, dict(builder.exact), dict(builder.prose), builder.stems, words, modules)
