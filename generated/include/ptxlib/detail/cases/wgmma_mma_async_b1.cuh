// Written by `catalog gen` as include/ptxlib/detail/cases/wgmma_mma_async_b1.cuh. Do not edit.
// The forms that the selector wgmma_mma_async_b1 chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_wgmma_mma_async_b1
#define PTXLIB_CASES_wgmma_mma_async_b1 \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc, 8) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc, 16) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc, 24) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc, 32) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc, 48) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc, 64) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc, 80) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc, 96) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc, 112) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc, 128) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc, 144) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc, 160) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc, 176) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc, 192) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc, 208) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc, 224) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc, 240) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc, 256)
#endif
