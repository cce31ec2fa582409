# Written by `catalog gen` as python/ptxlib/_hints/kernel_wmma_store.pyi. Do not edit.
from . import Generic, Global, Regs, Shared, f16x2, f32, f64, s32, u32

def wmma_store_d_sync_aligned_row_m16n16k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_global_f16_stride(addr: Global, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_global_f32_stride(addr: Global, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_global_s32_stride(addr: Global, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_shared_f16_stride(addr: Shared, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_shared_f32_stride(addr: Shared, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k16_shared_s32_stride(addr: Shared, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_global_f16_stride(addr: Global, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_global_f32_stride(addr: Global, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_global_s32_stride(addr: Global, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_shared_f16_stride(addr: Shared, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_shared_f32_stride(addr: Shared, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m16n16k16_shared_s32_stride(addr: Shared, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m16n16k8_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m16n16k8_global_f32_stride(addr: Global, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m16n16k8_shared_f32_stride(addr: Shared, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m8n8k4_f64_stride(addr: Generic, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m8n8k4_global_f64_stride(addr: Global, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m8n8k4_shared_f64_stride(addr: Shared, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m16n16k8_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m16n16k8_global_f32_stride(addr: Global, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m16n16k8_shared_f32_stride(addr: Shared, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m8n8k4_f64_stride(addr: Generic, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m8n8k4_global_f64_stride(addr: Global, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_col_m8n8k4_shared_f64_stride(addr: Shared, r: Regs[f64], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_store_d_sync_aligned_row_m8n32k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m8n32k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m32n8k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m32n8k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m8n8k32_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_row_m8n8k128_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m8n32k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m8n32k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m32n8k16_f16_stride(addr: Generic, r: Regs[f16x2], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m32n8k16_f32_stride(addr: Generic, r: Regs[f32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m8n8k32_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_store_d_sync_aligned_col_m8n8k128_s32_stride(addr: Generic, r: Regs[s32], stride: u32) -> None:
    "Stores the result D of a `wmma.mma` of this shape from its fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
