"""Queries in words, for Python's ranking and the site's alike."""


def _pairs(text):
    return {query: wanted for line in text.strip().splitlines() for wanted, queries in [line.split(": ", 1)]
            for query in queries.split(" | ")}  # fmt: skip


# The form that comes first, and its queries.
FIRST_FORM = _pairs("""
cvt_rn_satfinite_e4m3x2_f32: fp8 convert | convert float to fp8 | __nv_cvt_float_to_fp8 | cvt_fp8 | FP8 Conversions
cvt_rn_satfinite_e2m1x2_f32: fp4 | float to fp4 | quantize to fp4
cvt_rn_f16x2_e2m1x2: dequantize fp4 | fp4 to half
cvt_rn_f16_f32: float to half | half from float | __float2half | cvt.f16.f32 | cvt_rn
cvt_f32_f16: half to float | cvt.f32.f16
cvt_rn_f16x2_e4m3x2: fp8 to float | convert fp8 to float | float from fp8 | e4m3 to f32 | fp8 to half | fp8 to int
cvt_rn_f16x2_e2m1x2_word_f32: fp4 to float
cvt_rn_bf16x2_ue8m0x2: e8m0 to float
cvt_rzi_u32_f32: float to an unsigned int
cvt_rn_f16x2_f32: float to half2 | float2 to half2
cvt_pack_sat_s8_s32_b32: pack int to int8
add_f32_f16: add half to float
cvt_rzi_s32_f32: float to int
cvt_rn_f32_s32: int to float
cp_async_bulk_tensor_2d_shared_cluster_global_mbarrier_complete_tx_bytes: tma load | tma | UTMALDG | tma load 2d tile
cp_async_bulk_tensor_2d_global_shared_cta_bulk_group: tma store | tma store 2d tile
cp_async_cg_shared_global: async copy | copy from global to shared | __pipeline_memcpy_async | LDGSTS
mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32: matrix multiply | HMMA | hmma | HMMA.16816.F32 | gemm
mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32: tl.dot | acc = tl.dot(a, b)
mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32: bf16 mma | bfloat16 matrix multiplication
mma_sync_aligned_m16n8k64_row_col_kind_mxf4_block_scale_f32_e2m1_e2m1_f32_ue8m0: fp4 mma
wgmma_mma_async_sync_aligned_m64n128k16_f32_bf16_bf16: wgmma bf16 | wgmma m64n128 bf16
shfl_sync_idx_b32: shuffle | shuffling | shuf | __shfl_sync(mask, v, 0) | shfl_sync_idx_b32
shfl_sync_bfly_b32: __shfl_xor_sync | __shfl_xo | shfl_xor_sync | butterfly shuffle | cuda.shfl_xor_sync
atom_global_add_u32: atomicAdd | atomic add | atomicAdd(&x, 1); | atomic add relaxed gpu | numba.cuda.atomic.add
atom_global_max_u32: tl.atomic_max
atom_global_add_f32: atomic add float
atom_global_or_b32: atomic or
redux_sync_add_s32: warp sum | how do I sum across a warp | __reduce_add_sync
sreg_tid_x: thread id | threadIdx.x | threadIdx | %tid.x
ld_global_b32: load | LDG | ld.global.f32 | ld.global | load global u32 | load float | tl.load
ld_global_nc_b32: __ldg | ld.global.n | read-only load
ld_global_nc_v4_b32: ld.f32.nc.v4.global
ld_global_v4_b32: 128-bit load | load float4
add_f16: half add | __hadd
fma_rn_f16x2: __hfma2 | half2 fma
ex2_approx_f32: __expf | exp | tl.exp2
ex2_approx_ftz_f32: MUFU.EX2
ex2_approx_f16: MUFU.EX2.F16
sreg_ctaid_x: tl.program_id(0)
tanh_approx_f32: hyperbolic | tanh.approx.f3 | libdevice.tanh | tl.extra.cuda.libdevice.tanh
bar_sync: __syncthreads | __syncthreads(); | syncthreads
mul24_lo_s32: __mul24
mbarrier_arrive_shared_cta_b64: cuda::barrier
bar_red_popc_u32: __syncthreads_co
mov_b32: tf32 to float | __float_as_int | bitcast float to int
popc_b32: __builtin_popcount
vmax4_u32_u32_u32: __vmaxu4
redux_sync_add_s32: cg::reduce
lop3_b32: int4 to half | int4 to bf16 | convert int4 weights to fp16
cvt_pack_sat_s4_s32_b32: int to int4 | float to int4
cvt_rn_bf16x2_e4m3x2: fp8 to bf16
add_f32: FADD
add_s32: IADD3
mad_wide_s32: IMAD.WIDE
fma_rn_f16: HFMA2
atom_shared_add_u32: ATOMS
ld_global_b64: load double | load int64
ld_global_b16: load half | load fp16 | load bf16
atom_global_cas_b64: atomic cas double
atom_global_add_noftz_f16: atomic add half
shfl_sync_idx_b32: shuffle float | warp shuffle in numba
redux_sync_max_s32: tl.max | tl.argmax
redux_sync_xor_b32: tl.xor_sum
sreg_laneid: cuda.warpsize
ex2_approx_f16: cuda.fp16.hexp | exp(x) for half
st_global_L1_no_allocate_b32: streaming store that bypasses L1
""")

# The instruction that comes first, and its queries.
FIRST_INSTRUCTION = _pairs("""
popc: count the set bits | popcount | pop count | number of one bits in a word
rcp: 1/x
fma: a*b+c
st: write 16 bytes to global
shf: rotate left
prmt: byte swap
div: fast division
selp: ternary select
dp4a: int8 dot product
addc: add with carry
add.cc: 256 bit add
atom: compare and swap | spin lock
ld: atomic load | busy wait
cvta: generic to shared
mapa: distributed shared memory
createpolicy: l2 persistence
multimem.ld_reduce: allreduce
fabric.try_put: remote write
tensormap.replace: update tensor map
barrier.cluster: cluster sync
bar: wait for all threads in the block
fence: memory fence | tma fence
mbarrier.try_wait: mbarrier wait
griddepcontrol: pdl
clusterlaunchcontrol.try_cancel: work stealing
ldmatrix: LDSM
movmatrix: transposing | transpose an 8x8 tile in registers
mma.sp: sparse mma
wgmma.mma_async: hopper gemm
tcgen05.mma: blackwell matmul | umma
tcgen05.alloc: allocate tensor memory
tex: texture fetch
sust: surface write
vabsdiff4: per byte absolute difference
vote.sync: ballot
elect.sync: elect one
nanosleep: sleep | back off in a loop
%ctaid: block index x | blockIdx
%nctaid: how many blocks in the grid
%clock: measure elapsed cycles
%laneid: lane id
%globaltimer: wall clock
""")

NOTHING = ["", " ", "...", "转换", "shufle", "ld.global.banana", "(((constructor.__proto__", "zzz qqq", "how do i"]
ODD = ["a", "to", "__", "fp8 banana", "LD.global\n", "é add\u00a0İ", "add " * 200, "mixed_precision", "2:4", "ld."]
ODD += ["tl.", "tl.tl", "to to to", "half to float to int", "tf32 to float", "a to b", "quickly from half to"]
ODD += [
    ">(x)",
    "f(g(h(x)), y) add",
    "this_grid().sync()",
    "cuda.shared.array",
    "__half_as",
    "store it in",
    "bool to float",
]
