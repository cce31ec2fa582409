"""Rules that a compiler would not enforce, held on the text of every shipped stub."""

import re

import pytest

import ptxlib
from ptxrt.emit.stub import stub
from ptxrt.isa.operands import Address
from support import ROOT


@pytest.fixture(scope="module")
def shipped():
    headers = ROOT / "generated/include/ptxlib"
    texts = {name: (headers / f"{name}.cuh").read_text() for name in ptxlib.library.family_names}
    stubs = [(form, stub(form)) for form in ptxlib.library.forms()]
    assert all(text in texts[form.family] for form, text in stubs)
    return stubs


def test_effects_decide_volatile_and_the_clobber(shipped):
    expected = {"pure": (False, False), "invariant": (False, False), "state": (True, False)}
    for form, text in shipped:
        assert ("asm volatile(" in text, '"memory"' in text) == expected.get(form.effects, (True, True)), form.name


def test_waits_fences_and_barriers_clobber_memory(shipped):
    waits = [form for form, _ in shipped if re.search(r"wait|fence|^membar|^bar(rier)?\.|acquire|release", form.ptx)]
    assert len(waits) > 500
    assert [form.name for form in waits if form.effects not in ("read", "write", "read_write")] == []


def test_loads_and_stores_are_not_collectives_and_state_their_alignment(shipped):
    for form in (form for form, _ in shipped if re.match(r"(ld|st)\.global", form.ptx)):
        (address,) = (operand.kind for operand in form.operands if isinstance(operand.kind, Address))
        lanes, bits = re.search(r"(?:\.v(\d))?\.[bs](\d+)$", form.ptx).groups()
        assert (form.converges, address.align) == ("", int(lanes or 1) * int(bits) // 8), form.name


def test_results_of_a_body_of_several_instructions_are_early_clobber(shipped):
    several = [text for form, text in shipped if form.text.count(";") > 1]
    assert any('"=&r"' in text for text in several)
    assert not any(re.search(r'"[=+][hrlfd]"\(', text) for text in several)


def test_the_carry_never_crosses_a_stub(shipped):
    readers = [form for form, _ in shipped if re.search(r"\b(addc|subc|madc)\.", form.text)]
    assert readers
    for form in readers:
        assert ".cc." in re.split(r"\b(?:addc|subc|madc)\.", form.text)[0], form.name


def test_docs_name_the_hazards(shipped):
    for form, _ in shipped:
        if re.match(r"ld\.acquire|mbarrier\.(try|test)_wait", form.ptx):
            assert "__restrict__" in form.doc, form.name
        if re.match(r"wgmma\.mma_async|tcgen05\.ld", form.ptx):
            assert "wait" in form.doc and "fence_registers" in form.doc, form.name


def test_headers_and_outputs_keep_to_their_budgets(shipped):
    assert max(path.stat().st_size for path in ROOT.glob("generated/include/**/*.cuh")) < 400_000
    folders = ("generated", "abi_ledger", "probes/evidence")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*") if "__pycache__" not in path.parts]
    assert sum(path.stat().st_size for path in paths if path.is_file()) / len(shipped) < 3150
