// Written by `catalog gen` as include/ptxlib/detail/cases/wgmma_mma_async_acc16_areg.cuh. Do not edit.
// The forms that the selector wgmma_mma_async_acc16_areg chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_wgmma_mma_async_acc16_areg
#define PTXLIB_CASES_wgmma_mma_async_acc16_areg \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n8k16_f16_f16_f16_areg, 8) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n16k16_f16_f16_f16_areg, 16) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n24k16_f16_f16_f16_areg, 24) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n32k16_f16_f16_f16_areg, 32) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n40k16_f16_f16_f16_areg, 40) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n48k16_f16_f16_f16_areg, 48) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n56k16_f16_f16_f16_areg, 56) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n64k16_f16_f16_f16_areg, 64) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n72k16_f16_f16_f16_areg, 72) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n80k16_f16_f16_f16_areg, 80) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n88k16_f16_f16_f16_areg, 88) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n96k16_f16_f16_f16_areg, 96) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n104k16_f16_f16_f16_areg, 104) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n112k16_f16_f16_f16_areg, 112) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n120k16_f16_f16_f16_areg, 120) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n128k16_f16_f16_f16_areg, 128) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n136k16_f16_f16_f16_areg, 136) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n144k16_f16_f16_f16_areg, 144) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n152k16_f16_f16_f16_areg, 152) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n160k16_f16_f16_f16_areg, 160) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n168k16_f16_f16_f16_areg, 168) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n176k16_f16_f16_f16_areg, 176) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n184k16_f16_f16_f16_areg, 184) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n192k16_f16_f16_f16_areg, 192) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n200k16_f16_f16_f16_areg, 200) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n208k16_f16_f16_f16_areg, 208) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n216k16_f16_f16_f16_areg, 216) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n224k16_f16_f16_f16_areg, 224) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n232k16_f16_f16_f16_areg, 232) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n240k16_f16_f16_f16_areg, 240) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n248k16_f16_f16_f16_areg, 248) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n256k16_f16_f16_f16_areg, 256)
#endif
