"""Sums 32 integers across a warp in CuTe DSL. It compiles the kernel and checks its PTX, which needs no GPU."""

import tempfile

import cutlass
from cutlass import cute
from cutlass.cute.runtime import make_fake_compact_tensor

from ptxlib.typed import cute as ptx


@cute.kernel
def warp_sum(values: cute.Tensor, total: cute.Tensor):
    value = ptx.ld_global_L1_evict_first_b32(ptx.addr(values, ptx.sreg_laneid()))
    value = ptx.redux_sync_add_u32(value, 0xFFFFFFFF)
    if ptx.elect_sync_sink(0xFFFFFFFF):
        ptx.st_global_b32(total, value)


@cute.jit
def launch(values: cute.Tensor, total: cute.Tensor):
    warp_sum(values, total).launch(grid=(1, 1, 1), block=(32, 1, 1))


def main():
    values, total = (make_fake_compact_tensor(cutlass.Uint32, (size,)) for size in (32, 1))
    with tempfile.TemporaryDirectory() as folder:
        text = cute.compile(launch, values, total, options=f"--gpu-arch sm_90a --keep-ptx --dump-dir {folder}").__ptx__
    assert all(name in text for name in ("ld.global.L1::evict_first.b32", "redux.sync.add.u32", "elect.sync"))
    print("ok")


if __name__ == "__main__":
    main()
