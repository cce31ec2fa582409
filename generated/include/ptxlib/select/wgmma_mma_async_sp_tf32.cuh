// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_tf32.cuh. Do not edit.
// wgmma_mma_async_sp_tf32<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_tf32_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_tf32_CUH

#include <ptxlib/wgmma_sp_tf32.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_sp_tf32 {
  static_assert(!same<select_wgmma_mma_async_sp_tf32, select_wgmma_mma_async_sp_tf32>,
                "ptxlib::wgmma_mma_async_sp_tf32 has no form for this combination of <n>");
};

template <> struct select_wgmma_mma_async_sp_tf32<8> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<24> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<32> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<40> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<48> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<56> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<64> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<72> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<80> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<88> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<96> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<104> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<112> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<120> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<128> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<136> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<144> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<152> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<160> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<168> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<176> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<184> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<192> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<200> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<208> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<216> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<224> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<232> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<240> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<248> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k16_f32_tf32_tf32) };
template <> struct select_wgmma_mma_async_sp_tf32<256> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k16_f32_tf32_tf32) };

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_tf32(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_tf32<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_tf32<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
