"""The ranking of the installed library, in Python and in the site's JavaScript."""

import json
from dataclasses import asdict
from itertools import permutations

import pytest

from ptxgen.lookup.ranking import rank
from ptxgen.lookup.site import ASSETS
from ptxgen.lookup.site_search import search_tables
from ptxgen.lookup.vocabulary import vocabulary_of
from ptxgen.lookup.word_index import Weight, build_index, in_order, members
from ptxlib import library
from ptxrt.isa.spelling import name_of
from search_cases import FIRST_FORM, FIRST_INSTRUCTION, NOTHING, ODD

pytestmark = pytest.mark.slow

VOCABULARY = vocabulary_of([library])


@pytest.fixture(scope="module")
def index():
    return build_index(library)


def first(index, query):
    return rank(index, query).groups[0]


def test_the_form_that_comes_first(index):
    assert {query: first(index, query).names[0] for query in FIRST_FORM} == FIRST_FORM


def test_the_instruction_that_comes_first(index):
    assert {query: first(index, query).instruction for query in FIRST_INSTRUCTION} == FIRST_INSTRUCTION


def test_what_finds_nothing(index):
    assert [query for query in NOTHING if rank(index, query).groups] == []


def test_a_spelling_lists_only_the_forms_that_have_it(index):
    assert [group.names for group in rank(index, "tanh.approx.f3").groups] == [["tanh_approx_f32"]]


def test_a_filter_hides_forms_and_lets_no_worse_ones_in(index):
    """An RTX 5090 is sm_120a, and an A100 has no FP4."""
    forms = {form.name: form for form in library.forms()}
    groups = rank(index, "fp4", lambda name: "sm_120a" in forms[name].floors).groups
    assert [group.instruction for group in groups[:2]] == ["cvt", "mma"]
    listed = {name for group in groups for name in group.names}
    assert listed >= {name for name in forms if name.startswith("mma_") and "e2m1" in name}
    for query in ("fp4 mma", "block scaled fp4 mma"):
        assert not rank(index, query, lambda name: "sm_80" in forms[name].floors).groups


def test_each_pair_of_types_gives_a_conversion_from_the_first(index):
    """It is to the second type too, or else the ranking says that it lacks that."""
    types = {"half": "f16", "bf16": "bf16", "float": "f32", "double": "f64", "int": "s32", "e4m3": "e4m3"}
    spellings = {form.name: form.spelling for form in library.forms()}
    for source, result in permutations(types, 2):
        ranking = rank(index, f"{source} to {result}")
        *_, gives, takes = spellings[ranking.groups[0].names[0]].replace("x2", "").split(".")
        assert takes == types[source], (source, result)
        assert ranking.unmatched == ([] if gives == types[result] else [result]), (source, result)


def test_a_sentence_also_lists_an_instruction_with_half_of_its_words(index):
    assert "movmatrix" in [group.instruction for group in rank(index, "load transposed 8x8 smem").groups[:5]]


def test_a_small_word_at_the_end_is_needed_only_if_it_is_ptx(index):
    assert [rank(index, f"tanh {word}").unmatched for word in ("in cuda", "xor", "or")] == [[], ["xor"], ["or"]]


def test_a_borrowed_qualifier_has_words_to_lend():
    borrowed = {phrase for phrases in VOCABULARY.words.values() for phrase in phrases if phrase.startswith(".")}
    assert borrowed and borrowed <= set(VOCABULARY.words)


def test_a_sass_opcode_among_the_words_is_in_the_sass_of_its_pattern(index):
    sass = {form.name: form.sass for form in library.forms()}
    opcodes = {phrase for phrases in VOCABULARY.words.values() for phrase in phrases if phrase.isupper()}
    leaders = {opcode: first(index, opcode).names for opcode in opcodes}
    assert leaders
    assert [opcode for opcode, names in leaders.items() if not any(opcode in sass[name] for name in names)] == []


def test_a_whole_name_comes_first(index):
    names = index.names[::500]
    assert [first(index, name).names[0] for name in names] == names


def test_each_intrinsic_leads_to_its_own_forms(index):
    found = {name: first(index, name).names[0].split("_") for name in VOCABULARY.intrinsics}
    claimed = {name: name_of(pattern).split("_") for name, pattern in VOCABULARY.intrinsics.items()}
    assert [name for name in found if not in_order(claimed[name], found[name])] == []


def test_every_instruction_has_words_of_its_own(index):
    weights = (Weight.WORD, Weight.PHRASE)
    worded = 0
    for entry in index.prose.values():
        for weight in entry.keys() & weights:
            worded |= entry[weight]
    assert set(index.instructions) - {index.instructions[number] for number in members(worded)} == set()


def test_every_pattern_of_the_catalog_picks_a_form_that_ships(index):
    """`catalog gen` holds a pattern against its file's grammar, which has more than what ships."""
    assert set(VOCABULARY.usual) <= set(index.names)
    by_word = {}
    for words in (name.split("_") for name in index.names):
        for word in words:
            by_word.setdefault(word, []).append(words)
    patterns = (name_of(pattern).split("_") for pattern in VOCABULARY.words)
    assert [own for own in patterns if not any(in_order(own, words) for words in by_word.get(own[0], ()))] == []


@pytest.mark.system("chromium")
def test_the_site_ranks_as_python_does(index, browser):
    typing = ["ld.global.nc.v4"[:end] for end in range(1, 16, 2)] + ["warp shuffle"[:end] for end in range(3, 12, 2)]
    queries = [*FIRST_FORM, *FIRST_INSTRUCTION, *NOTHING, *ODD, *typing]
    asking = "query => JSON.stringify([rankForms(query, name => name.length % 7), unmatchedWords(query)])"
    page = browser.new_page(offline=True)
    page.add_script_tag(content=f"const DATA = {json.dumps({'search': search_tables(library)})};")
    page.add_script_tag(path=ASSETS / "ranking.js")
    for query in queries:
        ranking = asdict(rank(index, query, lambda name: len(name) % 7))
        assert json.loads(page.evaluate(asking, query)) == [ranking["groups"], ranking["unmatched"]], query
