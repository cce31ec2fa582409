"""A small entry beside the forms that it must give."""

import pytest

from entries import forms_of, read_text
from support import HARD_CASES


def test_the_hard_cases_give_293_forms(tmp_path):
    (family,) = read_text(tmp_path, HARD_CASES.read_text())
    forms = {form.name: form for form in family.forms}
    assert (len(forms), len(family.rejects)) == (293, 4)
    assert forms["ld_global_b8"].text == "ld.global.b8 $d, [$a];"
    assert forms["ld_acquire_gpu_global_L1_evict_last_L2_cache_hint_v4_b32"].signature == (
        "d: out b32 x 4, a: const global align 16, policy: b64"
    )
    assert forms["sreg_tid_y"].text == "mov.u32 $d, %tid.y;"
    assert forms["tcgen05_ld_sync_aligned_16x128b_x64_b32"].operands[0].count == 128
    assert forms["tanh_approx_f32"].place.line == 26


def test_lists_multiply_rows_add_and_ranges_are_lists(tmp_path):
    forms = forms_of(tmp_path, "op.<a>.<b>", variants="[{a: [x, y], b: [8..24 step 8, 64]}, {a: '', b: z}]")
    assert list(forms) == [f"op_{a}_{b}" for a in "xy" for b in (8, 16, 24, 64)] + ["op_z"]


def test_scalars_stay_text(tmp_path):
    assert list(forms_of(tmp_path, "op.<a>", variants="[{a: [8.10, no, 010, null]}]")) == [
        "op_8_10",
        "op_no",
        "op_010",
        "op_null",
    ]


def test_a_dot_stays_for_a_neighbour_that_is_not_empty(tmp_path):
    forms = forms_of(tmp_path, "op.<a><b>.t", variants="[{a: '', b: ['', y]}]")
    assert [form.spelling for form in forms.values()] == ["op.t", "op.y.t"]


@pytest.mark.parametrize(
    ("operands", "without"),
    [
        ("$x, $a, $b", "op $a, $b;"),
        ("$a, $x, $b", "op $a, $b;"),
        ("$a, $b, [$x]", "op $a, $b;"),
        ("$a|$x, $b", "op $a, $b;"),
        ("[$a, $x], $b", "op [$a], $b;"),
        ("$a, $b, !$x", "op $a, $b;"),
    ],
)
def test_an_absent_operand_takes_its_separator_along(tmp_path, operands, without):
    forms = forms_of(
        tmp_path, f"op.<on> {operands}", operands="{a: b32, b: b32, x: b32 if <on>}", variants="[{on: ['', on]}]"
    )
    assert forms["op"].text == without
    assert forms["op_on"].text == f"op.on {operands};"


def test_axes_share_a_table(tmp_path):
    (form,) = forms_of(
        tmp_path,
        "op.<a>.<b> $x",
        head="tables: {'a, b': {s: {n: 2}, t: {n: 3}}}",
        operands="{x: b32 x <(a.n + 1) * b.n - 4 / 2>}",
        variants="[{a: s, b: t}]",
    ).values()
    assert form.signature == "x: b32 x 7"


def test_alignment_follows_an_immediate(tmp_path):
    (form,) = forms_of(tmp_path, "op [$p], $n", operands="{p: shared align $n, n: imm 4|8}").values()
    assert form.operands[0].kind.align == "n"


def test_a_guarded_form_keeps_its_old_result(tmp_path):
    forms = forms_of(
        tmp_path, "op.<t> $d", operands="{d: out b32}", variants="[{t: [a, b]}]", guarded="[{t: b}]", suffix="x"
    )
    assert list(forms) == ["op_a_x", "op_b_x", "op_b_x_guarded"]
    assert forms["op_b_x_guarded"].signature == "d: inout b32, guard: pred"
    assert forms["op_b_x_guarded"].text == "@$guard op.b $d;"


def test_comments_and_layout_do_not_change_a_form(tmp_path):
    (one,) = forms_of(tmp_path, "op", body='".reg .b32 t<4>;\\nop t0;"').values()
    (two,) = forms_of(tmp_path, "op", body='".reg  .b32 t<4>; // $x\\n\\n  op t0; /* y */"', doc="Other.").values()
    assert one.ptx_hash == two.ptx_hash
    assert one.text == ".reg .b32 t<4>;\nop t0;"
