"""Instructions, shared definitions and lists of what ships."""

import json

import pytest

from grammar_files import DEFINITIONS, INSTRUCTION, LIST
from ptxgen.project import open_project
from ptxgen.reading.catalog import Catalog
from ptxrt.isa.combinations import allowed
from ptxrt.isa.faults import in_words


def read(project):
    return Catalog(open_project(project.root))


def test_the_forms_are_all_combinations_that_no_constraint_excludes(grammar):
    (syntax,) = read(grammar).instructions()[0].entries
    assert sorted(syntax.maker.form(axes).spelling.removeprefix("redux.sync.") for axes in allowed(syntax)) == [
        "add.s32",
        "add.u32",
        "and.b32",
        "or.b32",
    ]


def test_only_the_listed_forms_ship_and_each_has_its_own_doc(grammar):
    sums = next(family for family in read(grammar).read() if family.name == "sums")
    assert [(form.name, form.header, form.doc) for form in sums.forms] == [
        (f"redux_sync_add_{type}", "mylib/sums.cuh", "Reduces `a` with a sum. All lanes get the result.")
        for type in ("u32", "s32")
    ]


def test_a_selector_ships_its_patterns(grammar):
    grammar.replace(LIST, "    forms:", '    selectors: {"logic(op)": "redux.sync.{and,or}.b32"}\n    forms:')
    sums = next(family for family in read(grammar).read() if family.name == "sums")
    assert {form.selector for form in sums.forms} == {"", "logic<tag::and_>", "logic<tag::or_>"}


@pytest.mark.parametrize("indent", ["", "    "], ids=["of the file", "of the entry"])
def test_a_fault_marks_the_forms_that_it_matches(grammar, indent):
    fault = "{where: {op: or}, what: It is wrong., affects: {cuda: [12.9, 13.0], fixed: 13.10, gpus: [sm_90]}}"
    grammar.write(INSTRUCTION, grammar.read(INSTRUCTION) + indent + f"faults: [{fault}]\n")
    found = read(grammar).grammar
    assert [in_words(found.find(f"redux.sync.{op}.b32").form().faults) for op in ("and", "or")] == [
        "",
        "It is wrong. Seen with CUDA 12.9 and 13.0 on sm_90. CUDA 13.10 does not have it.",
    ]


@pytest.mark.parametrize(
    ("path", "old", "new", "rule", "line", "words"),
    [
        (INSTRUCTION, "op: [add, $logic]", "op: [add, $logik]", "unknown-name", 9, "`logic`"),
        (INSTRUCTION, "<prose.lanes>", "<prose.lane>", "unknown-name", 7, "`lanes`"),
        (INSTRUCTION, "{op: add, type", "{op: addd, type", "bad-value", 11, "`add`"),
        (INSTRUCTION, "{op: add, type", "{opp: add, type", "unused-axis", 11, "`op`"),
        (INSTRUCTION, "axes: {op", "axes: {spare: [a], op", "unused-axis", 9, "`spare`"),
        (INSTRUCTION, ', type: ["{u,s}32", b32]}', "}", "undeclared-axis", 8, "`type`"),
        (INSTRUCTION, "effects: state\n", "", "missing-key", 5, "`effects`"),
        (INSTRUCTION, '"{u,s}32"', '"u{1..9999}"', "limit", 9, "5,000"),
        (INSTRUCTION, "sync.<op>.<type>", "sync.<op>.u32", "duplicate-name", 6, "`type`"),
        (INSTRUCTION, "op: [add, $logic]", "op: [add, .min, $logic]", "bad-spelling", 9, "`.min`"),
        (INSTRUCTION, "instruction:", "instuction:", "missing-key", 1, "`instruction`"),
        (DEFINITIONS, "[and, or]", "[and, $logic]", "limit", 2, "nest"),
        (LIST, "add.{u32,s32}", "add.{u32,b32}", "unknown-form", 5, "Logic takes bits, and a sum a number."),
        (LIST, "add.{u32,s32}", "addd.u32", "unknown-form", 5, "`add`"),
    ],
)
def test_a_mistake_is_reported_where_it_stands(grammar, path, old, new, rule, line, words):
    grammar.replace(path, old, new)
    before = grammar.files()
    first = grammar.findings("gen")[0]
    assert (first["rule"], first["file"], first["line"]) == (rule, path, line)
    assert words in json.dumps(first)
    assert grammar.files() == before


def test_a_shared_name_is_given_once(grammar):
    grammar.write("catalog/shared/more.yaml", "format: 1\nlists: {logic: [xor]}\n")
    assert [each["rule"] for each in grammar.findings("check", "--no-probe")] == ["duplicate-key"]


def test_a_form_ships_in_one_family(grammar):
    grammar.write(LIST, grammar.read(LIST) + "  again: {forms: [redux.sync.add.u32]}\n")
    assert {each["rule"] for each in grammar.findings("check", "--no-probe")} == {"duplicate-name"}
