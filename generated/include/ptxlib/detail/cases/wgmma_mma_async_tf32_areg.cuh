// Written by `catalog gen` as include/ptxlib/detail/cases/wgmma_mma_async_tf32_areg.cuh. Do not edit.
// The forms that the selector wgmma_mma_async_tf32_areg chooses among, in both layers, with the arguments that choose each.
#ifndef PTXLIB_CASES_wgmma_mma_async_tf32_areg
#define PTXLIB_CASES_wgmma_mma_async_tf32_areg \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n8k8_f32_tf32_tf32_areg, 8) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n16k8_f32_tf32_tf32_areg, 16) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n24k8_f32_tf32_tf32_areg, 24) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n32k8_f32_tf32_tf32_areg, 32) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n40k8_f32_tf32_tf32_areg, 40) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n48k8_f32_tf32_tf32_areg, 48) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n56k8_f32_tf32_tf32_areg, 56) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n64k8_f32_tf32_tf32_areg, 64) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n72k8_f32_tf32_tf32_areg, 72) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n80k8_f32_tf32_tf32_areg, 80) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n88k8_f32_tf32_tf32_areg, 88) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n96k8_f32_tf32_tf32_areg, 96) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n104k8_f32_tf32_tf32_areg, 104) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n112k8_f32_tf32_tf32_areg, 112) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n120k8_f32_tf32_tf32_areg, 120) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n128k8_f32_tf32_tf32_areg, 128) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n136k8_f32_tf32_tf32_areg, 136) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n144k8_f32_tf32_tf32_areg, 144) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n152k8_f32_tf32_tf32_areg, 152) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n160k8_f32_tf32_tf32_areg, 160) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n168k8_f32_tf32_tf32_areg, 168) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n176k8_f32_tf32_tf32_areg, 176) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n184k8_f32_tf32_tf32_areg, 184) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n192k8_f32_tf32_tf32_areg, 192) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n200k8_f32_tf32_tf32_areg, 200) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n208k8_f32_tf32_tf32_areg, 208) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n216k8_f32_tf32_tf32_areg, 216) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n224k8_f32_tf32_tf32_areg, 224) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n232k8_f32_tf32_tf32_areg, 232) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n240k8_f32_tf32_tf32_areg, 240) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n248k8_f32_tf32_tf32_areg, 248) \
  PTXLIB_CASE(wgmma_mma_async_sync_aligned_m64n256k8_f32_tf32_tf32_areg, 256)
#endif
