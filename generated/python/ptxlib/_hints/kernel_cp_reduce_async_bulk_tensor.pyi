# Written by `catalog gen` as python/ptxlib/_hints/kernel_cp_reduce_async_bulk_tensor.pyi. Do not edit.
from . import Generic, Regs, Shared, b64, s32

def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 3.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 4.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group(tensor_map: Generic, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_im2col_no_offs_bulk_group_L2_cache_hint(tensor_map: Generic, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as a column of pixels.\n\ncoords is a tuple of 5.\n\nNeeds sm_90 and later, PTX 8.0."
