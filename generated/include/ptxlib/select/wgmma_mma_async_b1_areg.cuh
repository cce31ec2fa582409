// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_b1_areg.cuh. Do not edit.
// wgmma_mma_async_b1_areg<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_b1_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_b1_areg_CUH

#include <ptxlib/wgmma_b1.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_b1_areg {
  static_assert(!same<select_wgmma_mma_async_b1_areg, select_wgmma_mma_async_b1_areg>,
                "ptxlib::wgmma_mma_async_b1_areg has no form for this combination of <n>");
};

template <> struct select_wgmma_mma_async_b1_areg<8> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<24> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<32> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<48> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<64> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<80> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<96> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<112> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<128> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<144> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<160> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<176> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<192> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<208> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<224> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<240> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k256_s32_b1_b1_and_popc_areg) };
template <> struct select_wgmma_mma_async_b1_areg<256> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k256_s32_b1_b1_and_popc_areg) };

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_b1_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_b1_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_b1_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
