"""Forms with effects in Triton, which may hold an element in several threads."""

import re
import traceback

import numpy as np
import pytest
import triton
import triton.language as tl

import ptxlib
import with_triton
from frontend_support import module_from
from ptxlib.typed import triton as ptx
from ptxrt.frontends.offers import must_run_once

pytestmark = pytest.mark.filterwarnings("ignore:TRITON_DEFAULT_FP_FUSION")

PRELUDE = """import triton
import triton.language as tl
from ptxlib.typed import triton as ptx

@triton.jit
def kernel(p, n):
    i = tl.arange(0, 32)
    {}
"""


@pytest.fixture
def compiled(tmp_path):
    def compile_(line, **options):
        kernel = module_from(tmp_path / "kernel.py", PRELUDE.format(line)).kernel
        return with_triton.assembled(kernel, {"p": "*u32", "n": "i32"}, **options)

    return compile_


@pytest.mark.parametrize(
    ("name", "once"),
    [
        *((name, False) for name in ("sreg_tid_x", "sreg_clock", "nanosleep_u32", "griddepcontrol_wait", "bar_sync")),
        *((name, False) for name in ("fence_acq_rel_sys", "fence_proxy_tensormap_generic_acquire_sys")),
        *((name, False) for name in ("ld_global_b32", "ld_acquire_gpu_global_b32")),
        ("multimem_ld_reduce_global_add_f32", False),
        *((name, True) for name in ("red_global_add_u32", "atom_global_cas_b32", "multimem_red_global_add_f32")),
        *((name, True) for name in ("atom_acquire_sys_global_cas_b32_loop", "ld_acquire_gpu_global_s32_until_ge")),
        *((name, True) for name in ("st_global_v4_b32", "multimem_st_global_f32", "st_release_sys_global_b32")),
    ],
)
def test_which_forms_must_run_once(name, once):
    assert must_run_once(ptxlib.library.form(name)) == once
    assert hasattr(ptx, name)


def test_a_harmless_form_is_its_instruction_alone(compiled):
    text = compiled("tl.store(p + i, ptx.ld_global_cg_b32(p + 32 + i))")
    assert re.search(r"begin inline asm\s*(\.loc\s.*\s*)?ld\.global\.cg\.b32 [^;]*;\s*// end inline asm", text)
    assert "bar.sync" not in text


def test_the_turns_of_an_unrolled_loop_share_the_memory_for_their_results(compiled):
    text = compiled("for k in range(8):\n        tl.store(p + 32 + i, ptx.atom_global_add_u32(p + i, 1))")
    assert text.count("atom.global") > text.count(".b8 _results") == 1


@triton.jit
def bump(p):
    ptx.red_global_add_u32(p, 1)


@triton.jit
def bump_twice(p, n, SPECIALIZE: tl.constexpr):
    bump(p)
    for _ in tl.range(n, warp_specialize=SPECIALIZE):
        bump(p)


def test_a_function_that_was_traced_before_a_specialized_loop_is_refused_too():
    signature = {"p": "*u32", "n": "i32", "SPECIALIZE": "constexpr"}
    assert "red.global" in with_triton.assembled(bump_twice, signature, constants={"SPECIALIZE": False})
    with pytest.raises(triton.CompilationError) as caught:
        with_triton.assembled(bump_twice, signature, constants={"SPECIALIZE": True})
    assert "in a kernel with `warp_specialize`" in "".join(traceback.format_exception(caught.value))


def test_an_invariant_load_stays_in_a_loop_that_may_not_run(compiled):
    text = compiled("for k in range(n):\n        tl.store(p + k, ptx.ld_global_nc_b32_invariant(p))")
    assert text.index(" bra") < text.index("ld.global.nc")


@pytest.mark.parametrize(
    ("line", "barriers"),
    [
        ("ptx.red_global_add_u32(p + i, 1)", 0),
        ("ptx.atom_acquire_gpu_global_cas_b32_loop(p, 0, 1)", 1),
        ("tl.store(p + i, ptx.atom_global_add_u32(p + i, 1))", 2),
    ],
)
def test_all_threads_wait_for_a_result_or_a_spin_and_for_nothing_else(compiled, line, barriers):
    assert compiled(line).count("bar.sync") == barriers


@pytest.mark.parametrize(
    ("line", "options", "message"),
    [
        ("ptx.bar_red_popc_u32(0, i > 3)", {}, "bar_red_popc_u32 takes scalars: the whole cta calls it once"),
        ("ptx.red_global_add_u32(p + i, 1)", {"num_ctas": 2}, "can't be arranged with `num_ctas` above 1"),
        (
            "for k in tl.range(n, warp_specialize=True):\n        ptx.red_global_add_u32(p, k)",
            {},
            "can't be arranged in a kernel with `warp_specialize`",
        ),
        ("ptx.atom_global_add_u32(p + tl.arange(0, 16384), 1)", {}, "65536 bytes of shared memory, and the limit is"),
        ("ptx.ld_global_b32(n)", {}, "needs a global address, not a tensor of int32"),
        ("ptx.red_global_add_f32(p + i, 1.0)", {}, "needs memory that holds float32, not uint32"),
    ],
)
def test_what_cannot_be_right_is_refused(compiled, line, options, message):
    with pytest.raises(triton.CompilationError, match=message):
        compiled(line, **options)


@triton.jit
def count_each(counts, olds, totals, ROWS: tl.constexpr, COLUMNS: tl.constexpr, turns):
    """The same updates in the layouts of a wide load, of sums along each axis, and of a scalar."""
    rows, columns = tl.arange(0, ROWS), tl.arange(0, COLUMNS)
    cells = rows[:, None] * COLUMNS + columns[None, :]
    for _ in range(turns):
        ones = tl.load(totals + cells) * 0 + 1
        old = ptx.atom_global_add_u32(counts + cells, ones)
        tl.store(olds + cells, old)
        # The transpose wants the result in a second layout.
        tl.store(olds + ROWS * COLUMNS + columns[:, None] * ROWS + rows[None, :], tl.trans(old))
        rest = counts + ROWS * COLUMNS
        ptx.red_global_add_u32(rest + rows, tl.sum(ones, 1))
        ptx.red_global_add_u32_guarded(rest + ROWS + columns, tl.sum(ones, 0), columns % 2 == 0)
        ticket = ptx.atom_global_add_u32(rest + ROWS + COLUMNS, 5)
        tl.store(olds + 2 * ROWS * COLUMNS + tl.arange(0, 256), ticket)


@triton.jit
def count_products(counts, a):
    i = tl.arange(0, 16)
    cells = i[:, None] * 16 + i[None, :]
    x = tl.load(a + cells)
    ptx.red_global_add_f32(counts + cells, tl.dot(x, x))


@triton.jit
def take_turns(lock, cells):
    """Every thread is inside the lock, though one alone takes it."""
    i = tl.arange(0, 256)
    ptx.atom_acquire_gpu_global_cas_b32_loop(lock, 0, 1)
    ptx.st_global_b32(cells + i, ptx.ld_global_cg_b32(cells + i) + 1)
    tl.debug_barrier()
    ptx.st_release_gpu_global_b32(lock, 0)


@triton.jit
def add_in_place(cells, turns):
    at = cells + tl.arange(0, 32)
    for _ in range(turns):
        ptx.st_global_b32(at, ptx.ld_global_cg_b32(at) + 1)


@pytest.mark.gpu
def test_no_late_copy_of_a_store_undoes_a_newer_one():
    torch = pytest.importorskip("torch")
    cells = torch.zeros(32, dtype=torch.int32, device="cuda")
    add_in_place[(1,)](cells, 1000, num_warps=8)
    assert cells.tolist() == [1000] * 32


@pytest.mark.slow
def test_the_counter_of_registers_stays_out_of_memory():
    signature = dict.fromkeys(("counts", "olds", "totals"), "*u32") | {"turns": "i32"}
    constants = {"ROWS": 16, "COLUMNS": 64}
    opcodes = with_triton.opcodes(count_each, signature | dict.fromkeys(constants, "constexpr"), constants=constants)
    assert "ATOMG" in opcodes and not {"LDL", "STL"} & set(opcodes)


@pytest.mark.gpu
@pytest.mark.parametrize("warps", [1, 4, 8])
@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 32), (2, 4), (64, 2), (8, 16), (4, 256), (32, 128)])
def test_each_element_is_updated_once(rows, columns, warps):
    torch = pytest.importorskip("torch")
    size, turns = rows * columns, 3
    start = np.arange(size, dtype=np.uint32) * 7
    counts = torch.from_numpy(np.concatenate([start, np.zeros(rows + columns + 1, np.uint32)])).cuda()
    olds, totals = (torch.from_numpy(np.zeros(length, np.uint32)).cuda() for length in (2 * size + 256, size))
    count_each[(1,)](counts, olds, totals, rows, columns, turns, num_warps=warps)
    along = np.where(np.arange(columns) % 2, 0, turns * rows)
    assert counts.cpu().numpy().tolist() == [*(start + turns), *[turns * columns] * rows, *along, 5 * turns]
    last = start + turns - 1
    assert olds.cpu().numpy().tolist() == [*last, *last.reshape(rows, columns).T.ravel(), *[5 * (turns - 1)] * 256]


@pytest.mark.gpu
def test_each_element_of_a_product_is_added_once():
    torch = pytest.importorskip("torch")
    a, counts = torch.randint(-3, 4, (16, 16), device="cuda").half(), torch.zeros((16, 16), device="cuda")
    count_products[(1,)](counts, a, num_warps=8)
    assert torch.equal(counts, a.float() @ a.float())


@pytest.mark.gpu
def test_a_lock_holds_the_whole_program():
    torch = pytest.importorskip("torch")
    lock, cells = (torch.zeros(length, dtype=torch.int32, device="cuda") for length in (1, 256))
    take_turns[(500,)](lock, cells)
    assert cells.tolist() == [500] * 256 and lock.item() == 0
