import random

import pytest

from ptxgen.lookup.pasted import Statement, pasted
from ptxgen.lookup.search import look_up
from ptxlib import library
from ptxrt.isa.spelling import same

LOAD = Statement("ld.shared::cta.v2.b32", ("{%0,%1}", "[%2+8]"))
TEXT = "ld.shared::cta.v2.b32 {%0, %1}, [%2 + 8];"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.rstrip(";"),
        f"  {TEXT}  // a comment; with.more",
        f"`{TEXT}`",
        f"'{TEXT}'",
        f'"{TEXT}\\n\\t"',
        f'"{TEXT}',
        f'{TEXT}\\n" : "=r"(a), "=r"(b) : "r"(p));',
        f'asm volatile("{TEXT}" : "=r"(a), "=r"(b) : "r"(p) : "memory");',
        f'if (x) __asm__ __volatile__ ( /* "no" */ "{{\\n" // "no"\n "L%=: {TEXT}\\n" "}}" :: "r"(p));',
        'asm("ld.shared::cta" ".v2.b32 " \\\n "{%0, %1},\\n" "[%2+8];" : "=r"(a));',
        f'asm(R"ptx({TEXT})ptx" : "=r"(a));',
        f'tl.inline_asm_elementwise(asm="""{TEXT}""", constraints="=r,r")',
        f"{{ .reg .b32 t<4>; $L__BB0_1: {TEXT} }}",
    ],
)
def test_wrappings_come_off(text):
    assert pasted(text) == [LOAD]


def test_guards_predicates_and_escaped_registers():
    first, second = pasted('asm("{ .reg .pred go; @!go mov.u32 %0, %%tid.x;" "vote.all.pred %p1, !go; }");')
    assert first == Statement("mov.u32", ("%0", "%tid.x"), guarded=True)
    assert second.predicates == {"%p1", "!go"}


def test_each_asm_statement_is_read():
    assert [each.spelling for each in pasted('asm("a.b;" : "=r"(x)); asm("c.d;");')] == ["a.b", "c.d"]


@pytest.mark.parametrize(
    ("one", "other", "equal"),
    [
        ("op.a.b.f32", "op.f32.b.a", True),
        ("op.f16.f32", "op.f32.f16", False),
        ("op.e4m3x2.f16x2", "op.f16x2.e4m3x2", False),
        ("op.shared::cta.global", "op.global.shared::cta", False),
        ("op.row.col", "op.col.row", False),
        ("op.a", "a.op", False),
        ("op.a.a", "op.a", False),
        ("op.usual.a", "op.a", True),
        ("op.a", "op.usual.a", True),
        ("short.a", "op.a.long", True),
    ],
)
def test_what_makes_two_spellings_one(one, other, equal):
    assert same(one, other, '{"usual": "", "short": "op.long"}') == equal


PIECES = ['"', "\\", "asm", "(", ";", ",", "{", "}", "[", "]", "@", "%", ":", ".", " ", "|", "_", "\udc80", "09", "/*"]


@pytest.mark.slow
def test_any_text_gets_answers_about_what_it_holds():
    choices = random.Random(0).choices
    for length in range(600):
        text = "".join(choices([*PIECES, "lop3.b32 ", "%tid.x", "elect.sync "], k=length % 15))
        for answer in look_up([library], text):
            assert answer.statement.spelling.strip("%")[0] in text
