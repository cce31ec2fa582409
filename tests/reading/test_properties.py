"""Seeded property tests of expansion and naming, and of the reader on mutated families."""

import json
import re
from math import prod

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from entries import forms_of, read_text
from ptxgen.findings import FindingsError
from ptxrt.emit.stub import stub
from ptxrt.isa.operands import parse_signature
from ptxrt.isa.spelling import name_of
from support import HARD_CASES

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
word = st.from_regex(r"[a-z][a-z0-9]{0,4}", fullmatch=True)

SOURCE = HARD_CASES.read_text().replace("8..256", "8..16").replace(", b16, b32, b64, b128, v2.b32, v4.b32,", ",")
TOKENS = re.split(r"(\W)", re.sub(r"(?m)^ *#.*\n", "", SOURCE))
NOISE = [
    *"<>${}[]:,|&*!%#\"'\\\t\n-. @",
    "",
    "if",
    "x",
    "0",
    "-1",
    "9" * 30,
    "é",
    "²",
    "<<",
    "..",
    "out",
    "guarded: yes\n",
]


@pytest.mark.slow
@settings(seeded, max_examples=40)
@given(st.lists(st.lists(word, min_size=1, max_size=3, unique=True), min_size=1, max_size=4))
def test_a_row_gives_its_whole_product_once(tmp_path, columns):
    row = {f"a{index}": values for index, values in enumerate(columns)}
    forms = forms_of(tmp_path, "op." + ".".join(f"<{axis}>" for axis in row), variants=json.dumps([row]))
    assert len(forms) == prod(map(len, columns))
    for form in forms.values():
        assert all(part in values for part, values in zip(form.spelling.split(".")[1:], columns, strict=True))


@seeded
@given(word, st.lists(st.tuples(st.sampled_from([".", "::"]), word)), st.just("") | word)
def test_a_name_is_the_words_of_its_spelling(opcode, qualifiers, suffix):
    name = name_of(opcode + "".join(a + b for a, b in qualifiers), suffix)
    assert name.split("_") == [opcode, *(b for _, b in qualifiers), *filter(None, [suffix])]
    assert name.isidentifier() and name_of(name) == name


@pytest.mark.slow
@settings(seeded, max_examples=150)
@given(
    st.lists(st.tuples(st.integers(0, len(TOKENS) - 1), st.sampled_from(NOISE + TOKENS[::7])), min_size=1, max_size=3)
)
def test_a_mutated_family_gives_findings_or_forms(tmp_path, edits):
    tokens = TOKENS.copy()
    for position, replacement in edits:
        tokens[position] = replacement
    try:
        (family,) = read_text(tmp_path, "".join(tokens))
    except FindingsError as error:
        assert error.findings and all(finding.place.line >= 1 and finding.message for finding in error.findings)
    else:
        for form in family.forms:
            assert ", ".join(map(str, parse_signature(form.signature))) == form.signature
            assert f" {form.name}(" in stub(form)
