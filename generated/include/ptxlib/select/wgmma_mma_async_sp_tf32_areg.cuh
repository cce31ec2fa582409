// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_tf32_areg.cuh. Do not edit.
// wgmma_mma_async_sp_tf32_areg<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_tf32_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_tf32_areg_CUH

#include <ptxlib/wgmma_sp_tf32.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_sp_tf32_areg {
  static_assert(!same<select_wgmma_mma_async_sp_tf32_areg, select_wgmma_mma_async_sp_tf32_areg>,
                "ptxlib::wgmma_mma_async_sp_tf32_areg has no form for this combination of <n>");
};

template <> struct select_wgmma_mma_async_sp_tf32_areg<8> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<24> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<32> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<40> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<48> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<56> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<64> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<72> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<80> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<88> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<96> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<104> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<112> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<120> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<128> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<136> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<144> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<152> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<160> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<168> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<176> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<184> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<192> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<200> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<208> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<216> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<224> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<232> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<240> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<248> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k16_f32_tf32_tf32_areg) };
template <> struct select_wgmma_mma_async_sp_tf32_areg<256> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k16_f32_tf32_tf32_areg) };

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_tf32_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_tf32_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_tf32_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
