# Written by `catalog gen` as python/ptxlib/_hints/kernel_wmma_load.pyi. Do not edit.
from . import Generic, Global, Regs, Shared, b32, bf16x2, f16x2, f32, f64, s32, s8x4, tf32, u32, u8x4

def wmma_load_a_sync_aligned_row_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m16n16k16_s8_stride(addr: Generic, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_u8_stride(addr: Generic, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_global_bf16_stride(addr: Global, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m16n16k16_global_s8_stride(addr: Global, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_global_u8_stride(addr: Global, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_shared_bf16_stride(addr: Shared, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m16n16k16_shared_s8_stride(addr: Shared, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k16_shared_u8_stride(addr: Shared, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k16_s8_stride(addr: Generic, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_u8_stride(addr: Generic, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_global_bf16_stride(addr: Global, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k16_global_s8_stride(addr: Global, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_global_u8_stride(addr: Global, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_shared_bf16_stride(addr: Shared, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k16_shared_s8_stride(addr: Shared, stride: u32) -> Regs[s8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_col_m16n16k16_shared_u8_stride(addr: Shared, stride: u32) -> Regs[u8x4]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m16n16k8_tf32_stride(addr: Generic, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m16n16k8_global_tf32_stride(addr: Global, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m16n16k8_shared_tf32_stride(addr: Shared, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k8_tf32_stride(addr: Generic, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k8_global_tf32_stride(addr: Global, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m16n16k8_shared_tf32_stride(addr: Shared, stride: u32) -> Regs[tf32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m8n32k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m32n8k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m8n32k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_col_m32n8k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_a_sync_aligned_row_m8n8k32_s4_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m8n8k32_u4_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_a_sync_aligned_row_m8n8k128_b1_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix A of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m16n16k16_s8_stride(addr: Generic, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_u8_stride(addr: Generic, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_global_bf16_stride(addr: Global, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m16n16k16_global_s8_stride(addr: Global, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_global_u8_stride(addr: Global, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_shared_bf16_stride(addr: Shared, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m16n16k16_shared_s8_stride(addr: Shared, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k16_shared_u8_stride(addr: Shared, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k16_s8_stride(addr: Generic, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_u8_stride(addr: Generic, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_global_bf16_stride(addr: Global, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k16_global_s8_stride(addr: Global, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_global_u8_stride(addr: Global, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_shared_bf16_stride(addr: Shared, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k16_shared_s8_stride(addr: Shared, stride: u32) -> Regs[s8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m16n16k16_shared_u8_stride(addr: Shared, stride: u32) -> Regs[u8x4]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_row_m16n16k8_tf32_stride(addr: Generic, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m16n16k8_global_tf32_stride(addr: Global, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m16n16k8_shared_tf32_stride(addr: Shared, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k8_tf32_stride(addr: Generic, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k8_global_tf32_stride(addr: Global, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m16n16k8_shared_tf32_stride(addr: Shared, stride: u32) -> Regs[tf32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m8n32k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_row_m32n8k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m8n32k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m32n8k16_bf16_stride(addr: Generic, stride: u32) -> Regs[bf16x2]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_b_sync_aligned_col_m8n8k32_s4_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m8n8k32_u4_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_b_sync_aligned_col_m8n8k128_b1_stride(addr: Generic, stride: u32) -> Regs[b32]:
    "Loads the matrix B of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 1.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_global_f32_stride(addr: Global, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_global_s32_stride(addr: Global, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_shared_f32_stride(addr: Shared, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k16_shared_s32_stride(addr: Shared, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_global_f16_stride(addr: Global, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_global_f32_stride(addr: Global, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_global_s32_stride(addr: Global, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_shared_f16_stride(addr: Shared, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_shared_f32_stride(addr: Shared, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m16n16k16_shared_s32_stride(addr: Shared, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m16n16k8_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m16n16k8_global_f32_stride(addr: Global, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m16n16k8_shared_f32_stride(addr: Shared, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m16n16k8_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m16n16k8_global_f32_stride(addr: Global, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m16n16k8_shared_f32_stride(addr: Shared, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m8n8k4_f64_stride(addr: Generic, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m8n8k4_global_f64_stride(addr: Global, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_col_m8n8k4_shared_f64_stride(addr: Shared, stride: u32) -> Regs[f64]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_80 and later, PTX 7.0."
def wmma_load_c_sync_aligned_row_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m8n32k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m32n8k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m8n32k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m8n32k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m32n8k16_f16_stride(addr: Generic, stride: u32) -> Regs[f16x2]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 4.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m32n8k16_f32_stride(addr: Generic, stride: u32) -> Regs[f32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 8.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m8n8k32_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_row_m8n8k128_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m8n8k32_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
def wmma_load_c_sync_aligned_col_m8n8k128_s32_stride(addr: Generic, stride: u32) -> Regs[s32]:
    "Loads the accumulator C of a `wmma.mma` into fragments across a warp.\n\nr is a tuple of 2.\n\nNeeds sm_75 and later, PTX 6.3."
