import pytest

from ptxgen.asm.pasted import pasted
from ptxgen.asm.ptx import Atom, Group
from ptxgen.asm.statement import Binding
from ptxrt.isa.spelling import same

LOAD = ("ld.shared::cta.v2.b32", (Group("{", (Atom("%0"), Atom("%1"))), Group("[", (Atom("%2", offset="8"),))))
TEXT = "ld.shared::cta.v2.b32 {%0, %1}, [%2 + 8];"
LLVM = TEXT.replace("%", "$")


def instructions(text):
    return [each for statement in pasted(text) for each in statement.program.instructions]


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
        f"tl.inline_asm_elementwise(constraints='=r,=r,r', is_pure=False, asm='{LLVM}', args=[p]),",
        f"    x = llvm.inline_asm(t, [p],  # it's a load\n        '{LLVM[:9]}' \"{LLVM[9:]}\", '=r,=r,r'",
        f"\u201c{TEXT}\u201d",
        f"```ptx\r\n{TEXT}\r\n```",
        TEXT.replace(".v2", " .v2").replace(" ", "\t\u00a0"),
        f"{{ .reg .b32 t<4>; $L__BB0_1: {TEXT} }}",
    ],
)
def test_wrappings_come_off(text):
    assert [(each.spelling, each.operands) for each in instructions(text)] == [LOAD]


def test_guards_negations_and_escaped_registers_are_kept():
    first, second = instructions('asm("{ .reg .pred go; @!go mov.u32 %0, %%tid.x;" "vote.all.pred %p1, !go; }");')
    assert (first.guard, first.operands) == (Atom("go", "!"), (Atom("%0"), Atom("%tid", suffix=".x")))
    assert second.operands == (Atom("%p1"), Atom("go", "!"))


def test_each_statement_keeps_its_place_and_its_operands():
    text = 'f(); asm volatile("a.b;" : "=&r"(x[i, j]) : [n] "n"(c ? d::e : /* no */ 1) : "memory"); asm("c.d;");'
    first, second = pasted(text)
    assert first.bindings == (Binding("=&r", "x[i, j]"), Binding("n", "c ? d::e :   1", "n"))
    assert (first.volatile, first.clobbers, second.volatile) == (True, ("memory",), False)
    assert text[second.start : second.end] == 'asm("c.d;");'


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
