"""Tells PTX from the asm of CPUs and AMD GPUs, also where it is misspelt."""

import re

from ptxgen.asm.matching import Matched, Outcome
from ptxgen.asm.ptx import HOLE, Directive
from ptxgen.asm.statement import BITS, CONSTANTS, Language, Statement
from ptxrt.isa.grammar import first_word

# The registers and operand marks of x86, Arm, RISC-V and AMD GPUs, and the mnemonics of the last.
_FOREIGN = re.compile(
    r"%%?[re]?(?:[abcd]x|[sd]i|[sb]p)\b|%%?[xyz]mm[0-9]|#-?[0-9]|[0-9]\(%|\b(?:v|s|ds|buffer|global|flat)_\w+_\w|\bs_\w+;?$"
)
_ARM_REGISTER = re.compile(r"[qds][0-9]{1,2}\b")
_PTX_QUALIFIER = re.compile(r"\.(?:[bsuf][0-9]{1,3}(?:x2)?|bf16|pred|global|shared|sync|aligned|\w+::\w+)\b")


def may_be_ptx(statement: Statement) -> bool:
    """What can be told without the grammar."""
    letters = {each.letter for each in statement.bindings or () if each.tied_to is None}
    if statement.language is Language.CPP and not letters <= {*BITS, *CONSTANTS, "C"}:
        return False
    if any(each.strip(HOLE) not in ("memory", "cc", "") for each in statement.clobbers):
        return False
    return bool(statement.template.strip())


def _looks_like_ptx(outcome: Outcome, declared: bool) -> bool:
    instruction = outcome.instruction
    if outcome.spelled.candidates and (instruction.qualifiers or instruction.finished):
        return bool(instruction.qualifiers) or not instruction.operands or outcome.fit is not None
    operands = instruction.text.partition(" ")[2]
    if _FOREIGN.search(instruction.text) or (_ARM_REGISTER.match(operands) and not declared):
        return False
    if not instruction.finished and HOLE not in instruction.text:
        return False
    known_opcode = bool(outcome.spellings.library.grammar.entries(first_word(instruction.opcode)))
    long_qualifier = any(len(each) > 3 or HOLE in each for each in instruction.qualifiers)
    return bool(_PTX_QUALIFIER.search(instruction.text)) or (known_opcode and (long_qualifier or HOLE in operands))


def is_ptx(matched: Matched) -> bool:
    program = matched.statement.program
    if any(isinstance(item, Directive) and item.registers for item in program.items):
        return True
    return any(_looks_like_ptx(outcome, bool(program.registers)) for outcome in matched.outcomes)
