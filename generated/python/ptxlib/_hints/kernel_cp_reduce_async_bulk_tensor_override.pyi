# Written by `catalog gen` as python/ptxlib/_hints/kernel_cp_reduce_async_bulk_tensor_override.pyi. Do not edit.
from . import Generic, Global, Regs, Shared, b16, b64, s32, u16, u32

def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address(tensor_map: Generic, base: Global, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\ncoords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_1d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim(tensor_map: Generic, base: Global, sizes: Regs[u16], coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 1; coords is a tuple of 1.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_2d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 2; strides is a tuple of 1; coords is a tuple of 2.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_3d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 3; strides is a tuple of 2; coords is a tuple of 3.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_4d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 4; strides is a tuple of 3; coords is a tuple of 4.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_min_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_max_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_inc_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_dec_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_and_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_or_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_xor_bulk_group_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
def cp_reduce_async_bulk_tensor_5d_global_shared_cta_add_bulk_group_L2_cache_hint_override_global_address_override_global_dim_stride(tensor_map: Generic, base: Global, sizes: Regs[u16], strides: Regs[u32], strides_high: b16, coords: Regs[s32], src: Shared, policy: b64) -> None:
    "Starts combining shared memory into a tensor, as the box at `coords`.\n\nsizes is a tuple of 5; strides is a tuple of 4; coords is a tuple of 5.\n\nNeeds sm_107a, sm_107f, PTX 9.4."
