"""Numba kernels with known results. Each is compiled everywhere, and run where there is a GPU."""

import numpy as np
import pytest
from numba import cuda, typeof

import with_numba
from ptxlib import numba as ptx

pytestmark = pytest.mark.filterwarnings("ignore:.*(Grid size|Host array)")

ALL = 0xFFFFFFFF
TABLE = np.array([11, 22, 33, 44], np.uint32)
NAN = 0x7FC12345
XOR3 = 0x96


def tile_product(a, b, c, d, elected):
    """d = a @ b.T + c. `a` reaches shared memory through registers, and `b` by a bulk copy from one elected lane."""
    a_tile = cuda.shared.array((16, 16), np.float16, alignment=16)
    b_tile = cuda.shared.array((8, 16), np.float16, alignment=16)
    barriers = cuda.shared.array(2, np.uint64)
    lane, barrier = ptx.sreg_laneid(), ptx.addr(barriers, 1)
    leader, chosen = ptx.elect_sync(ALL)
    if chosen:
        ptx.mbarrier_init_shared_cta_b64(barrier, 33)
        ptx.fence_proxy_async()
        ptx.mbarrier_arrive_expect_tx_shared_cta_b64_sink(barrier, 256)
        ptx.cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes(b_tile, b, 256, barrier)
    cuda.syncwarp()
    policy = ptx.createpolicy_fractional_L2_evict_first_b64_fraction(1.0)
    words = ptx.ld_global_nc_L1_no_allocate_L2_cache_hint_v4_b32(ptx.addr(a) + 16 * lane, policy)
    ptx.st_shared_v4_b32(ptx.addr(a_tile, lane // 2, 8 * (lane % 2)), words)
    ptx.mbarrier_arrive_shared_cta_b64_sink(barrier)
    done = False
    for _ in range(1000):
        done = done or ptx.mbarrier_try_wait_parity_shared_cta_b64(barrier, 0)
    row, column = lane // 4, 2 * (lane % 4)
    a_part = ptx.ldmatrix_sync_aligned_m8n8_x4_shared_b16(ptx.addr(a_tile, lane % 16, 8 * (lane // 16)))
    b_part = ptx.ld_shared_b32(ptx.addr(b_tile, row, column)), ptx.ld_shared_b32(ptx.addr(b_tile[row], column + 8))
    upper = ptx.bitcast(ptx.ld_global_L1_evict_first_v2_b32(ptx.addr(c, row, column)), np.float32, 2)
    lower = ptx.bitcast(ptx.ld_global_L1_evict_last_v2_b32(ptx.addr(c, (row + 8, column))), np.float32, 2)
    d_part = ptx.mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(a_part, b_part, upper + lower)
    ptx.st_global_L1_no_allocate_v2_b32(ptx.addr(d, row, column), d_part[:2])
    ptx.st_global_L1_evict_first_L2_cache_hint_v2_b32(ptx.addr(d, row + 8, column), d_part[2:], policy)
    elected[lane, 0], elected[lane, 1], elected[lane, 2] = leader, chosen, done


def tile_arguments():
    generator = np.random.default_rng(5)
    a, b = (generator.integers(-40, 40, shape).astype(np.float16) for shape in ((16, 16), (8, 16)))
    c = np.arange(128, dtype=np.float32).reshape(16, 8) / 4
    return a, b, c, np.zeros_like(c), np.zeros((32, 3), np.int32)


def operand_kinds(floats, halves, words, out):
    big, minus_two = words[0] + (7 << 40), np.int8(words[1] - 4)
    out[0] = ptx.lop3_b32(big, words[1], c=words[2], lut=XOR3)
    out[1], out[2] = ptx.mov_b32(floats[0]), ptx.mov_b32(floats[1])
    out[3] = ptx.bitcast(ptx.copysign_f32(-0.0, 2.5), np.uint32)
    out[4], out[5] = ptx.add_cc_u32(ALL, words[2])
    out[6] = ptx.mul_wide_s32(minus_two, words[2])
    out[7] = ptx.cvt_rni_s8_f32(floats[2])
    out[8] = ptx.mov_b32_pack4(words[0], minus_two, 0x133, words[2])
    out[9], out[10] = ptx.mov_b128_unpack(ptx.mov_b128_pack4(words[0], words[1], words[2], words[3]))
    out[11] = ptx.selp_b32(1, 2, big - words[0]) + 10 * ptx.selp_b32(1, 2, ptx.setp_lt_f32(0.0, floats[2]))
    out[12] = ptx.bitcast(ptx.add_f16(halves[0], halves[1]), np.float16) * np.float32(4)
    pair = ptx.bitcast((halves[0], halves[1]), np.uint32)
    halves[2], halves[3] = ptx.bitcast(ptx.fma_rn_f16x2(pair, pair, pair), np.float16, 2)
    out[13] = ptx.ld_global_b32_guarded(floats[2], words, False)
    out[14] = ptx.ld_global_b32_guarded(99, ptx.addr(words, 3) - 4, True)
    out[15] = ptx.add_f64(floats[2], 1000.25) * 4
    out[16] = ptx.fence_registers(ptx.zeros(3, np.int32) + (big,))[3]  # noqa: RUF005
    ptx.st_global_b128(ptx.addr(out, 18), (minus_two, big))


def kinds_arguments():
    floats = np.array([NAN, 0x80000000, 0xC2C80000], np.uint32).view(np.float32)
    return floats, np.array([1.5, 2.25, 0, 0], np.float16), np.array([1, 2, 4, 8], np.uint32), np.zeros(20, np.int64)


def spaces(words, out):
    shared, local = cuda.shared.array(8, np.uint32), cuda.local.array(4, np.uint32)
    constant = cuda.const.array_like(TABLE)
    for i in range(4):
        shared[i], local[i] = 100 + i, 200 + i
    at = words[0]
    out[0], out[1] = ptx.ld_local_b32(ptx.addr(local, at)), ptx.ld_const_b32(ptx.addr(constant, at))
    out[2], out[3] = ptx.ld_b32(ptx.addr(shared, at)), ptx.ld_b32(ptx.addr(local, 2))
    out[4] = ptx.ld_shared_b32(ptx.shared_addr(ptx.addr(shared).bits() + 12))
    out[5] = ptx.ld_global_b32(ptx.global_addr(ptx.addr(words).bits() + 8))
    out[6] = ptx.ld_shared_cluster_b32(ptx.mapa_shared_cluster_u32(shared, 0) + 8)
    out[7] = ptx.ld_shared_b32(ptx.generic_addr(ptx.addr(shared, 1)))
    out[8] = ptx.isspacep_global(words) + 2 * ptx.isspacep_global(shared)
    place = ptx.addr(shared[1:])
    for _ in range(words[1]):
        out[9] += ptx.ld_shared_b32(place)
        place += 4
    out[10] = ptx.ld_b32(ptx.addr(constant, 3))


def spaces_arguments():
    return np.array([1, 3, 77], np.uint32), np.zeros(11, np.int64)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernel", "arguments"),
    [(tile_product, tile_arguments), (operand_kinds, kinds_arguments), (spaces, spaces_arguments)],
)
def test_the_kernels_compile_inlined(kernel, arguments):
    assert "call" not in with_numba.assembled(kernel, tuple(map(typeof, arguments()))).split()


@pytest.mark.gpu
def test_a_tile_through_global_and_shared_memory_and_the_tensor_cores():
    a, b, c, d, elected = tile_arguments()
    cuda.jit(tile_product)[1, 32](a, b, c, d, elected)
    np.testing.assert_array_equal(d, a.astype(np.float32) @ b.astype(np.float32).T + c)
    [[leader]] = elected[:, 1].nonzero()
    assert set(elected[:, 0]) == {leader}
    assert elected[:, 2].all()


@pytest.mark.gpu
def test_each_kind_of_operand():
    floats, halves, words, out = kinds_arguments()
    cuda.jit(operand_kinds)[1, 1](floats, halves, words, out)
    big = 1 + (7 << 40)
    assert out[:9].tolist() == [7, NAN, 0x80000000, 0xC0200000, 3, 1, -8, -100, 0x0433FE01]
    assert out[9:].tolist() == [1 + (2 << 32), 4 + (8 << 32), 21, 15, -100, 4, 3601, big, 0, -2, big]
    assert halves[2:].tolist() == [3.75, 7.3125]


@pytest.mark.gpu
def test_each_memory_space():
    words, out = spaces_arguments()
    cuda.jit(spaces)[1, 1](words, out)
    assert out.tolist() == [201, 22, 101, 202, 103, 77, 102, 101, 1, 101 + 102 + 103, 44]


@pytest.mark.gpu
def test_a_device_function_takes_arrays_addresses_and_immediates():
    @cuda.jit(device=True)
    def mixed(array, address, lut):
        return ptx.lop3_b32(ptx.ld_shared_b32(ptx.addr(array, 1)), ptx.ld_shared_b32(address), 0x100, lut)

    @cuda.jit
    def kernel(out):
        shared = cuda.shared.array(3, np.uint32)
        shared[1], shared[2] = 0x3, 0x12
        out[0] = mixed(shared, ptx.addr(shared, 2), XOR3)

    kernel[1, 1](out := np.zeros(1, np.uint32))
    assert out[0] == 0x111


@pytest.mark.gpu
def test_a_launch_is_checked_for_its_device_and_its_arrays():
    @cuda.jit
    def wrong_space(out):
        out[0] = ptx.ld_shared_b32(ptx.addr(out, 1))

    with pytest.raises(Exception, match=r"ld_shared_b32: operand `addr: .*` needs a shared address, not a global"):
        wrong_space[1, 1](np.zeros(2, np.uint32))

    on_hopper = cuda.get_current_device().compute_capability == (9, 0)
    lacking = ptx.tcgen05_fence_before_thread_sync if on_hopper else ptx.wgmma_fence_sync_aligned
    with pytest.raises(Exception, match=f"{lacking.__name__} is not available on sm_"):
        cuda.jit(lambda: lacking())[1, 128]()
    if on_hopper:
        cuda.jit(lambda: ptx.wgmma_fence_sync_aligned())[1, 128]()
        cuda.synchronize()
