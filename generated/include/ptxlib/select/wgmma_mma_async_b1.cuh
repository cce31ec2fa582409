// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_b1.cuh. Do not edit.
// wgmma_mma_async_b1<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_b1_CUH
#define PTXLIB_SELECT_wgmma_mma_async_b1_CUH

#include <ptxlib/wgmma_b1.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_b1 {
  static_assert(!same<select_wgmma_mma_async_b1, select_wgmma_mma_async_b1>,
                "ptxlib::wgmma_mma_async_b1 has no form for this combination of <n>");
};

template <> struct select_wgmma_mma_async_b1<8> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<24> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<32> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<48> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<64> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<80> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<96> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<112> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<128> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<144> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<160> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<176> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<192> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<208> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<224> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<240> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc) };
template <> struct select_wgmma_mma_async_b1<256> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc) };

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_b1(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_b1<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_b1<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
