// Written by `catalog gen` as include/ptxlib/detail/cases/wgmma_mma_async_sp_acc16_areg.cuh. Do not edit.
// The forms that the selector wgmma_mma_async_sp_acc16_areg chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_wgmma_mma_async_sp_acc16_areg
#define PTXLIB_CASES_wgmma_mma_async_sp_acc16_areg \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n8k32_f16_f16_f16_areg, 8) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n16k32_f16_f16_f16_areg, 16) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n24k32_f16_f16_f16_areg, 24) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n32k32_f16_f16_f16_areg, 32) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n40k32_f16_f16_f16_areg, 40) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n48k32_f16_f16_f16_areg, 48) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n56k32_f16_f16_f16_areg, 56) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n64k32_f16_f16_f16_areg, 64) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n72k32_f16_f16_f16_areg, 72) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n80k32_f16_f16_f16_areg, 80) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n88k32_f16_f16_f16_areg, 88) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n96k32_f16_f16_f16_areg, 96) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n104k32_f16_f16_f16_areg, 104) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n112k32_f16_f16_f16_areg, 112) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n120k32_f16_f16_f16_areg, 120) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n128k32_f16_f16_f16_areg, 128) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n136k32_f16_f16_f16_areg, 136) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n144k32_f16_f16_f16_areg, 144) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n152k32_f16_f16_f16_areg, 152) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n160k32_f16_f16_f16_areg, 160) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n168k32_f16_f16_f16_areg, 168) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n176k32_f16_f16_f16_areg, 176) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n184k32_f16_f16_f16_areg, 184) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n192k32_f16_f16_f16_areg, 192) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n200k32_f16_f16_f16_areg, 200) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n208k32_f16_f16_f16_areg, 208) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n216k32_f16_f16_f16_areg, 216) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n224k32_f16_f16_f16_areg, 224) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n232k32_f16_f16_f16_areg, 232) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n240k32_f16_f16_f16_areg, 240) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n248k32_f16_f16_f16_areg, 248) \
  PTXLIB_CASE(wgmma_mma_async_sp_sync_aligned_m64n256k32_f16_f16_f16_areg, 256)
#endif
