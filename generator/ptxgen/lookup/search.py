"""What `catalog search` finds, or why it finds nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ptxgen.lookup import details
from ptxgen.lookup.answers import Match
from ptxgen.lookup.grouping import instruction_of
from ptxgen.lookup.listing import WIDEST_NAME, Filters, check_targets, summary
from ptxgen.lookup.manual import manuals
from ptxgen.lookup.ranking import SPELLING, Ranking, rank
from ptxgen.lookup.show import LONGEST, look_up
from ptxgen.lookup.word_index import Index, build_index
from ptxrt.isa.form import Form
from ptxrt.isa.targets import target_order
from ptxrt.library import Library
from ptxrt.wording import counted, suggestion


@dataclass(frozen=True)
class Result:
    """An instruction, and those of its forms that fit the query, the best first."""

    instruction: str
    forms: Sequence[Form]

    @property
    def about(self) -> str:
        """The first sentence of the best form's doc."""
        paragraph = next(iter(details.paragraphs(self.forms[0].doc)), "")
        first, stop, _ = paragraph.partition(". ")
        return first + stop.strip()

    def record(self) -> dict[str, object]:
        """One object of `catalog search --json`."""
        best, names = self.forms[0], [form.name for form in self.forms]
        own = {"instruction": self.instruction, "library": best.library, "summary": self.about, "forms": names}
        return summary(best) | own


@dataclass(frozen=True)
class Answer:
    """The results of a search. `notes` say why there are none, what they lack, or what they leave out."""

    results: Sequence[Result]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class _Found:
    """All that fits a query in one library, whatever the targets."""

    library: Library
    index: Index
    ranking: Ranking

    @property
    def completeness(self) -> tuple[bool, int]:
        """Greater where there are results, and then where they have more of the query's words."""
        return bool(self.ranking.groups), -len(self.ranking.unmatched)

    def results(self, text: str, filters: Filters) -> list[Result]:
        forms = {form.name: form for form in self.library.forms() if filters.passes(form)}
        ranking = rank(self.index, text, forms.__contains__) if filters.targets else self.ranking
        return [Result(group.instruction, [forms[name] for name in group.names]) for group in ranking.groups]


def _listed(words: Sequence[str]) -> str:
    return " or ".join(f"`{word[:80]}`" for word in dict.fromkeys(words))


def _why_none(index: Index, unmatched: Sequence[str]) -> str:
    if not unmatched:
        return "The query has no word to look for. Use English words, or the name of an intrinsic or an instruction."
    if unknown := [word for word in unmatched if word not in index.exact and word not in index.stems]:
        known = sorted(word for word in {*index.exact, *index.words} if len(word) > 2)
        near = get_close_matches(unknown[0][:80], known, 1, 0.8)
        return f"No form is described by {_listed(unknown)}{suggestion(near) or '.'}"
    return f"No form fits these words together: the nearest lacks {_listed(unmatched)}."


def _worth_listing(found: Sequence[_Found]) -> list[_Found]:
    """The first library that has as many of the words as any, and then the best library, if that is another."""
    best = max(found, key=lambda each: (each.completeness, each.ranking.strength))
    first = next(each for each in found if each.completeness == best.completeness)
    return [best] if first is best else [first, best]


def _hidden(best: Form, targets: Sequence[str]) -> str:
    """What a form needs that the targets lack, and a target that has it: one for the same GPU if there is one."""
    gpus = {target_order(target)[0] for target in targets}
    having = sorted(best.floors, key=lambda target: target_order(target)[0] not in gpus)
    advice = f" Try --target {having[0]}." if having else ""
    return f"The best match is {best.name}, which needs {best.needs}.{advice}"


def _by_words(libraries: Sequence[Library], text: str, filters: Filters) -> Answer:
    indexes = [(library, build_index(library)) for library in libraries]
    found = [_Found(library, index, rank(index, text)) for library, index in indexes]
    listed = _worth_listing(found)
    best = listed[-1]
    if not best.ranking.groups:
        return Answer([], [_why_none(found[-1].index, found[-1].ranking.unmatched)])
    results = [result for each in listed for result in each.results(text, filters)]
    if not results:  # The installed library may have for these targets what a project has only for others.
        listed = [each for each in found if each.completeness == best.completeness]
        results = [result for each in listed for result in each.results(text, filters)]
    top = best.ranking.groups[0]
    hidden = _hidden(best.library.resolve(top.names[0]), filters.targets)
    if not results:
        count = counted(sum(len(group.names) for group in best.ranking.groups), "form")
        return Answer([], [f"--target hides all that fits ({count}). {hidden}"])
    notes = [f"The best result lacks {_listed(best.ranking.unmatched)}."] if best.ranking.unmatched else []
    if all(result.instruction != top.instruction for result in results):
        notes.append(f"--target hides {top.instruction}. {hidden}")
    return Answer(results, notes)


def _as_ptx(libraries: Sequence[Library], text: str) -> list[Form]:
    """The forms that `catalog show` gives for a text, if it is PTX and each of its instructions has one."""
    if len(text) > LONGEST or not re.search(r"[._%]", text):
        return []
    answers = look_up(libraries, text)
    forms = [answer.form for answer in answers if isinstance(answer, Match)]
    return list({form.name: form for form in forms}.values()) if len(forms) == len(answers) else []


def _by_ptx(libraries: Sequence[Library], text: str, forms: Sequence[Form], filters: Filters) -> Answer:
    """The forms of `show` come first. A bare spelling may also be the start of others, which follow."""
    notes = [f"{form.name} is made on demand, and is in no header." for form in forms if not form.header]
    cited, groups = manuals(libraries), dict[str, dict[str, Form]]()
    for form in forms:
        if form.floors and not filters.passes(form):
            notes.append(f"--target hides what you gave. {_hidden(form, filters.targets)}")
        else:
            groups.setdefault(instruction_of(form, cited.get(form.library)), {})[form.name] = form
    if groups and re.match(SPELLING, text):
        own = [library for library in libraries if library.name == forms[0].library]
        for result in _by_words(own, text, filters).results:
            groups.setdefault(result.instruction, {}).update({form.name: form for form in result.forms})
    notes.append("The query is PTX or a form's name: `catalog show` takes it too, and says how to call it.")
    return Answer([Result(instruction, list(own.values())) for instruction, own in groups.items()], notes)


def search(libraries: Sequence[Library], text: str, targets: Sequence[str] = ()) -> Answer:
    """The results for a query, among the forms that assemble for all the targets. An unknown one raises FilterError.

    A project's library comes before the installed one in `libraries`.
    """
    filters = Filters(targets=targets)
    check_targets(libraries[0].forms(), targets)
    if forms := _as_ptx(libraries, text):
        return _by_ptx(libraries, text, forms, filters)
    return _by_words(libraries, text, filters)


def table(results: Sequence[Result], *, with_library: bool = False) -> str:
    """A line for each result: the name of its best form, how many more forms fit, and what it does."""
    width = min(WIDEST_NAME, max(len(result.forms[0].name) for result in results))
    lines = []
    for result in results:
        more = f"+{len(result.forms) - 1}" if result.forms[1:] else ""
        library = f"[{result.forms[0].library}] " if with_library else ""
        lines.append(f"{result.forms[0].name:{width}}  {more:>5}  {library}{result.about}")
    return "\n".join(lines)
