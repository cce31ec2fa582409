"""The reader, the rules and the rewriter against every shipped stub, and against ptxas."""

from random import Random

import pytest

from ptxgen.asm.matching import Verdict, match
from ptxgen.asm.spellings import Spellings
from ptxgen.asm.statement import Binding, Language, Statement
from ptxgen.asm.translating import translate
from ptxgen.asm.values import NoCallError
from ptxlib import library
from ptxrt.emit.stub import stub
from ptxrt.isa import combinations
from ptxrt.isa.lowering import USE, uses
from ptxrt.isa.operands import Immediate, Register
from ptxrt.probing.ptxas import header, run
from ptxrt.toolkit import find

pytestmark = pytest.mark.slow


def sample():
    return list({(form.entry, form.signature.count(","), form.guarded): form for form in library.forms()}.values())


def test_no_stub_has_an_error_or_a_warning_but_a_known_fault(tree):
    findings = tree.scan("\n".join(stub(form) for form in sample()))
    assert {each["rule"] for each in findings if each["severity"] != "note"} <= {"known-miscompile"}


def test_the_asm_of_a_stub_is_matched_to_its_own_form():
    spellings, wrong, tried = Spellings(library), [], 0
    for form in sample():
        asm = form.asm("$")
        has_plain_operands = all(getattr(each.kind, "bits", 32) in (1, 16, 32, 64) for each in form.operands)
        # A carry as an operand, and a kernel's parameter, are no part of any statement that people write.
        if not has_plain_operands or "imm f32" in form.signature or form.family == "carry" or "in_param" in form.text:
            continue
        outputs = [Binding(f"{'+' if s.operand.direction == 'inout' else '='}{s.constraint}") for s in asm.outputs]
        bindings = (*outputs, *(Binding(slot.constraint, "x") for slot in asm.inputs))
        statement = Statement(Language.LLVM, "\n".join(asm.lines), bindings=bindings, volatile=asm.volatile)
        try:
            called = [each.own for each in translate(match(statement, [spellings])).choices.values()]
        except NoCallError as why:
            called = [why]
        tried += 1
        if [(getattr(each, "text", each), getattr(each, "effects", "")) for each in called] != [
            (form.text, form.effects)
        ]:
            wrong.append((form.name, [getattr(each, "name", str(each)) for each in called]))
    assert tried > 400 and wrong == []


def with_one_width(form, changed, bits):
    """The form as a statement in which one operand has registers of this width, and as PTX."""
    names, declared = {}, []
    for operand in form.operands:
        if isinstance(operand.kind, Immediate):
            names[operand.name] = str(operand.kind.samples[0])
            continue
        width = bits if operand is changed else operand.kind.bits
        lanes = [f"{operand.name}_{lane}" for lane in range(operand.count or 1)]
        declared.append(f".reg .{'pred' if width == 1 else f'b{width}'} {', '.join(lanes)};")
        names |= uses(operand, lanes)
    text = f"{{ {' '.join(declared)} {USE.sub(lambda found: names[found[1]], form.text)} }}"
    return Statement(Language.CPP, text, bindings=())


def test_a_register_of_another_width_is_refused_only_where_ptxas_refuses_it():
    spellings, statements = Spellings(library), []
    for syntax in (each for each in library.grammar.all_entries() if "body" not in each.spec):
        random = Random(1)
        for form in {syntax.maker.form(combinations.draw(syntax, random)) for _ in range(3)}:
            registers = [each for each in form.operands if isinstance(each.kind, Register)]
            statements += [with_one_width(form, each, bits) for each in registers for bits in (16, 32, 64)]
    refused = [each for each in statements if match(each, [spellings]).outcomes[0].verdict is Verdict.MISFIT]
    assert len(refused) > 3000
    for target in ("sm_90a", "sm_100a", "sm_107a", "sm_120a"):
        lines = [*header(target, library.toolkit.ptx_versions[-1]), ".entry k() {"]
        answer = run(find("ptxas"), "\n".join([*lines, *(e.template for e in refused), "}"]), target, parse_only=True)
        assert [each.template for at, each in enumerate(refused, len(lines) + 1) if at not in answer.errors] == []
